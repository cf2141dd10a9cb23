//! The Descent by its screens: the way in, the stairs, leaving and resuming, and what is kept of it.

use caldoria_core::content::descent::{Act, FLOORS, Rank};
use caldoria_core::content::{Class, key};
use caldoria_core::geometry::Direction;
use caldoria_core::rules::{MAX_LEVEL, Mode, Setup};
use caldoria_core::save::Bests;
use caldoria_core::{CalcKey, Key, Language, Launch, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES, MemoryStorage};

const RANKS: Keys = (Key::Tab, CalcKey::Function(4));
const TODAY: Keys = (Key::Char('t'), CalcKey::Function(5));
const RESUME: Keys = (Key::Char('r'), CalcKey::Function(6));
const AGAIN: Keys = (Key::Char('d'), CalcKey::Function(6));

fn begin(player: &mut Headless, class: Class, rank: Rank) {
    player.begin(Setup { mode: Mode::Descent(rank), class, ..Setup::new(4_000_000_001) });
}

fn depth(player: &Headless) -> u8 {
    player.game().0.progress()
}

/// Empties the floor, as if its boss were slain, and stands west of its first staircase.
fn go_to_the_stairs(player: &mut Headless) {
    player.rig(|game, maps| {
        game.actors.clear();
        let descent = game.descent.as_mut().unwrap();
        descent.bosses_slain += u8::from(descent.is_barred());
        game.visit.as_mut().unwrap().pos = maps.floor.stairs_down().unwrap().step(Direction::West);
    });
}

/// By the first stairs that are not the unknown, so that nothing waits on the landing.
fn go_down_to(player: &mut Headless, floor: u8) {
    while depth(player) < floor {
        go_to_the_stairs(player);
        player.press(RIGHT);
        let stairs = player.game().0.stairs();
        player.press(digit(1 + u8::from(stairs[0].info().glyph == '?')));
    }
}

/// Stands beside the last boss, strong enough to slay it.
fn face_the_last_boss(player: &mut Headless) {
    go_down_to(player, FLOORS);
    player.rig(|game, _| {
        game.actors.retain(|actor| actor.foe().is_some_and(|foe| foe.kind.is_boss()));
        game.visit.as_mut().unwrap().pos = game.actors[0].pos.step(Direction::West);
        game.hero.level = MAX_LEVEL;
        game.hero.hp = game.hero.stats().hp;
    });
    player.press(RIGHT);
}

fn finish_the_fight(player: &mut Headless) {
    while player.screen_name() == "combat" {
        player.press(CONFIRM);
    }
}

fn win(player: &mut Headless, class: Class, rank: Rank) {
    begin(player, class, rank);
    face_the_last_boss(player);
    finish_the_fight(player);
    assert_eq!(player.screen_name(), "victory");
}

fn starve(player: &mut Headless) {
    player.rig(|game, _| (game.hero.hp, game.hero.energy) = (1, 0));
    player.press(WAIT);
    assert_eq!(player.screen_name(), "death");
}

#[track_caller]
fn assert_shows(player: &mut Headless, words: &str) {
    assert!(player.prose().contains(words), "no {words:?} in\n{}", player.screen());
}

#[test]
fn it_begins_from_the_title_and_any_rank_and_number_can_be_typed() {
    for machine in MACHINES {
        let mut player = Headless::new(machine);
        player.choose(key::MENU_DESCENT);
        [RIGHT, DOWN, RIGHT].into_iter().for_each(|keys| player.press(keys));
        assert_shows(&mut player, "Rank ◄ 0 ►");
        [digit(1), digit(0)].into_iter().for_each(|keys| player.press(keys));
        assert_shows(&mut player, "Not open yet");
        [DOWN, digit(4), digit(2), CONFIRM, CONFIRM]
            .into_iter()
            .for_each(|keys| player.press(keys));
        assert_shows(&mut player, "The Delving");
        let (game, status) = (player.game().0, player.status());
        assert_eq!((game.seed, game.hero.class), (42, Class::Mage));
        assert!(status.contains(r#""mode":"descent","rank":10,"depth":1"#), "{status}");
    }
}

#[test]
fn the_number_of_the_day_is_offered_only_where_the_date_is_known() {
    let mut player = Headless::new(Machine::Desktop);
    player.choose(key::MENU_DESCENT);
    assert!(!player.prose().contains("Number of the day"));

    let launch = Launch::new(Machine::Desktop, 0).with_language(Language::ENGLISH);
    player.with_host(|app, host| app.start(host, launch.with_date(20270131)));
    player.choose(key::MENU_DESCENT);
    assert_shows(&mut player, "T Number of the day 20270131");
    player.press(TODAY);
    player.press(CONFIRM);
    assert_eq!(player.game().0.seed, 20270131);
}

#[test]
fn travel_stops_at_the_stairs_whose_labels_are_on_the_map_and_asks() {
    for machine in MACHINES {
        let mut player = Headless::new(machine);
        begin(&mut player, Class::Elf, Rank::Open);
        player.rig(|game, maps| {
            game.actors.clear();
            game.magic.veil = u8::MAX;
            maps.sight.reveal_all();
        });
        for _ in 0..5 {
            if player.screen_name() == "map" {
                player.press(TRAVEL);
            }
        }
        assert_eq!((player.screen_name(), depth(&player)), ("stairs", 1));
        assert_shows(&mut player, "Down to floor 2 of 12");
        player.press(BACK);
        let (screen, stairs) = (player.screen(), player.game().0.stairs());
        assert!(
            stairs.iter().all(|way| screen.contains(&format!(">{} ", way.info().glyph))),
            "{screen}"
        );
        player.press(RIGHT);
        player.press(digit(2));
        assert_eq!(depth(&player), 2);
    }
}

#[test]
fn the_route_names_the_three_bosses_and_the_rules_in_force() {
    let mut player = Headless::new(Machine::Desktop);
    begin(&mut player, Class::Rogue, Rank::Tolls);
    player.press(QUESTS);
    assert_shows(&mut player, "Descent 4000000001 • Rogue • rank 2");
    assert_shows(&mut player, "High prices");
    assert!(!player.prose().contains("Light sleepers"));
    for act in Act::ALL {
        let name = format!("{:?}", player.game().0.boss_below(act).kind);
        assert!(player.prose().replace(' ', "").contains(&name), "{name}");
    }
}

#[test]
fn no_boss_or_label_is_cut_short_in_french() {
    for seed in 0..12 {
        let mut player = Headless::launch(
            Machine::Calculator,
            Language::from_code("fr"),
            MemoryStorage::default(),
        );
        player.begin(Setup {
            mode: Mode::Descent(Rank::ALL[seed as usize % 11]),
            ..Setup::new(seed)
        });
        go_down_to(&mut player, 3 + 4 * (seed % 3) as u8);
        go_to_the_stairs(&mut player);
        let look = |player: &mut Headless| {
            let screen = player.screen();
            assert!(!player.app.grid().clipped, "{screen}");
        };
        for keys in [QUESTS, BACK, LOOK, RIGHT, DOWN, DOWN, BACK, RIGHT] {
            player.press(keys);
            look(&mut player);
        }
        starve(&mut player);
        look(&mut player);
    }
}

#[test]
fn a_run_is_left_with_no_question_and_resumed_with_one_key() {
    for machine in MACHINES {
        let mut player = Headless::new(machine);
        begin(&mut player, Class::Warrior, Rank::Open);
        go_down_to(&mut player, 3);
        player.press(WAIT);
        let game = player.game().0.clone();
        player.press(BACK);
        player.choose(key::MENU_TITLE_SCREEN);
        let mut player = player.relaunch();
        assert_shows(&mut player, "Descent, rank 0, floor 3/12");
        player.press(CONFIRM);
        assert_eq!(player.game().0, &game);

        // A campaign played since does not bury it.
        player.begin(Setup::new(7));
        player.press(WAIT);
        let mut player = player.relaunch();
        player.choose(key::MENU_DESCENT);
        assert_shows(&mut player, "Resume Aldric, floor 3");
        player.press(RESUME);
        assert_eq!(player.game().0, &game);
    }
}

#[test]
fn a_crash_is_not_a_death_and_costs_at_most_a_floor() {
    let mut player = Headless::new(Machine::Calculator);
    begin(&mut player, Class::Warrior, Rank::Open);
    for floor in 1..=FLOORS {
        go_down_to(&mut player, floor);
        while player.screen_name() != "map" {
            player.press(BACK);
        }
        player.press(WAIT);
        let mut after = player.relaunch();
        after.press(CONFIRM);
        assert_eq!(depth(&after), floor);
        assert_eq!(Bests::read(&mut after.storage).of(Class::Warrior, Rank::Open).depth, 0);
    }
}

#[test]
fn a_death_erases_the_saves_and_leaves_a_summary_to_race_by() {
    let mut player = Headless::new(Machine::Desktop);
    begin(&mut player, Class::Mage, Rank::Champions);
    go_down_to(&mut player, 6);
    starve(&mut player);
    for words in ["Descent 4000000001 • Mage • rank 1", "Floor 6", "Your best yet"] {
        assert_shows(&mut player, words);
    }
    let [(name, text)] =
        &Vec::from_iter(player.storage.files.iter().filter(|it| !it.0.ends_with("CFG")))[..]
    else {
        panic!("{:?}", player.storage.files.keys());
    };
    let text = str::from_utf8(text).unwrap();
    assert!(
        name.ends_with(".TXT") && text.contains("4000000001") && text.contains("Rank"),
        "{text}"
    );

    player.press(AGAIN);
    for words in ["Mage", "Rank 1", "4000000001", "Best: floor 6"] {
        assert_shows(&mut player, words);
    }
    player.press(CONFIRM);
    starve(&mut player);
    assert!(!player.prose().contains("Your best yet"));
    player.press(CONFIRM);
    player.choose(key::MENU_SCORES);
    assert_shows(&mut player, "No tale has ended yet.");
}

#[test]
fn a_win_opens_the_next_rank_for_its_class_unless_its_own_was_not_open() {
    let mut player = Headless::new(Machine::Calculator);
    win(&mut player, Class::Warrior, Rank::Watchful);
    assert!(!player.prose().contains("is open"));
    win(&mut player, Class::Warrior, Rank::Open);
    assert_shows(&mut player, "Rank 1 is open: Champions.");
    assert!(player.status().contains(r#""won":true"#));
    assert!(player.with_host(|app, host| app.suspend(host)).is_ok());

    let mut player = player.relaunch();
    assert!(!player.app.has_save());
    player.choose(key::MENU_DESCENT);
    assert_shows(&mut player, "Rank 1");
    player.press(RANKS);
    assert_eq!(player.screen().matches('★').count(), 2 + 1, "two wins, and the legend");
    player.press(BACK);
    player.press(RIGHT);
    assert_shows(&mut player, "Rank 0");
}

#[test]
fn no_power_cut_loses_an_earlier_result_or_both_a_win_and_its_run() {
    let mut player = Headless::new(Machine::Calculator);
    win(&mut player, Class::Elf, Rank::Open);
    let earlier = Bests::read(&mut player.storage).of(Class::Elf, Rank::Open);
    begin(&mut player, Class::Elf, Rank::Champions);
    face_the_last_boss(&mut player);
    player.with_host(|app, host| app.suspend(host)).unwrap();
    let (before, mut outcomes) = (player.storage.rebooted(), [0, 0]);
    for calls in 0.. {
        let mut player =
            Headless::launch(Machine::Calculator, Some(Language::ENGLISH), before.clone());
        player.press(CONFIRM);
        player.storage.calls_left = Some(calls);
        finish_the_fight(&mut player);
        let mut after = player.relaunch();
        let bests = Bests::read(&mut after.storage);
        assert_eq!(bests.of(Class::Elf, Rank::Open), earlier);
        let is_kept = bests.of(Class::Elf, Rank::Champions).is_won;
        if !is_kept {
            after.press(CONFIRM);
            assert_eq!(after.screen_name(), "combat", "a cut after {calls} calls");
        }
        outcomes[usize::from(is_kept)] += 1;
        if !player.storage.lost_power() {
            break;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 1), "{outcomes:?}");
}

#[test]
fn a_run_that_the_rules_could_not_reach_is_refused() {
    let mut player = Headless::launch(Machine::Desktop, None, MemoryStorage::default());
    begin(&mut player, Class::Warrior, Rank::Open);
    let file = player.export();
    let forgeries: [fn(&mut caldoria_core::rules::Game); 5] = [
        |game| game.descent.as_mut().unwrap().route.clear(),
        |game| game.descent.as_mut().unwrap().bosses_slain = 1,
        |game| game.visit = None,
        |game| game.one_life = false,
        |game| game.descent = None,
    ];
    for (index, forgery) in forgeries.into_iter().enumerate() {
        let forged = caldoria_headless::forge(&file, |game, _| forgery(game));
        assert!(player.import(&forged).is_err(), "forgery {index}");
    }
}

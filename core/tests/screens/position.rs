//! What the screens say of sleepers, doorways, the ground and shots.

use caldoria_core::content::{Affix, Band, Class, Enemy, Item, SiteKind, Tile};
use caldoria_core::geometry::{Pos, Rect};
use caldoria_core::rules::{Actor, Awareness, Being, Foe, Game, Invasion, Maps};
use caldoria_core::{Language, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

use crate::staging::{assert_has, go_into, hero, hero_in, stand_on, words_in};

const MAP: std::ops::Range<usize> = 0..43;
const PANEL: std::ops::Range<usize> = 44..66;
const HERE: Pos = Pos::new(11, 10);

/// A room whose one doorway is just west of the hero.
fn stage(player: &mut Headless, change: impl FnOnce(&mut Game, &mut Maps)) {
    go_into(player, SiteKind::Cave);
    player.rig(|game, maps| {
        let room = Rect::new(11, 7, 9, 7);
        for pos in room.inset(-6, -3).positions() {
            let is_open = room.contains(pos) || pos.y == HERE.y && (7..11).contains(&pos.x);
            maps.floor.set_tile(pos, if is_open { Tile::Floor } else { Tile::Rock });
        }
        game.actors.clear();
        game.visit.as_mut().unwrap().pos = HERE;
        (game.hero.level, game.tally.fights) = (1, 10);
        change(game, maps);
    });
}

fn dog(game: &mut Game, place: fn(Pos, Being) -> Actor, dx: i16, dy: i16) {
    game.actors.push(place(HERE.offset(dx, dy), Being::Foe(Foe::lone(Enemy::WildDog, 2)))).unwrap();
}

fn look_at_nearest(player: &mut Headless) -> String {
    player.press(LOOK);
    player.press(CONFIRM);
    let words = words_in(player, PANEL);
    player.press(BACK);
    words
}

#[test]
fn each_state_has_its_own_sign_on_the_map_and_its_words_in_look() {
    for (awareness, sign, words) in [
        (Awareness::Asleep, 'z', ["Asleep", "loses a turn"]),
        (Awareness::Stirring, '?', ["About to wake", "step away"]),
        (Awareness::Unaware, '·', ["Wandering", "4 steps"]),
        (Awareness::Alert, '!', ["Hunting you", "choose your ground"]),
        (Awareness::Aiming, '»', ["Taking aim", "next turn"]),
    ] {
        let mut player = hero(Machine::Calculator);
        stage(&mut player, |game, _| {
            dog(game, Actor::new, 3, 0);
            game.actors[0].awareness = awareness;
        });
        assert_eq!(player.screen().lines().nth(13).unwrap().chars().nth(25), Some(sign));
        assert_has(&look_at_nearest(&mut player), &words);
    }
}

#[test]
fn the_panel_and_look_foretell_who_joins_and_the_fight_says_how_the_doorway_helps() {
    let mut player = hero(Machine::Desktop);
    stage(&mut player, |game, _| {
        [0, 1].into_iter().for_each(|dy| dog(game, Actor::hunting, 3, dy))
    });
    let glyph = Enemy::WildDog.info().glyph;
    assert_has(
        &words_in(&mut player, PANEL),
        &[&format!("Fight here: {glyph} {glyph}"), "All hit"],
    );
    assert_has(&words_in(&mut player, MAP), &["====@"]);
    assert_has(&look_at_nearest(&mut player), &["Would join in:"]);
    player.press(LEFT);
    assert_has(&words_in(&mut player, PANEL), &["One at a time"]);
    while player.screen_name() == "map" {
        player.press(WAIT);
    }
    assert_has(&player.prose(), &["Narrow: one fights, the rest wait", "Waits"]);
}

#[test]
fn look_and_the_fight_explain_each_ground() {
    for (tile, about, tag, rule) in [
        (Tile::Shallows, "Storm hits everyone", "You: water", "Water: Storm"),
        (Tile::DryGrass, "Burn spreads", "You: grass", "Grass: fire"),
        (Tile::Rubble, "Cover", "You: rubble", "Rubble: blows"),
        (Tile::DarkFloor, "neither seen nor heard", "You: dark", "Dark: your first move"),
    ] {
        let mut player = hero(Machine::Calculator);
        stage(&mut player, |game, maps| {
            maps.floor.set_tile(HERE, tile);
            dog(game, Actor::hunting, 1, 0);
        });
        player.press(LOOK);
        assert_has(&words_in(&mut player, PANEL), &[about]);
        player.press(BACK);
        player.press(RIGHT);
        assert_has(&player.prose(), &[tag, rule]);
    }
}

#[test]
fn the_foot_of_the_map_offers_each_shot_with_its_damage_and_its_key_makes_it() {
    for (machine, keys) in MACHINES
        .into_iter()
        .flat_map(|it| [(it, vec![CONFIRM]), (it, vec![digit(4)]), (it, vec![PACK, digit(4)])])
    {
        let mut player = hero(machine);
        stage(&mut player, |game, _| {
            game.hero.class = Class::Elf;
            (game.hero.hp, game.hero.mp) = (20, 0);
            game.hero.inventory.add(Item::Caltrops, 1);
            game.actors
                .push(Actor::asleep(HERE.offset(4, 0), Being::Foe(Foe::lone(Enemy::Ogre, 4))))
                .unwrap();
        });
        let offers = words_in(&mut player, MAP);
        keys.iter().for_each(|&key| player.press(key));
        assert_eq!(player.screen_name(), "combat");
        let (means, wounds) = (
            if keys == [CONFIRM] { "Arrow" } else { "Caltrops" },
            player.game().0.fight.unwrap().foe().wounds,
        );
        assert_has(&offers, &[&format!("{means}, {wounds} damage → {}", Enemy::Ogre.info().glyph)]);
    }
}

#[test]
fn a_journey_asks_about_a_sleeper_in_the_way_and_can_strike_it() {
    let mut player = hero(Machine::Calculator);
    stage(&mut player, |game, maps| {
        maps.floor.set_tile(HERE.offset(-4, 0), Tile::Exit);
        dog(game, Actor::asleep, 0, 1);
        game.visit.as_mut().unwrap().pos = HERE.offset(4, 0);
    });
    player.input(caldoria_core::Input::Click { column: 15, row: 14 });
    assert_has(&player.prose(), &["no quiet way past this sleeper", "Creep up and strike"]);
    player.press(CONFIRM);
    assert_has(&player.prose(), &["Startled", "Caught off guard"]);
}

#[test]
fn no_surprise_is_promised_where_the_way_up_to_a_sleeper_would_wake_it() {
    let mut player = hero(Machine::Calculator);
    stage(&mut player, |game, maps| {
        for (dx, dy) in [(2, 1), (-2, 1), (0, -1), (0, 3)] {
            maps.floor.set_tile(HERE.offset(dx, dy), Tile::Table);
        }
        dog(game, Actor::asleep, 0, 1);
        game.visit.as_mut().unwrap().pos = HERE.offset(4, 0);
    });
    player.input(caldoria_core::Input::Click { column: 15, row: 14 });
    assert_has(&player.prose(), &["nor up to it", "► Fight"]);
    player.press(CONFIRM);
    assert_has(&words_in(&mut player, PANEL), &["wakes!"]);
}

#[test]
fn a_newcomer_is_taught_one_thing_at_a_time_and_at_once_about_an_archer() {
    let mut player = Headless::new(Machine::Calculator);
    player.storage.files.insert("CALDORIA.CFG".into(), b"hints-seen=16383".to_vec());
    let mut player = player.relaunch();
    player.begin(caldoria_core::rules::Setup::new(7));
    stage(&mut player, |game, maps| {
        dog(game, Actor::asleep, 4, 0);
        maps.floor.set_tile(HERE, Tile::DryGrass);
    });
    let shown = |player: &mut Headless| {
        let words = words_in(player, MAP);
        ["marks a sleeper", "The ground counts", "taking aim"].map(|hint| words.contains(hint))
    };
    assert_eq!(shown(&mut player), [true, false, false]);
    (0..6).for_each(|_| player.press(WAIT));
    assert_eq!(shown(&mut player), [false, true, false]);
    player.rig(|game, _| {
        game.actors[0] =
            Actor::hunting(HERE.offset(4, 0), Being::Foe(Foe::heading(Band::Slingers, 2)))
    });
    player.press(WAIT);
    assert_eq!(shown(&mut player), [false, false, true]);
}

#[test]
fn the_fullest_card_and_fight_fit_in_french() {
    let mut player = hero_in(Machine::Calculator, Language::built_in().last().unwrap());
    stage(&mut player, |_, _| {});
    for &band in Band::ALL.iter().filter(|&&band| band != Band::VoidNexus) {
        player.rig(|game, maps| {
            let affixes = [Some(Affix::Ironclad), Some(Affix::Withering)];
            let foe = Foe { affixes, ..Foe::heading(band, 12) };
            (game.fight, game.actors) = (None, Default::default());
            game.actors.push(Actor::asleep(HERE.offset(1, 0), Being::Foe(foe))).unwrap();
            game.actors
                .push(Actor::hunting(HERE.offset(2, 0), Being::Foe(Foe::lone(band.head(), 12))))
                .unwrap();
            maps.floor.set_tile(HERE, Tile::DryGrass);
            maps.floor.set_tile(HERE.offset(1, 0), Tile::Rubble);
        });
        assert_has(&look_at_nearest(&mut player), &["Dort"]);
        player.press(RIGHT);
        assert_has(&words_in(&mut player, 0..66), &["Mêlée", "Vous : herbes", "Eux : éboulis"]);
    }
}

#[test]
fn a_game_reloaded_after_every_key_goes_on_the_same() {
    let mut kept = hero(Machine::Calculator);
    stage(&mut kept, |game, maps| {
        game.hero.inventory.add(Item::Acid, 1);
        game.hero.temperings = 1;
        maps.floor.set_tile(HERE.offset(-1, 0), Tile::Rubble);
        dog(game, Actor::asleep, 1, 1);
        dog(game, Actor::new, 7, 3);
        let archers = Being::Foe(Foe::heading(Band::Slingers, 1));
        game.actors.push(Actor::hunting(HERE.offset(4, 0), archers)).unwrap();
    });
    let mut reloaded = hero(Machine::Calculator);
    reloaded.import(&kept.export()).unwrap();
    for key in [LEFT, digit(4), CONFIRM, RIGHT, CONFIRM] {
        for player in [&mut kept, &mut reloaded] {
            player.press(key);
        }
        let file = reloaded.export();
        reloaded.import(&file).unwrap();
        let state = |player: &Headless| {
            (player.game().0.actors.clone(), player.game().0.fight, player.game().0.hero.hp)
        };
        assert_eq!(state(&kept), state(&reloaded));
    }
    assert!(kept.game().0.fight.is_some_and(|fight| fight.rounds == 2));
}

#[test]
fn the_raiders_of_a_village_are_all_shown() {
    let mut player = hero(Machine::Calculator);
    stand_on(&mut player, SiteKind::Village);
    player
        .rig(|game, _| game.realm.invasions = [Invasion { village: game.pos, raiders: 4 }].into());
    player.press(CONFIRM);
    while player.screen_name() != "map" {
        player.press(BACK);
    }
    let (screen, game) = (player.screen(), player.game().0);
    let shown = game.actors.iter().filter_map(|actor| {
        let cell = actor.pos.offset(21 - game.here().x, 14 - game.here().y);
        let row = screen.lines().nth(cell.y.try_into().ok().filter(|y| (4..27).contains(y))?)?;
        let glyph = row.chars().take(MAP.end).nth(cell.x.try_into().ok()?)?;
        Some(glyph == actor.foe()?.kind.info().glyph)
    });
    let shown: Vec<_> = shown.collect();
    assert!(!shown.is_empty() && !shown.contains(&false), "{screen}");
}

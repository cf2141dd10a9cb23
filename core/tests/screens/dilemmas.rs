//! Dilemmas and the twists of bosses, as the player sees them.

#[path = "../rules/dilemmas/staging.rs"]
mod suited;

use caldoria_core::content::{
    Difficulty, Dilemma, Enemy, Gender, Kingdom, SiteKind, Stake, Terrain, Tile, Twist, key,
};
use caldoria_core::geometry::{Direction, Rect};
use caldoria_core::rules::{Actor, Being, Fight, Foe, Game};
use caldoria_core::text::{Message, Text, msg};
use caldoria_core::world::Site;
use caldoria_core::{BUILT_IN_ASSETS, CalcKey, Key, Language, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

use crate::staging::*;

fn choice_key(choice: u8) -> Keys {
    (Key::Char(char::from(b'1' + choice)), CalcKey::Function(choice + 1))
}

fn say<'a>(language: Language, message: impl Into<Message<'a>>) -> String {
    let words = Text::new(&BUILT_IN_ASSETS, language).format::<400>(message);
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn face(player: &mut Headless, dilemma: Dilemma, change: impl FnOnce(&mut Game)) {
    player.rig(|game, _| {
        (game.fight, game.dilemmas, game.realm) = Default::default();
        suited::suit(game, dilemma);
        game.dilemmas.face(dilemma);
        change(game);
    });
    assert_eq!(player.screen_name(), "dilemma");
}

/// The words of the whole screen, none of them cut or drawn over.
#[track_caller]
fn clean_words(player: &mut Headless, columns: std::ops::Range<usize>) -> String {
    let words = words_in(player, columns);
    assert!(!player.app.grid().overprinted, "text is drawn over in\n{}", player.screen());
    words
}

#[test]
fn every_scene_choice_and_result_fits_the_calculator_in_every_language() {
    for language in Language::built_in() {
        let mut player = hero_in(Machine::Calculator, language);
        for &dilemma in Dilemma::ALL {
            let words = dilemma.info().words;
            let title = say(language, words);
            for (choice, stakes) in (0..).zip(dilemma.choices()) {
                let number = i32::from(choice) + 1;
                let mut endings = vec![number];
                endings.extend(stakes.gamble().map(|_| 0));
                // A missing attribute shows as the title.
                let scene = say(language, msg::TellScene { dilemma: words });
                let label = say(language, msg::TellChoice { dilemma: words, number });
                let mut results: Vec<_> = endings
                    .into_iter()
                    .map(|number| say(language, msg::TellResult { dilemma: words, number }))
                    .collect();
                assert!(scene != title && label != title && !results.contains(&title), "{title}");
                for seed in 0..40 {
                    face(&mut player, dilemma, |game| game.seed = seed);
                    assert_has(&clean_words(&mut player, 22..64), &[&scene]);
                    assert_has(&player.prose(), &[&format!("F{number} {label}")]);
                    player.press(choice_key(choice));
                    let shown = clean_words(&mut player, 1..65);
                    results.retain(|result| !shown.contains(result));
                    if results.is_empty() {
                        break;
                    }
                }
                assert_eq!(results, [""; 0], "{title}");
            }
            // What bars a choice must fit too.
            face(&mut player, dilemma, |game| {
                let mut poorer = game.clone();
                (poorer.build, poorer.realm.reputation) = Default::default();
                (poorer.hero.gold, poorer.hero.energy) = (0, 20);
                *game = if poorer.is_at_an_impasse() { game.clone() } else { poorer };
            });
            clean_words(&mut player, 1..65);
        }
    }
}

#[test]
fn the_stakes_are_shown_in_the_hero_s_own_figures_and_then_paid() {
    for machine in MACHINES {
        let mut player = hero(machine);
        face(&mut player, Dilemma::Barn, |game| game.hero.hp = game.hero.stats().hp);
        let hp = player.game().0.hero.hp;
        let cost = (hp * 35).div_ceil(100);
        let (price, gain) = (format!("-{cost} HP"), "+62 gold");
        let shown = [&format!("{price} Verdania +20 Ironhold -10 +1 Cheese"), gain, "★ Mage"];
        assert_has(&player.prose(), &shown);
        player.press(choice_key(1));
        assert_has(&player.prose(), &[&price, gain, "He pays at once"]);
        assert_eq!((player.game().0.hero.hp, player.game().0.hero.gold), (hp - cost, 262));
        player.press(CONFIRM);
        assert_eq!(player.screen_name(), "map");
    }
}

#[test]
fn a_barred_choice_says_why_and_no_key_of_a_walk_makes_any() {
    let mut player = hero(Machine::Calculator);
    face(&mut player, Dilemma::Apprentice, |game| {
        (game.realm.reputation, game.hero.gold) = ([0; 6], 2);
    });
    let shown =
        ["65%: +1 ATK for good", "35%: -1 ATK", "can spare: -11 gold", "friendship of: Ironhold"];
    assert_has(&player.prose(), &shown);
    for key in [CONFIRM, TRAVEL, EXPLORE, choice_key(1), choice_key(2), digit(4), RIGHT, RIGHT] {
        player.press(key);
        assert!(player.game().0.dilemmas.facing.is_some(), "{key:?}");
    }
    player.press(CONFIRM);
    player.press(CONFIRM);
    player.press(HERO);
    assert_has(&player.prose(), &["1 ATK for good"]);
}

#[test]
fn a_fight_shows_its_verdict_first_and_follows_the_result() {
    let mut player = hero(Machine::Desktop);
    face(&mut player, Dilemma::Footbridge, |game| game.hero.hp = 3);
    assert!(matches!(Dilemma::Footbridge.choices()[0].sure(), [Stake::Elite(_)]));
    assert_has(&player.prose(), &["Fight: an elite, for its relic (Deadly)"]);
    player.press(digit(1));
    assert_eq!((player.screen_name(), player.game().0.hero.hp), ("dilemma", 3));
    player.press(CONFIRM);
    assert_eq!(player.screen_name(), "combat");
}

#[test]
fn a_heroine_s_class_is_named_as_hers() {
    let mut player = hero_in(Machine::Calculator, Language::from_code("fr").unwrap());
    face(&mut player, Dilemma::TollGate, |game| game.hero.gender = Gender::Female);
    assert_has(&player.prose(), &["★ Voleuse"]);
}

#[test]
fn a_dilemma_stops_a_journey_and_is_still_there_after_switching_off() {
    for machine in MACHINES {
        let mut player = hero(machine);
        player.rig(|game, maps| {
            let land = Rect::new(game.pos.x - 45, game.pos.y - 3, 91, 7);
            let land = land.positions().filter(|&pos| maps.world.bounds().contains(pos));
            for pos in land.collect::<Vec<_>>() {
                if maps.world.site_at(pos).is_none() {
                    maps.world.set_terrain(pos, Terrain::DenseForest);
                }
            }
            (game.tally.fights, game.hero.level, game.hero.hp) = (6, 30, 100);
        });
        for way in [RIGHT, LEFT].into_iter().cycle().take(8) {
            if player.screen_name() == "map" {
                player.press(RUN);
                player.press(way);
            }
        }
        assert_eq!(player.screen_name(), "dilemma");
        let (before, shown) = (player.game().0.clone(), player.screen());
        assert_eq!(before.dilemmas.quiet_until, before.tally.steps + 350, "the run went on");

        player.with_host(|app, host| app.suspend(host)).unwrap();
        let mut player = player.relaunch();
        player.choose(key::MENU_CONTINUE);
        assert_eq!((player.screen(), &player.game().0.dilemmas), (shown, &before.dilemmas));
        player.press(BACK);
        assert_eq!(player.screen_name(), "menu");
        player.press(BACK);
        assert_eq!(player.screen_name(), "dilemma");
    }
}

/// The way to a plain tile beside the hero, indoors.
fn way_beside(player: &Headless) -> Direction {
    let (game, maps) = player.game();
    let is_free = |way: &Direction| maps.floor.tile(game.here().step(*way)) != Tile::Exit;
    let is_floor = |way: &Direction| maps.floor.tile(game.here().step(*way)).info().walkable;
    Direction::ALL.into_iter().filter(is_free).find(is_floor).unwrap()
}

#[test]
fn a_board_gives_a_twist_away_and_the_journal_and_look_remember_it() {
    for language in Language::built_in() {
        let mut player = hero_in(Machine::Calculator, language);
        go_into(&mut player, SiteKind::Village);
        let (way, (game, maps)) = (way_beside(&player), player.game());
        let (kind, twist) = game.boss_on_board(&maps.world).unwrap();
        let (boss, rule) =
            (game.twisted(Foe::new(kind, 5)), msg::BossRule { twist: twist.info().name });
        let rule = say(language, rule);
        let look_at_boss = |player: &mut Headless| {
            player.rig(|game, _| {
                game.actors.clear();
                game.actors.push(Actor::new(game.here().step(way), Being::Foe(boss))).unwrap();
            });
            player.press(LOOK);
            player.press(ARROWS[way as usize]);
            let words = clean_words(player, 44..66);
            assert_has(&words, &[&say(language, kind.info().name)]);
            words.contains(&rule)
        };
        assert!(!look_at_boss(&mut player));
        player.rig(|game, maps| {
            game.actors.clear();
            maps.floor.set_tile(game.here().step(way), Tile::NoticeBoard);
        });
        player.press(ARROWS[way as usize]);
        assert_has(&clean_words(&mut player, 1..65), &[&say(language, kind.info().name), &rule]);
        player.press(BACK);
        player.press(JOURNAL);
        player.press(RIGHT);
        assert_has(&clean_words(&mut player, 1..65), &[&say(language, kind.info().name), &rule]);
        player.rig(|game, maps| {
            maps.floor.set_tile(game.here().step(way), maps.floor.tile(game.here()));
        });
        assert!(look_at_boss(&mut player));
    }
}

#[test]
fn a_twist_s_rule_heads_the_fight_and_fits_a_look_at_any_lair() {
    for language in Language::built_in() {
        let mut player = hero_in(Machine::Calculator, language);
        for &twist in Twist::ALL {
            let boss = Foe { twist: Some(twist), ..Foe::new(Enemy::ThornWitch, 5) };
            player.rig(|game, _| game.fight = Some(Fight::against(boss, None)));
            let rule = say(language, msg::BossRule { twist: twist.info().name });
            assert_has(&clean_words(&mut player, 1..65), &[&rule]);
        }
        player.rig(|game, _| (game.fight, game.difficulty) = (None, Difficulty::Normal));
        for (seed, kingdom) in (0..24).zip(Kingdom::ALL.into_iter().cycle()) {
            let mut rule = String::new();
            player.rig(|game, maps| {
                let is_lair = |it: &&Site| (it.kind, it.kingdom) == (SiteKind::BossCave, kingdom);
                (game.seed, game.pos) =
                    (seed, maps.world.sites().iter().find(is_lair).unwrap().pos);
                maps.fog.reveal(game.pos, 3);
                let twist = game.twist_of(kingdom.boss()).unwrap();
                game.knowledge.twists = [(kingdom.boss(), twist)].into_iter().collect();
                rule = say(language, msg::BossRule { twist: twist.info().name });
            });
            player.press(LOOK);
            assert_has(&clean_words(&mut player, 44..66), &[&rule]);
        }
    }
}

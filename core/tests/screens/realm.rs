//! The living realm as a player sees it, on both machines and in both languages.

use caldoria_core::BUILT_IN_ASSETS;
use caldoria_core::Language;
use caldoria_core::content::{Difficulty, Item, Person, SiteKind, TimedQuestKind};
use caldoria_core::geometry::Direction;
use caldoria_core::rules::{Being, Command, Game, Invasion, Maps, Setup, apply};
use caldoria_core::world::{Site, place_name};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES, MemoryStorage};

/// English on the desktop, and French on the calculator.
fn players() -> impl Iterator<Item = Headless> {
    MACHINES.into_iter().zip(Language::built_in()).map(|(machine, language)| {
        let mut player = Headless::launch(machine, Some(language), MemoryStorage::default());
        player.begin(Setup { difficulty: Difficulty::Kids, ..Setup::new(7) });
        player.rig(|game, _| (game.story.sworn, game.hero.gold) = (true, 300));
        player
    })
}

fn nearest(kind: SiteKind, game: &Game, maps: &Maps) -> Site {
    let sites = maps.world.sites().iter().filter(|site| site.kind == kind && site.pos != game.pos);
    *sites.min_by_key(|site| site.pos.steps_to(game.pos)).unwrap()
}

/// Goes into the nearest village, and bumps into someone there.
fn call_on(player: &mut Headless, person: Person) {
    let mut way = 0;
    player.rig(|game, maps| {
        game.pos = nearest(SiteKind::Village, game, maps).pos;
        apply(game, maps, Command::Interact, &BUILT_IN_ASSETS);
        let host = game.actors.iter().find(|actor| actor.being == Being::Person(person)).unwrap();
        let beside = Direction::ALL.map(|way| host.pos.step(way.opposite()));
        way = beside.iter().position(|&pos| maps.floor.tile(pos).info().walkable).unwrap();
        game.visit.as_mut().unwrap().pos = beside[way];
    });
    player.press(ARROWS[way]);
}

/// Checks that the screen is whole, and shows these words in one language or the other.
#[track_caller]
fn assert_shows(player: &mut Headless, words: [&str; 2]) {
    let screen = player.screen();
    assert!(words.iter().any(|words| screen.contains(words)), "no {words:?} in\n{screen}");
    assert!(!player.app.grid().clipped, "{screen}");
}

#[test]
fn a_merchant_marks_a_bargain_and_names_a_buyer_for_it() {
    for mut player in players() {
        player.rig(|game, _| {
            game.realm.reputation = [50; 6];
            game.hero.inventory.add(Item::Scale, 3);
        });
        call_on(&mut player, Person::Merchant);
        (0..6).for_each(|_| player.press(DOWN));
        assert_shows(&mut player, ["good", "bon"]);
        assert_shows(&mut player, [" pays ", " en offre "]);
        (0..7).for_each(|_| player.press(UP));
        player.press(CONFIRM);
        player.press(CONFIRM);
        assert_shows(&mut player, ["Offers: 99%", "rachat"]);
    }
}

#[test]
fn an_escort_shows_its_terms_on_offer_on_the_map_and_in_the_log() {
    for mut player in players() {
        call_on(&mut player, Person::Priest);
        player.press(UP);
        assert_shows(&mut player, ["Flees:", "Fuit au 5e combat"]);
        player.press(CONFIRM);
        player.press(BACK);
        assert_eq!(player.game().0.timed_quests().next().unwrap().kind, TimedQuestKind::Pilgrim);
        assert_shows(&mut player, ["★ Flees:", "★ Fuit au 5e"]);
        player.press(QUESTS);
        assert_shows(&mut player, ["► Escort a pilgrim", "► Escorter un pèlerin"]);
    }
}

#[test]
fn the_quest_log_turns_to_factions_and_news_and_the_world_map_marks_an_invasion() {
    for mut player in players() {
        let mut name = String::new();
        player.rig(|game, maps| {
            game.pos = nearest(SiteKind::Village, game, maps).pos;
            let village = nearest(SiteKind::Village, game, maps);
            name = place_name(game.seed, &village).to_string();
            game.realm.invasions.push(Invasion { village: village.pos, raiders: 4 }).unwrap();
            game.realm.reputation = [-100, -20, 0, 25, 100, 5];
            game.tally.steps = 1_210;
            maps.fog.reveal(game.pos, 80);
        });
        player.press(QUESTS);
        player.press(RIGHT);
        assert_shows(&mut player, ["-100 Hatred", "-100 Haine"]);
        player.press(RIGHT);
        assert_shows(&mut player, [&name; 2]);
        assert_shows(&mut player, ["4 raiders left", "Encore 4 pillards"]);
        player.press(BACK);
        player.press(WORLD_MAP);
        assert_shows(&mut player, ["† Invasion"; 2]);
        assert_eq!(player.screen().matches('†').count(), 2, "one mark, and its legend");
    }
}

#[test]
fn a_storm_holds_the_compass_until_one_key_waits_it_out() {
    for mut player in players() {
        player.rig(|game, maps| {
            game.pos = nearest(SiteKind::Harbour, game, maps).pos;
            while game.stormbound().is_none() {
                game.tally.steps += 1;
            }
        });
        player.press(CONFIRM);
        assert_shows(&mut player, ["Storm, 120 steps", "Tempête, 120 pas"]);
        player.press(CONFIRM);
        assert_eq!((player.screen_name(), player.game().0.stormbound()), ("compass", None));
    }
}

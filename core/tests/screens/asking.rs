//! Journeys leave choices to the player, and say why they stop.

use caldoria_core::content::{Difficulty, Enemy, Faction, Item, Person, SiteKind, Tile, key};
use caldoria_core::geometry::{Direction, Pos, Rect};
use caldoria_core::rules::{Actor, Being, Foe, Game, Setup};
use caldoria_core::{Language, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

use crate::staging::*;

/// Presses a key after every stop on the map, until some other screen opens.
fn press_on(player: &mut Headless, key: Keys) {
    for _ in 0..40 {
        player.press(key);
        if player.screen_name() != "map" {
            return;
        }
        player.rig(|game, _| (game.hero.energy, game.hero.hydration) = (100, 100));
    }
    panic!("nothing came of it:\n{}", player.screen());
}

fn favour(player: &Headless) -> i8 {
    let (game, maps) = player.game();
    game.reputation(Faction::of(game.site(&maps.world).unwrap().kingdom))
}

fn open_chests(game: &Game) -> usize {
    game.actors.iter().filter(|it| matches!(it.being, Being::Chest { open: true, .. })).count()
}

/// In a cave's corridor that runs east from the hero, of whose floor nothing else is left.
fn in_a_corridor(machine: Machine, language: Language) -> (Headless, Pos) {
    let mut player = hero_in(machine, language);
    player.rig(|game, _| game.difficulty = Difficulty::Peaceful);
    go_into(&mut player, SiteKind::Cave);
    let start = Pos::new(2, 2);
    player.rig(|game, maps| {
        maps.floor.bounds().positions().for_each(|pos| maps.floor.set_tile(pos, Tile::Wall));
        Rect::new(2, 2, 30, 1).positions().for_each(|pos| maps.floor.set_tile(pos, Tile::Floor));
        game.actors.clear();
        game.visit.as_mut().unwrap().pos = start;
        maps.sight.forget();
    });
    (player, start)
}

#[test]
fn travel_stops_before_a_boss_with_its_verdict_and_a_key_leads_out_of_the_lair() {
    for machine in MACHINES {
        let mut player = hero(machine);
        player.rig(|game, _| {
            (game.difficulty, game.story.sworn) = (Difficulty::Peaceful, true);
            game.story.deeds.iter_mut().for_each(|deeds| deeds.audience = true);
        });
        go_into(&mut player, SiteKind::BossCave);
        press_on(&mut player, TRAVEL);
        while player.screen_name() == "found" {
            player.press(BACK);
            press_on(&mut player, TRAVEL);
        }
        let words = words_in(&mut player, 0..66);
        assert_has(&words, &["no running", "► Fight", "1 step"]);
        assert!(
            ["Easy", "Fair fight", "Dangerous", "Deadly"].iter().any(|it| words.contains(it)),
            "{words}"
        );
        let at_the_boss = player.export();
        player.press(CONFIRM);
        assert!(player.game().0.fight.is_some_and(|fight| fight.foe().kind.is_boss()));

        player.import(&at_the_boss).unwrap();
        (0..6).for_each(|_| player.press(WAY_OUT));
        assert_eq!((player.game().0.visit, player.game().0.tally.fights), (None, 0));
    }
}

#[test]
fn what_blocks_the_way_is_named_and_can_be_walked_up_to() {
    let (mut player, start) = in_a_corridor(Machine::Calculator, Language::ENGLISH);
    let foe = Being::Foe(Foe::new(Enemy::IronColossus, 9));
    player.rig(|game, _| game.actors.push(Actor::new(start.offset(5, 0), foe)).unwrap());
    press_on(&mut player, EXPLORE);
    assert_has(&player.prose(), &["Iron Colossus", "Deadly"]);
    if player.prose().contains("► Go up to it") {
        player.press(CONFIRM);
    }
    assert_has(&player.prose(), &["► Fight"]);
    assert_eq!((player.game().0.here(), player.game().0.fight), (start.offset(4, 0), None));

    let (mut player, start) = in_a_corridor(Machine::Desktop, Language::ENGLISH);
    player.rig(|_, maps| maps.floor.set_tile(start.offset(5, 0), Tile::LockedDoor));
    press_on(&mut player, EXPLORE);
    assert_has(&player.prose(), &["A locked door", "Its key is on this floor"]);
}

#[test]
fn a_rest_that_is_refused_says_who_is_where() {
    let (mut player, start) = in_a_corridor(Machine::Desktop, Language::ENGLISH);
    player.rig(|game, _| {
        game.hero.hp = 5;
        let foe = Being::Foe(Foe::new(Enemy::IronColossus, 9));
        game.actors.push(Actor::new(start.offset(4, 0), foe)).unwrap();
    });
    player.press(REST);
    assert_has(&words_in(&mut player, 44..66), &["Iron Colossus: E, 4 steps."]);

    player.rig(|game, _| game.actors.clear());
    player.press(REST);
    assert!(player.game().0.hero.is_whole(), "{}", player.screen());
}

#[test]
fn exploring_a_castle_opens_nothing_unasked_and_theft_costs_favour() {
    for (machine, language) in MACHINES.into_iter().zip(Language::built_in()) {
        let mut player = hero_in(machine, language);
        go_into(&mut player, SiteKind::Castle);
        press_on(&mut player, EXPLORE);
        assert_eq!(player.screen_name(), "ask");
        let (game, maps) = player.game();
        assert_eq!((open_chests(game), favour(&player)), (0, 0));
        assert_eq!(maps.visited.of(game.floor().unwrap()).gates_opened, [0; 2]);
        while open_chests(player.game().0) == 0 {
            assert_eq!(player.screen_name(), "ask");
            player.press(CONFIRM);
            if open_chests(player.game().0) == 0 {
                press_on(&mut player, EXPLORE);
            }
        }
        assert!([-4, -8].contains(&favour(&player)), "{}", favour(&player));
    }
}

#[test]
fn bumping_a_ruler_s_chest_asks_first() {
    let mut player = hero(Machine::Desktop);
    go_into(&mut player, SiteKind::Castle);
    let (game, maps) = player.game();
    let is_free = |way: &Direction| maps.floor.tile(game.here().step(*way)).info().walkable;
    let way = Direction::ALL.into_iter().find(is_free).unwrap();
    let chest = Actor::new(game.here().step(way), Being::Chest { rich: true, open: false });
    player.rig(|game, _| game.actors = [chest].into_iter().collect());
    player.press(ARROWS[way as usize]);
    assert_has(&player.prose(), &["fine arms", "is theft", "0 → -8", "send someone after you"]);
    player.choose(key::ASK_STAY);
    assert_eq!((open_chests(player.game().0), favour(&player)), (0, 0));
    player.press(ARROWS[way as usize]);
    player.press(CONFIRM);
    assert_eq!((open_chests(player.game().0), favour(&player)), (1, -8));
    for (favour, upshot) in [(22, "what your rank"), (-8, "pay 15% more"), (-32, "served nowhere")]
    {
        player.rig(|game, _| {
            (game.actors, game.realm.reputation) = ([chest].into_iter().collect(), [favour; 6]);
        });
        while player.screen_name() == "found" {
            player.press(BACK);
        }
        player.press(ARROWS[way as usize]);
        assert_has(&player.prose(), &[upshot]);
    }
}

#[test]
fn in_a_village_crafting_works_and_thirst_stops_no_walk() {
    for hydration in [26, 11, 1] {
        let mut player = hero(Machine::Calculator);
        go_into(&mut player, SiteKind::Village);
        player.rig(|game, _| {
            (game.hero.hydration, game.hero.level) = (hydration, 9);
            game.hero.hp = game.hero.stats().hp;
            game.hero.inventory.add(Item::Hide, 1);
        });
        player.press(CRAFT);
        player.press(CONFIRM);
        player.press(BACK);
        assert_eq!(player.game().0.hero.inventory.count(Item::Bandage), 1);
        player.press(EXPLORE);
        player.choose("M Merchant");
        let game = player.game().0;
        assert_eq!((player.screen_name(), game.meeting), ("talk", Some(Person::Merchant)));
        assert!(game.hero.hydration < hydration);
    }
}

#[test]
fn confirming_what_was_typed_goes_to_the_next_field() {
    for machine in MACHINES {
        let mut player = Headless::new(machine);
        player.choose(key::MENU_NEW_GAME);
        player.press(DOWN);
        for (downs, next) in [(0, "► Class"), (4, "► Death")] {
            (0..downs).for_each(|_| player.press(DOWN));
            player.press(digit(7));
            player.press(CONFIRM);
            assert_has(&player.prose(), &[next]);
        }
        player.press(CONFIRM);
        assert_eq!(player.game().0.seed, Setup::new(7).seed);
    }
}

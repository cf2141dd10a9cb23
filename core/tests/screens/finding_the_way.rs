//! Getting to people and places indoors, and staying alive on the way.

use caldoria_core::content::{Band, Difficulty, Enemy, Item, Person, SiteKind};
use caldoria_core::rules::{Actor, Being, Fight, Foe, Pile, Setup, SideQuest, Stack, Task};
use caldoria_core::world::SiteId;
use caldoria_core::{CalcKey, Key, Language, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

use crate::staging::*;

#[test]
fn travel_alone_reaches_a_ruler_in_two_presses_and_on_half_the_water() {
    for seed in [990_822, 1, 2, 3, 4, 5, 6, 7] {
        let mut player = Headless::new(MACHINES[seed as usize % 2]);
        player.begin(Setup::new(seed));
        player.rig(|game, _| game.story.sworn = true);
        go_into(&mut player, SiteKind::Castle);
        player.press(TRAVEL);
        assert_eq!(player.game().0.floor().map(|floor| floor.level), Some(1), "world {seed}");
        player.press(TRAVEL);
        assert_eq!(player.screen_name(), "talk", "world {seed}");
        let (game, maps) = player.game();
        assert!(game.hero.hydration > 50, "world {seed}: {} left", game.hero.hydration);
        let unseen = maps.floor.bounds().positions().filter(|&pos| !maps.sight.is_seen(pos));
        assert!(unseen.count() > 500, "asking the way reveals nothing");
    }
}

#[test]
fn a_village_lists_its_people_and_walks_to_the_one_chosen() {
    for machine in MACHINES {
        let mut player = hero(machine);
        go_into(&mut player, SiteKind::Village);
        player.press(EXPLORE);
        assert_has(&player.prose(), &["M Merchant", "► F Forgemaster", "Notice board", "Well"]);
        player.press(CONFIRM);
        assert_eq!(player.game().0.meeting, Some(Person::Forgemaster));
        player.press(BACK);
        player.press(EXPLORE);
        player.choose("< Way out");
        assert!(player.game().0.visit.is_none());
    }
}

#[test]
fn a_walk_to_someone_who_roams_follows_them() {
    let mut player = hero(Machine::Desktop);
    go_into(&mut player, SiteKind::Village);
    for _ in 0..4 {
        for (row, person) in [("B Bard", Person::Bard), ("E Elder", Person::Elder)] {
            player.press(EXPLORE);
            player.choose(row);
            assert_eq!((player.screen_name(), player.game().0.meeting), ("talk", Some(person)));
            while player.screen_name() == "talk" {
                player.press(BACK);
            }
        }
    }
}

#[test]
fn the_list_leads_on_from_an_explored_floor() {
    let mut player = hero_in(Machine::Calculator, Language::built_in().nth(1).unwrap());
    player.rig(|game, _| game.difficulty = Difficulty::Peaceful);
    go_into(&mut player, SiteKind::Cave);
    for _ in 0..12 {
        player.press(EXPLORE);
    }
    assert_has(&words_in(&mut player, 0..66), &["Où aller", "► > Escalier", "< Sortie"]);
    player.press(CONFIRM);
    assert_eq!(player.game().0.floor().map(|floor| floor.level), Some(1));
}

#[test]
fn the_panel_offers_look_and_indoors_explore_in_place_of_craft() {
    for (machine, look, explore) in
        [(Machine::Desktop, "X Look", "E Explore"), (Machine::Calculator, ",T Look", "^ Explore")]
    {
        let mut player = hero(machine);
        assert_has(&words_in(&mut player, 44..66), &[look, "Craft"]);
        go_into(&mut player, SiteKind::Cave);
        let panel = words_in(&mut player, 44..66);
        assert_has(&panel, &[look, explore]);
        assert!(!panel.contains("Craft"));
    }
}

#[test]
fn a_hero_who_runs_low_is_offered_the_plainest_remedy_for_the_worse_need() {
    for machine in MACHINES {
        let mut player = hero(machine);
        stand_on(&mut player, SiteKind::Village);
        assert!(!player.prose().contains("Thirsty?"));
        player.rig(|game, _| {
            (game.hero.energy, game.hero.hydration) = (25, 10);
            game.hero.inventory.take(0, 1);
            game.hero.inventory.add(Item::Stew, 1);
        });
        assert_has(&player.prose(), &["3 Thirsty? Water", "Go into"]);
        player.press((Key::Char('3'), CalcKey::Digit(3)));
        assert_has(&player.prose(), &["2 Hungry? Bread"]);
        player.press((Key::Char('2'), CalcKey::Digit(2)));
        assert!(!player.prose().contains("Hungry?"));
    }
}

/// With an errand to slay three of its kind.
fn fighting_quarry(foe: Foe) -> Headless {
    let mut player = hero(Machine::Desktop);
    player.rig(|game, _| {
        let task = Task::Kill(foe.kind);
        let hunt = SideQuest { giver: SiteId(0), task, needed: 3, done: 0, xp: 1, gold: 1 };
        game.side_quests.active.push(hunt).unwrap();
        game.fight = Some(Fight::against(foe, None));
    });
    player
}

#[test]
fn each_kill_of_a_hunt_is_counted_in_the_log() {
    let mut player = fighting_quarry(Foe::new(Enemy::Rat, 1));
    while player.screen_name() == "combat" {
        player.press(CONFIRM);
    }
    assert_has(&words_in(&mut player, 44..66), &["Hunt down: Giant rat (1/3)"]);
}

#[test]
fn two_kills_in_one_blow_give_the_count_once() {
    let mut player = fighting_quarry(Foe::heading(Band::Roost, 1));
    player.press(MAGIC);
    player.press(MAGIC);
    assert_eq!(player.prose().matches("Hunt down: Bat (2/3)").count(), 1, "{}", player.screen());
}

#[test]
fn the_item_that_is_offered_is_the_one_that_is_picked_up() {
    let mut player = hero(Machine::Desktop);
    player.rig(|game, _| {
        let fillers = [Item::Ether, Item::Stew, Item::SmokeBomb, Item::Dagger];
        fillers.into_iter().for_each(|item| _ = game.hero.inventory.add(item, 1));
        assert_eq!(game.hero.inventory.slots.iter().flatten().count(), 7);
        for item in [Item::Antidote, Item::Elixir] {
            let pile = Pile { floor: None, pos: game.pos, stack: Stack { item, count: 1 } };
            game.piles.push(pile).unwrap();
        }
    });
    assert_has(&player.prose(), &["Pick up: Elixir"]);
    player.press(CONFIRM);
    assert_eq!(player.game().0.hero.inventory.count(Item::Elixir), 1);
}

#[test]
fn a_journey_stops_for_a_level_won_on_the_way() {
    let mut player = hero(Machine::Desktop);
    player.rig(|game, _| {
        (game.hero.level, game.hero.sharpenings, game.hero.temperings) = (2, 2, 2);
        (game.hero.xp, game.hero.hp) = (game.hero.xp_needed() - 1, game.hero.stats().hp);
        game.actors.clear();
        let rats =
            game.pos.neighbours().map(|pos| Actor::new(pos, Being::Foe(Foe::new(Enemy::Rat, 2))));
        game.actors.extend(rats);
    });
    player.press(TRAVEL);
    let game = player.game().0;
    assert_eq!((player.screen_name(), game.hero.level, game.tally.kills), ("map", 3, 1));
}

#[test]
fn travel_takes_a_novice_through_the_bottom_of_a_cave_before_it_leads_out() {
    for machine in MACHINES {
        let mut player = hero(machine);
        player.rig(|game, _| (game.story.sworn, game.story.deeds[0].audience) = (true, true));
        go_into(&mut player, SiteKind::Cave);
        let mut seen_below = Vec::new();
        for _ in 0..40 {
            player.rig(|game, _| {
                (game.fight, game.dilemmas.facing) = (None, None);
                game.actors.retain(|actor| !matches!(actor.being, Being::Foe(_)));
            });
            while player.screen_name() != "map" {
                player.press(BACK);
            }
            let (game, maps) = player.game();
            let Some(floor) = game.floor() else { break };
            if floor.level == 1 {
                let tiles = maps.floor.bounds().positions();
                seen_below.push(tiles.filter(|&pos| maps.sight.is_seen(pos)).count());
                assert_has(&words_in(&mut player, 44..66), &["Explore, then <"]);
            }
            player.press(TRAVEL);
        }
        assert!(player.game().0.visit.is_none(), "the way out is found");
        assert!(seen_below[seen_below.len() - 1] > 3 * seen_below[0], "{seen_below:?}");
    }
}

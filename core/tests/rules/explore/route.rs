//! The routes that travel and exploring follow, played to their end.

use caldoria_core::Machine;
use caldoria_core::content::{Difficulty, SiteKind, Tile, WorldKind, WorldSize};
use caldoria_core::geometry::Pos;
use caldoria_core::rules::{Being, Command, Destination, Event, MAX_LEVEL, Setup, plan_route};
use caldoria_core::world::interior::floor_count;

use crate::play::{Play, route};

/// Plays routes until `is_over` or there is none, and gives the commands played.
#[track_caller]
fn follow(play: &mut Play, to: Destination, is_over: impl Fn(&Play) -> bool) -> Vec<Command> {
    let mut played = Vec::new();
    while !is_over(play) {
        let Some(route) = plan_route(&play.game, &mut play.maps, to) else { break };
        for command in route {
            let from = play.game.here();
            play.refresh();
            if matches!(command, Command::Sail(_)) && play.game.stormbound().is_some() {
                play.run(Command::Shelter);
            }
            let events = play.run(command);
            assert!(!matches!(events[..], [Event::Refused(_)]), "{command:?}: {events:?}");
            play.win_fight();
            played.push(command);
            if play.game.visit.is_none() {
                play.game.actors.clear();
            } else if to == Destination::Unexplored || play.game.here() == from {
                break;
            }
        }
        assert!(played.len() < 5_000, "the hero goes round in circles at {:?}", play.game.visit);
    }
    played
}

fn travel(play: &mut Play, from: Pos, to: Pos) -> Vec<Command> {
    play.teleport(from);
    let played = follow(play, Destination::Tile(to), |play| play.game.pos == to);
    assert_eq!(play.game.pos, to, "from {from:?}");
    played
}

#[test]
fn a_penniless_hero_can_travel_to_every_site_and_sails_only_when_there_is_no_way_by_land() {
    let mut voyages = 0;
    for (seed, world) in (110..).zip(WorldKind::ALL) {
        let setup = Setup { world, difficulty: Difficulty::Peaceful, ..Setup::new(seed) };
        let mut play = Play::with(&setup, Machine::Calculator);
        let start = play.game.pos;
        for site in play.maps.world.sites().to_vec() {
            play.game.hero.gold = 0;
            play.teleport(start);
            let on_foot = route(&play.game, &play.maps, |pos| pos == site.pos);
            let played = travel(&mut play, start, site.pos);
            let has_sailed = played.iter().any(|command| matches!(command, Command::Sail(_)));
            assert!(on_foot.is_none_or(|path| !has_sailed && played.len() <= path.len()));
            voyages += u32::from(has_sailed);
        }
    }
    assert!(voyages > 20);
}

#[test]
fn travel_links_the_story_s_sites_in_the_largest_worlds() {
    for (seed, world) in (112..116).zip(WorldKind::ALL.into_iter().cycle()) {
        let (size, difficulty) = (WorldSize::Vast, Difficulty::Peaceful);
        let setup = Setup { world, size, difficulty, ..Setup::new(seed) };
        let mut play = Play::with(&setup, Machine::Calculator);
        for kind in [SiteKind::Castle, SiteKind::BossCave, SiteKind::Ashenfell] {
            for site in play.sites(kind) {
                let from = play.game.pos;
                travel(&mut play, from, site.pos);
            }
        }
    }
}

#[test]
fn exploring_ends_with_every_chest_open_but_a_ruler_s_and_the_way_down_known() {
    let mut play = Play::with(&Setup::new(114), Machine::Calculator);
    play.set_level(MAX_LEVEL);
    for site in play.maps.world.sites().to_vec() {
        for level in 0..floor_count(site.kind) {
            play.enter(site, level);
            // Exploring leaves an elite to the player.
            play.game.actors.retain(|it| !matches!(it.being, Being::Foe(foe) if foe.is_elite()));
            follow(&mut play, Destination::Unexplored, |_| false);
            let mut left =
                play.find(|being| matches!(being, Being::Key | Being::Chest { open: false, .. }));
            // And a set piece.
            left.retain(|&pos| play.maps.floor.set_piece_at(pos).is_none());
            if play.game.is_a_ruler_s_guest(&play.maps.world) {
                let changes = play.maps.visited.of(play.game.floor().unwrap());
                assert_eq!((changes.looted, changes.keys_held), ([0; 2], 1), "{site:?} {level}");
            } else {
                let locks = play.tiles(Tile::LockedDoor);
                assert_eq!((left, locks), (vec![], vec![]), "{site:?} {level}");
            }
            let down = play.maps.floor.stairs_down();
            assert!(down.is_none_or(|stairs| play.maps.sight.is_seen(stairs)), "{site:?} {level}");
        }
    }
}

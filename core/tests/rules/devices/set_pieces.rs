//! What holds for every set piece, whatever is drawn.

use std::collections::HashSet;

use caldoria_core::content::{Difficulty, Tile, key};
use caldoria_core::geometry::Direction;
use caldoria_core::random::{Purpose, Rng};
use caldoria_core::rules::{Command, Destination, DeviceEvent, Event, Fate, plan_route};
use caldoria_core::world::interior::SetPiece;

use crate::play::Play;

#[test]
fn each_is_named_and_shown_whole_at_its_door_and_no_two_are_built_alike() {
    let mut recipes = HashSet::new();
    for piece in SetPiece::ALL {
        let mut play = Play::at_door_of(piece.kind, Difficulty::Normal, 0);
        play.maps.sight.forget();
        assert!(play.come_to_door().contains(&Event::Device(DeviceEvent::Entered(piece.kind))));
        let room = play.maps.floor.set_piece().unwrap().rect;
        assert!(room.positions().all(|pos| play.maps.sight.is_seen(pos)));
        assert!(!play.rewards().is_empty(), "{piece:?}");
        let tiles = room.positions().map(|pos| play.maps.floor.tile(pos));
        let parts = tiles.filter(|it| it.info().action.is_some() || it.info().ground.is_some());
        let mut parts = Vec::from_iter(parts.map(|tile| tile as u8));
        parts.sort_unstable();
        parts.dedup();
        assert!(!parts.is_empty() && recipes.insert(parts), "{piece:?}");
    }
    assert!(recipes.len() >= 16);
}

#[test]
fn the_author_s_walk_wins_a_reward_and_comes_back_however_the_room_is_turned() {
    for (piece, skip) in SetPiece::ALL.iter().flat_map(|it| (0..3).map(move |skip| (it, skip))) {
        let mut play = Play::at_door_of(piece.kind, Difficulty::Peaceful, skip);
        let rewards = play.rewards().len();
        for (index, step) in play.authors_walk().into_iter().enumerate() {
            let events = play.run(step);
            let is_astray = |event: &Event| {
                matches!(event, Event::Refused(_))
                    || *event == Event::Device(DeviceEvent::Said(key::LOG_PIT))
            };
            assert!(!events.iter().any(is_astray), "{piece:?}, step {index}: {events:?}");
        }
        assert!(play.rewards().len() < rewards, "{piece:?}");
        assert_eq!(play.game.here(), play.door(), "{piece:?}");
    }
}

#[test]
fn what_is_taken_stays_taken_and_the_rest_is_as_it_was() {
    for piece in SetPiece::ALL {
        let mut play = Play::at_door_of(piece.kind, Difficulty::Peaceful, 0);
        let traps = play.tiles(Tile::HexRune);
        play.authors_walk().into_iter().for_each(|step| _ = play.run(step));
        let left = play.rewards();
        play.enter(*play.game.site(&play.maps.world).unwrap(), 1);
        assert_eq!((play.rewards(), play.tiles(Tile::HexRune)), (left, traps), "{piece:?}");
    }
}

/// A hero who blunders about for long enough comes by the door again, whatever they have done.
#[test]
fn none_shuts_in_or_kills_a_hero_who_blunders_about() {
    for piece in SetPiece::ALL {
        let mut play = Play::at_door_of(piece.kind, Difficulty::Peaceful, 0);
        let (site, walk) = (*play.game.site(&play.maps.world).unwrap(), play.authors_walk());
        let rng = &mut Rng::new(piece.kind as u32, Purpose::Creatures);
        for along in (1..walk.len()).step_by(3) {
            play.enter(site, 1);
            play.come_to_door();
            walk[..along].iter().for_each(|&step| _ = play.run(step));
            let mut turns = 0;
            while play.game.here() != play.door() {
                let way = rng.pick(&Direction::ALL).unwrap();
                // Waiting is how a hero who is too weak for a trap gets strong enough.
                play.run(if turns % 8 == 7 { Command::Wait } else { Command::Walk(*way) });
                turns += 1;
                assert!(turns < 30_000, "{piece:?} holds a hero who strays at step {along}");
            }
            assert_eq!(play.game.fate, Fate::Alive);
        }
    }
}

#[test]
fn exploring_goes_to_the_door_and_takes_nothing() {
    for piece in SetPiece::ALL {
        let mut play = Play::at_door_of(piece.kind, Difficulty::Peaceful, 0);
        play.enter(*play.game.site(&play.maps.world).unwrap(), 1);
        play.maps.sight.forget();
        play.game.look_around(&mut play.maps);
        let (room, rewards) = (play.maps.floor.set_piece().unwrap().rect, play.rewards());
        let mut events = Vec::new();
        while let Some(route) = plan_route(&play.game, &mut play.maps, Destination::Unexplored) {
            events.extend(play.run(*route.front().unwrap()));
            assert!(!room.contains(play.game.here()) && play.game.tally.steps < 2000, "{piece:?}");
        }
        events.retain(|it| matches!(it, Event::Device(it) if !matches!(it, DeviceEvent::Said(_))));
        assert_eq!(events, [Event::Device(DeviceEvent::Entered(piece.kind))]);
        assert_eq!(play.rewards(), rewards);
        assert_eq!(play.game.set_piece_left(&play.maps), Some(play.door()));
    }
}

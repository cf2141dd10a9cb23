//! Traps, and the set pieces that are built of such things.

mod mechanisms;
mod set_pieces;
mod traps;

use caldoria_core::BUILT_IN_ASSETS;
use caldoria_core::content::{Difficulty, Nature, RoomKind, SiteKind, Tile};
use caldoria_core::geometry::{Direction, Pos};
use caldoria_core::rules::{Being, Command, Event};
use caldoria_core::world::interior::SetPiece;

use crate::play::Play;

impl Play {
    /// At the door of a set piece of this kind, with nobody else on its floor. `skip` passes over
    /// so many floors that have one.
    fn at_door_of(kind: RoomKind, difficulty: Difficulty, mut skip: usize) -> Self {
        assert!(SetPiece::ALL.iter().any(|piece| piece.kind == kind));
        for seed in 1.. {
            let mut play = Self::new(seed, difficulty);
            for site in play.sites(SiteKind::Cave) {
                let maps = &mut *play.maps;
                maps.floor.generate(seed, &site, 1, &BUILT_IN_ASSETS, &mut maps.scratch);
                let room = maps.floor.set_piece().copied().filter(|room| room.kind == kind);
                let Some(room) = room else { continue };
                if let Some(fewer) = skip.checked_sub(1) {
                    skip = fewer;
                    continue;
                }
                play.enter(site, 1);
                play.game.actors.retain(|actor| room.rect.contains(actor.pos));
                play.come_to_door();
                return play;
            }
        }
        unreachable!()
    }

    fn door(&self) -> Pos {
        self.maps.floor.set_piece_door().expect("a set piece")
    }

    fn come_to_door(&mut self) -> Vec<Event> {
        let (door, room) = (self.door(), self.maps.floor.set_piece().unwrap().rect);
        let way = Direction::ALL.into_iter().find(|&way| room.contains(door.step(way))).unwrap();
        self.game.visit.as_mut().unwrap().pos = door.step(way.opposite());
        self.refresh();
        self.run(Command::Walk(way))
    }

    fn authors_walk(&self) -> Vec<Command> {
        self.maps.floor.set_piece_walk(&BUILT_IN_ASSETS).unwrap().map(Command::Walk).collect()
    }

    /// The chests and prizes that the set piece still holds.
    fn rewards(&self) -> Vec<Pos> {
        let room = self.maps.floor.set_piece().unwrap().rect;
        let is_reward = |&pos: &Pos| {
            self.maps.floor.tile(pos).is(Nature::Prize)
                || matches!(self.game.being_at(pos), Some(Being::Chest { open: false, .. }))
        };
        room.positions().filter(is_reward).collect()
    }

    fn tile_here(&self) -> Tile {
        self.maps.floor.tile(self.game.here())
    }
}

//! A hero for the self-test to walk about, who is never played and never saved.

use super::context::Context;
use crate::content::Difficulty;
use crate::geometry::Direction;
use crate::rules::{self, Command, Game, Setup};

impl Context<'_> {
    /// Sets a new hero down in the world that has just been made.
    pub fn begin_rehearsal(&mut self, seed: u32) {
        let setup = Setup { difficulty: Difficulty::Peaceful, ..Setup::new(seed) };
        *self.game = Game::new(&setup, self.session.machine.sight);
        self.game.arrive(self.maps, self.assets);
        self.session.hint = None;
        self.session.log.clear();
    }

    pub fn rehearse_step(&mut self, way: Direction) {
        rules::apply(self.game, self.maps, Command::Walk(way), self.assets);
    }
}

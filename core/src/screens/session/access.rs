//! What a screen may have of the game: all of it to read, and its working memory to write.

use super::context::{Context, Session};
use crate::geometry::Pos;
use crate::platform::{Assets, Storage};
use crate::rules::{AutoTravel, Game, Halt, Maps, Step, can_creep_up};
use crate::world::Scratch;

impl<'a> Context<'a> {
    pub fn new(
        session: &'a mut Session,
        game: &'a mut Game,
        maps: &'a mut Maps,
        storage: &'a mut dyn Storage,
        assets: &'a dyn Assets,
    ) -> Self {
        Self { session, game, maps, storage, assets }
    }

    pub fn game(&self) -> &Game {
        self.game
    }

    pub fn maps(&self) -> &Maps {
        self.maps
    }

    /// Storage, and the memory that files pass through.
    pub fn files(&mut self) -> (&mut dyn Storage, &mut Scratch) {
        (self.storage, &mut self.maps.scratch)
    }

    pub fn scratch(&mut self) -> &mut Scratch {
        &mut self.maps.scratch
    }

    /// Sets out for the goal of the quest on this floor. Planning takes the working memory.
    pub fn seek(&mut self, waypoint: Option<Pos>) -> AutoTravel {
        AutoTravel::seek(waypoint, self.game, self.maps)
    }

    pub fn explore_or_leave(&mut self) -> AutoTravel {
        AutoTravel::explore_or_leave(self.game, self.maps)
    }

    pub fn can_creep_up(&mut self, pos: Pos) -> bool {
        can_creep_up(self.game, self.maps, pos)
    }

    pub fn next_step(&mut self, travel: &mut AutoTravel) -> Result<Step, Halt> {
        travel.next_step(self.game, self.maps)
    }

    /// Adds to the time that the hero has been played.
    pub fn count_time(&mut self, ticks: u32) {
        if self.session.playing {
            self.game.tally.ticks = self.game.tally.ticks.saturating_add(ticks);
        }
    }
}

//! Escort quests: timed quests with a companion, who leaves after one fight too many.

use super::TimedQuest;
use crate::content::{Difficulty, Hazard};

/// A companion bears this many fights, and one more for each stretch of the way.
const NERVE: u32 = 2;
const STEPS_PER_NERVE: u32 = 15;

/// The nerve that a companion sets out with, for a way of this length.
pub(super) fn nerve_for(steps: u32, difficulty: Difficulty) -> u8 {
    let risk = u32::from(difficulty.info().encounters).max(100);
    (NERVE + steps * risk / (100 * STEPS_PER_NERVE)) as u8
}

impl TimedQuest {
    /// A fight has begun, which costs nerve if there is a companion to see it.
    pub(super) fn frighten(&mut self) {
        if self.kind.info().hazard == Hazard::Fright {
            self.nerve = self.nerve.saturating_sub(1);
        }
    }
}

//! The time of day, which moves with the hero's steps.

use crate::rules::Game;

pub const DAY_LENGTH: u32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Dawn,
    Day,
    Dusk,
    Night,
}

impl Phase {
    pub const ALL: [Self; 4] = [Self::Dawn, Self::Day, Self::Dusk, Self::Night];

    /// The step of the day at which it begins.
    pub const fn start(self) -> u32 {
        match self {
            Self::Dawn => 60,
            Self::Day => 100,
            Self::Dusk => 300,
            Self::Night => 340,
        }
    }

    pub fn at(time: u32) -> Self {
        Self::ALL.into_iter().rfind(|phase| phase.start() <= time).unwrap_or(Self::Night)
    }
}

impl Game {
    /// Steps since the first midnight. A game begins as its first day breaks.
    fn clock(&self) -> u32 {
        self.tally.steps.saturating_add(Phase::Day.start())
    }

    pub fn day(&self) -> u32 {
        self.clock() / DAY_LENGTH + 1
    }

    /// Steps since midnight.
    pub fn time(&self) -> u32 {
        self.clock() % DAY_LENGTH
    }

    pub fn phase(&self) -> Phase {
        Phase::at(self.time())
    }
}

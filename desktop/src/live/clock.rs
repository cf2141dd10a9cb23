//! The time that the game has yet to hear of, in its own ticks.

use std::time::{Duration, Instant};

pub const TICKS_PER_SECOND: u32 = 128;
const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

/// Moves on by whole ticks, so that no fraction of one is ever lost.
pub struct Clock {
    reported: Instant,
}

impl Clock {
    pub fn start() -> Self {
        Self { reported: Instant::now() }
    }

    pub fn unspent(&self) -> u32 {
        u32::try_from(self.reported.elapsed().as_nanos() / TICK.as_nanos()).unwrap_or(u32::MAX)
    }

    pub fn spend(&mut self, ticks: u32) {
        self.reported = self.after(ticks);
    }

    /// When this many ticks are unspent.
    pub fn after(&self, ticks: u32) -> Instant {
        self.reported + TICK * ticks
    }
}

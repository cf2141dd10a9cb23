//! Time between keys and frames, from the real-time clock.

use crate::os;

const TICKS_PER_DAY: u32 = 24 * 60 * 60 * 128;

pub struct Clock {
    last_reading: u32,
}

impl Clock {
    pub fn start() -> Self {
        Self { last_reading: os::ticks() }
    }

    /// The time of day when last asked, which makes a fair first random number.
    pub fn last_reading(&self) -> u32 {
        self.last_reading
    }

    /// Ticks of 1/128 s since the last call.
    pub fn elapsed(&mut self) -> u32 {
        let before = core::mem::replace(&mut self.last_reading, os::ticks());
        ticks_between(before, self.last_reading)
    }

    /// What [`Self::elapsed`] would give now.
    pub fn peek(&self) -> u32 {
        ticks_between(self.last_reading, os::ticks())
    }
}

/// The count starts again at midnight.
fn ticks_between(before: u32, now: u32) -> u32 {
    now.checked_sub(before).unwrap_or(TICKS_PER_DAY.saturating_sub(before).wrapping_add(now))
}

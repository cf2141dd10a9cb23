//! Time between keys, from the real-time clock.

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
        // The count starts again at midnight.
        let across_midnight = TICKS_PER_DAY.saturating_sub(before).wrapping_add(self.last_reading);
        self.last_reading.checked_sub(before).unwrap_or(across_midnight)
    }
}

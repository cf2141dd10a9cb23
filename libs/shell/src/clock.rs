//! The time that the game has yet to hear of, in its own ticks.

use alloc::boxed::Box;
use core::time::Duration;

/// The engine's unit of time.
pub const TICKS_PER_SECOND: u32 = 128;
const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

/// Moves on by whole ticks, so that no fraction of one is ever lost.
pub struct Clock {
    now: Box<dyn Fn() -> Duration>,
    reported: Duration,
}

impl Clock {
    pub fn start(now: impl Fn() -> Duration + 'static) -> Self {
        Self { reported: now(), now: Box::new(now) }
    }

    pub fn now(&self) -> Duration {
        (self.now)()
    }

    pub fn unspent(&self) -> u32 {
        let ticks = self.now().saturating_sub(self.reported).as_nanos() / TICK.as_nanos();
        u32::try_from(ticks).unwrap_or(u32::MAX)
    }

    pub fn spend(&mut self, ticks: u32) {
        self.reported = self.after(ticks);
    }

    /// When this many ticks are unspent.
    pub fn after(&self, ticks: u32) -> Duration {
        self.reported + TICK * ticks
    }
}

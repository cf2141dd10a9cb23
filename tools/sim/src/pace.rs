//! Decides when an add-in that polls, and so never waits inside the OS, has nothing more to do.

use crate::os::TICKS_PER_SECOND;

const CYCLES_PER_MICROSECOND: u64 = 118;
const CYCLES_PER_TICK: u64 = CYCLES_PER_MICROSECOND * 1_000_000 / TICKS_PER_SECOND;
/// A frame of 177 KB takes 11 ms.
const CYCLES_PER_LCD_BYTE: u64 = 7;
/// So many polls, each within so many instructions of the last, are a loop that only waits.
const SPIN_POLLS: u32 = 32;
pub const SPIN_GAP: u64 = 4096;
/// How long an add-in with a frame loop has to notice a key.
const KEY_TICKS: u64 = 4;

/// What the add-in has used so far.
#[derive(Clone, Copy)]
pub struct Usage {
    pub instructions: u64,
    pub lcd_bytes: u64,
    pub delayed_micros: u64,
}

impl Usage {
    /// A rough figure, at one cycle an instruction.
    fn cycles(self) -> u64 {
        self.instructions
            + self.lcd_bytes * CYCLES_PER_LCD_BYTE
            + self.delayed_micros * CYCLES_PER_MICROSECOND
    }
}

pub struct Pace {
    /// An add-in with a probe table is trusted to come to rest. Any other may draw frames for
    /// ever, and gets only as many cycles as have passed on the clock.
    rationed: bool,
    allowance: u64,
    last_poll: u64,
    spins: u32,
}

impl Pace {
    pub fn new(rationed: bool) -> Self {
        Self { rationed, allowance: 0, last_poll: 0, spins: 0 }
    }

    /// A key went down or up.
    pub fn grant_reaction(&mut self, usage: Usage) {
        self.spins = 0;
        self.allowance = usage.cycles() + KEY_TICKS * CYCLES_PER_TICK;
    }

    /// A tick passed.
    pub fn grant_tick(&mut self, usage: Usage) {
        // Time spent waiting is not saved up, but a frame that ran over must be paid for.
        let now = usage.cycles();
        self.allowance = self.allowance.min(now) + CYCLES_PER_TICK;
        if !self.rationed || self.allowance > now {
            self.spins = 0;
        }
    }

    pub fn note_poll(&mut self, usage: Usage) {
        let gap = usage.instructions - self.last_poll;
        self.spins = if gap <= 2 * SPIN_GAP { self.spins + 1 } else { 1 };
        self.last_poll = usage.instructions;
        if self.rationed && usage.cycles() > self.allowance {
            self.spins = SPIN_POLLS;
        }
    }

    pub fn is_idle(&self) -> bool {
        self.spins >= SPIN_POLLS
    }
}

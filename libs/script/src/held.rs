//! The repeats of a key that a script holds down.

use caldoria_keys::{KeyName, ticks_before_repeat};

/// In 1/128 s, as on a usual desktop.
const FIRST_REPEAT: u32 = 64;
const NEXT_REPEAT: u32 = 4;

/// The key that `down` pressed last, the ticks until it repeats, and how often it has.
#[derive(Default)]
pub struct HeldKey(Option<(KeyName, u32, u32)>);

fn pause(key: KeyName, repeats_so_far: u32) -> u32 {
    match (key, repeats_so_far) {
        (KeyName::Calculator(_), _) => ticks_before_repeat(repeats_so_far),
        (_, 0) => FIRST_REPEAT,
        _ => NEXT_REPEAT,
    }
}

impl HeldKey {
    /// Of a calculator's keys, only the arrows repeat.
    pub fn down(key: KeyName) -> Self {
        let repeats = !matches!(key, KeyName::Calculator(key) if !key.is_arrow());
        Self(repeats.then_some((key, pause(key, 0), 0)))
    }

    pub fn up(&mut self, key: KeyName) {
        self.0.take_if(|(held, ..)| *held == key);
    }

    /// Takes from `ticks` the time until the next repeat, if that comes within them.
    pub fn next_repeat(&mut self, ticks: &mut u32) -> Option<u32> {
        let (key, due, count) = self.0.as_mut()?;
        if *due > *ticks {
            *due -= *ticks;
            return None;
        }
        *ticks -= *due;
        *count += 1;
        Some(std::mem::replace(due, pause(*key, *count)))
    }
}

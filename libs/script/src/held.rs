//! The repeats of a desktop key that a script holds down.

use caldoria_keys::KeyName;

/// In 1/128 s, as on a usual desktop.
const FIRST_REPEAT: u32 = 64;
const NEXT_REPEAT: u32 = 4;

/// The key that `down` pressed last, and the ticks until it repeats.
#[derive(Default)]
pub struct HeldKey(Option<(KeyName, u32)>);

impl HeldKey {
    /// A calculator key counts once, as it does in the simulator.
    pub fn down(key: KeyName) -> Self {
        Self(matches!(key, KeyName::Desktop(_)).then_some((key, FIRST_REPEAT)))
    }

    pub fn up(&mut self, key: KeyName) {
        self.0.take_if(|(held, _)| *held == key);
    }

    /// Takes from `ticks` the time until the next repeat, if that comes within them.
    pub fn next_repeat(&mut self, ticks: &mut u32) -> Option<u32> {
        let (_, due) = self.0.as_mut()?;
        if *due > *ticks {
            *due -= *ticks;
            return None;
        }
        *ticks -= *due;
        Some(std::mem::replace(due, NEXT_REPEAT))
    }
}

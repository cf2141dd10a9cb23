//! What a shell can tell the game.

pub use caldoria_keys::{Button, CalcKey, Key, KeyName, Keyboard, ticks_before_repeat};

/// One thing that happened outside the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A desktop key was pressed.
    Key(Key),
    /// A calculator key was pressed.
    Calc(CalcKey),
    /// A gamepad button was pressed.
    Pad(Button),
    /// The key or button that was pressed last is still held, and repeats.
    Repeat,
    /// The key or button that was pressed last has been let go. It matters only while
    /// [`Activity::Ticking`](crate::Activity::Ticking).
    Release,
    /// The player has turned to something else, so a real-time screen must stop its clock.
    Pause,
    /// A cell was clicked. Columns and rows count from 0 at the top left.
    Click { column: u8, row: u8 },
    /// A cell was clicked with the right button.
    Inspect { column: u8, row: u8 },
    /// This much time has passed, in 1/128 s.
    Elapsed(u32),
    /// The shell has nothing else to report: do the next slice of long work.
    Work,
}

impl From<KeyName> for Input {
    fn from(key: KeyName) -> Self {
        match key {
            KeyName::Desktop(key) => Self::Key(key),
            KeyName::Calculator(key) => Self::Calc(key),
        }
    }
}

impl Input {
    /// The key of either keyboard that this is a press of.
    pub fn key(self) -> Option<KeyName> {
        match self {
            Self::Key(key) => Some(KeyName::Desktop(key)),
            Self::Calc(key) => Some(KeyName::Calculator(key)),
            _ => None,
        }
    }
}

//! What a shell can tell the game.

/// One thing that happened outside the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A desktop key was pressed.
    Key(Key),
    /// A calculator key was pressed, or repeated.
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

/// A desktop key, after the keyboard layout has been applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Escape,
    Tab,
    Backspace,
    /// F1 to F12.
    Function(u8),
    /// A typed character, the space included.
    Char(char),
}

impl Key {
    /// As a command, a letter is the same key in either case.
    #[doc(hidden)]
    pub fn in_lower_case(self) -> Self {
        match self {
            Self::Char(character) => Self::Char(character.to_ascii_lowercase()),
            key => key,
        }
    }
}

/// A gamepad button, by what it does. The player's choice of keys has no effect on these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    /// Does what Enter does.
    Confirm,
    /// Does what Escape does.
    Back,
    /// Opens the hero's pack.
    Pack,
    /// Lists the actions of any screen.
    Actions,
}

/// A key of the fx-CG50, by position: SHIFT and ALPHA do not change what the next key is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CalcKey {
    /// F1 to F6.
    Function(u8),
    /// 0 to 9.
    Digit(u8),
    Shift,
    Optn,
    Vars,
    Menu,
    Alpha,
    Exit,
    Exe,
    Del,
    /// `AC/ON`
    Ac,
    Up,
    Down,
    Left,
    Right,
    /// `x²`
    Square,
    /// `^`
    Power,
    /// `X,θ,T`
    Xot,
    Log,
    Ln,
    Sin,
    Cos,
    Tan,
    /// `a b/c`
    Frac,
    /// `S↔D`
    Sd,
    LParen,
    RParen,
    Comma,
    /// `→`
    Sto,
    Times,
    Divide,
    Plus,
    Minus,
    Dot,
    /// `×10ˣ`
    Exp,
    /// `(−)`
    Neg,
}

impl CalcKey {
    /// The character this key types in a name: the letter printed above it.
    pub(crate) fn letter(self) -> Option<char> {
        Some(match self {
            Self::Xot => 'A',
            Self::Log => 'B',
            Self::Ln => 'C',
            Self::Sin => 'D',
            Self::Cos => 'E',
            Self::Tan => 'F',
            Self::Frac => 'G',
            Self::Sd => 'H',
            Self::LParen => 'I',
            Self::RParen => 'J',
            Self::Comma => 'K',
            Self::Sto => 'L',
            Self::Digit(digit) => char::from(*b"ZUVWPQRMNO".get(usize::from(digit))?),
            Self::Times => 'S',
            Self::Divide => 'T',
            Self::Plus => 'X',
            Self::Minus => 'Y',
            Self::Dot => ' ',
            Self::Exp => '\'',
            Self::Neg => '-',
            _ => return None,
        })
    }
}

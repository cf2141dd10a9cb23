//! The keys of both machines, and their names in scripts.

use std::fmt;
use std::str::FromStr;

/// Whose key names a script uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyboard {
    Desktop,
    Calculator,
}

/// A desktop key, after the keyboard layout has been applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DesktopKey {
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

/// A key of the fx-CG50, by position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CalculatorKey {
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
    Ac,
    Up,
    Down,
    Left,
    Right,
    Square,
    Power,
    Xot,
    Log,
    Ln,
    Sin,
    Cos,
    Tan,
    Frac,
    Sd,
    LParen,
    RParen,
    Comma,
    Sto,
    Times,
    Divide,
    Plus,
    Minus,
    Dot,
    Exp,
    Neg,
}

/// A gamepad button, by what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Pack,
    Actions,
}

impl PadButton {
    pub const ALL: [Self; 8] = {
        use PadButton::*;
        [Up, Down, Left, Right, Confirm, Back, Pack, Actions]
    };
}

/// A key of either machine. Displays as a script names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyName {
    Desktop(DesktopKey),
    Calculator(CalculatorKey),
}

impl DesktopKey {
    /// The keys whose name is more than the character they type.
    pub fn named() -> impl Iterator<Item = Self> {
        use DesktopKey::*;
        [Up, Down, Left, Right, Enter, Escape, Char(' '), Tab, Backspace]
            .into_iter()
            .chain((1..=12).map(Function))
    }
}

impl FromStr for DesktopKey {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        match Names::of(Keyboard::Desktop).find(name) {
            Some(KeyName::Desktop(key)) => Ok(key),
            _ => Err(()),
        }
    }
}

impl CalculatorKey {
    /// Every key.
    pub fn all() -> impl Iterator<Item = Self> {
        use CalculatorKey::*;
        let named = [
            Shift, Optn, Vars, Menu, Alpha, Exit, Exe, Del, Ac, Up, Down, Left, Right, Square,
            Power, Xot, Log, Ln, Sin, Cos, Tan, Frac, Sd, LParen, RParen, Comma, Sto, Times,
            Divide, Plus, Minus, Dot, Exp, Neg,
        ];
        named.into_iter().chain((1..=6).map(Function)).chain((0..=9).map(Digit))
    }
}

impl fmt::Display for DesktopKey {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Function(number) => write!(out, "F{number}"),
            Self::Char(' ') => write!(out, "Space"),
            Self::Char(character @ ('!'..='~' | '¡'..='ſ')) => write!(out, "{character}"),
            // Reading a text file may change or drop the others.
            Self::Char(character) => write!(out, "U+{:04X}", u32::from(*character)),
            named => write!(out, "{named:?}"),
        }
    }
}

impl fmt::Display for CalculatorKey {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Function(number) => write!(out, "F{number}"),
            Self::Digit(digit) => write!(out, "{digit}"),
            named => out.write_str(&format!("{named:?}").to_uppercase()),
        }
    }
}

impl fmt::Display for KeyName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Desktop(key) => key.fmt(out),
            Self::Calculator(key) => key.fmt(out),
        }
    }
}

/// The key names of one keyboard, spelt out once for a whole script.
pub(crate) struct Names {
    pub keyboard: Keyboard,
    keys: Vec<(String, KeyName)>,
}

impl Names {
    pub fn of(keyboard: Keyboard) -> Self {
        let keys: Vec<_> = match keyboard {
            Keyboard::Desktop => DesktopKey::named().map(KeyName::Desktop).collect(),
            Keyboard::Calculator => CalculatorKey::all().map(KeyName::Calculator).collect(),
        };
        Self { keyboard, keys: keys.into_iter().map(|key| (key.to_string(), key)).collect() }
    }

    /// The key called `name`, in any case.
    pub fn find(&self, name: &str) -> Option<KeyName> {
        let numbered = || char::from_u32(u32::from_str_radix(name.strip_prefix("U+")?, 16).ok()?);
        match (self.keyboard, name.parse().ok().or_else(numbered)) {
            (Keyboard::Desktop, Some(character)) if !character.is_control() => {
                Some(KeyName::Desktop(DesktopKey::Char(character)))
            }
            _ => self.keys.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|k| k.1),
        }
    }

    /// What to tell someone who named a key that does not exist.
    pub fn hint(&self) -> String {
        let names: Vec<_> = self.keys.iter().map(|(name, _)| name.as_str()).collect();
        match self.keyboard {
            Keyboard::Desktop => format!("desktop keys are {} or one character", names.join(" ")),
            Keyboard::Calculator => format!("calculator keys are {}", names.join(" ")),
        }
    }
}

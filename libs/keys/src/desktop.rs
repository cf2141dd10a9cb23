//! The keys of a full keyboard.

use core::fmt;

/// A desktop key, after the keyboard layout has been applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub fn in_lower_case(self) -> Self {
        match self {
            Self::Char(character) => Self::Char(character.to_ascii_lowercase()),
            key => key,
        }
    }

    /// The keys whose name is more than the character that they type.
    pub fn named() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|row| row.0)
    }

    /// The key with this name in any case, this character, or this number, such as `U+00E9`.
    pub fn from_name(name: &str) -> Option<Self> {
        let numbered = || char::from_u32(u32::from_str_radix(name.strip_prefix("U+")?, 16).ok()?);
        match name.parse().ok().or_else(numbered) {
            Some(character) => (!character.is_control()).then_some(Self::Char(character)),
            None => NAMES.iter().find(|row| row.1.eq_ignore_ascii_case(name)).map(|row| row.0),
        }
    }
}

#[rustfmt::skip]
const NAMES: [(Key, &str); 21] = {
    use Key::*;
    [
        (Up, "Up"), (Down, "Down"), (Left, "Left"), (Right, "Right"), (Enter, "Enter"),
        (Escape, "Escape"), (Char(' '), "Space"), (Tab, "Tab"), (Backspace, "Backspace"),
        (Function(1), "F1"), (Function(2), "F2"), (Function(3), "F3"), (Function(4), "F4"),
        (Function(5), "F5"), (Function(6), "F6"), (Function(7), "F7"), (Function(8), "F8"),
        (Function(9), "F9"), (Function(10), "F10"), (Function(11), "F11"), (Function(12), "F12"),
    ]
};

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Char(character @ ('!'..='~' | '¡'..='ſ')) => write!(out, "{character}"),
            // Reading a text file may change or drop the others.
            Self::Char(other) if *other != ' ' => write!(out, "U+{:04X}", u32::from(*other)),
            _ => out.write_str(NAMES.iter().find(|row| row.0 == *self).map_or("?", |row| row.1)),
        }
    }
}

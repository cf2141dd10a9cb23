//! The keys of both machines and of a gamepad, and the names that scripts and files give them.
//! The engine, its shells and the simulator all share these.

#![cfg_attr(not(test), no_std)]

mod calculator;
mod desktop;

use core::fmt;

pub use calculator::{CalcKey, ticks_before_repeat};
pub use desktop::Key;

/// Which keys a player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyboard {
    /// A full keyboard: [`Key`].
    Desktop,
    /// The fx-CG50's: [`CalcKey`].
    Calculator,
}

impl Keyboard {
    /// Its key with this name.
    pub fn key_named(self, name: &str) -> Option<KeyName> {
        match self {
            Self::Desktop => Key::from_name(name).map(KeyName::Desktop),
            Self::Calculator => CalcKey::from_name(name).map(KeyName::Calculator),
        }
    }
}

/// A key of either keyboard. Displays as a script names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyName {
    Desktop(Key),
    Calculator(CalcKey),
}

impl fmt::Display for KeyName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Desktop(key) => key.fmt(out),
            Self::Calculator(key) => key.fmt(out),
        }
    }
}

/// A gamepad button, by what it does. The player's choice of keys has no effect on these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Button {
    pub const ALL: [Self; 8] = {
        use Button::*;
        [Up, Down, Left, Right, Confirm, Back, Pack, Actions]
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_found_by_the_name_that_it_is_shown_with() {
        let typed = ['a', 'A', '#', 'é', '\u{A0}', 'ш'].map(Key::Char);
        for key in Key::named().chain(typed) {
            assert_eq!(Key::from_name(&key.to_string()), Some(key));
        }
        for key in CalcKey::all() {
            assert_eq!(CalcKey::from_name(&key.to_string().to_lowercase()), Some(key));
        }
        assert_eq!(["F13", "U+0007", ""].map(Key::from_name), [None; 3]);
    }

    #[test]
    fn each_letter_is_on_a_key() {
        assert!(('a'..='z').all(|letter| CalcKey::bearing(letter).is_some()));
        assert_eq!(['m', '7'].map(CalcKey::bearing), [Some(CalcKey::Digit(7)), None]);
    }
}

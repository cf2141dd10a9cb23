//! Typing a name. The calculator has only capitals on its keys, so case, accents and other
//! alphabets are edits.

use core::str::Chars;

use super::action::{Action, Binding};
use super::keys::bind;
use crate::content::key;
use crate::input::{CalcKey, Key, Keyboard};
use crate::rules::{NAME_LENGTH, Name};
use crate::text::{capital, small};

pub const ERASE: Binding = bind(Action::Erase, Key::Backspace, CalcKey::Del, key::DO_ERASE);
pub const SWAP_CASE: Binding =
    bind(Action::SwapCase, Key::Function(1), CalcKey::Function(1), key::DO_SWAP_CASE);
pub const ACCENT: Binding =
    bind(Action::Accent, Key::Function(2), CalcKey::Function(2), key::DO_ACCENT);

/// How names are typed in one language.
pub struct Speller<'a> {
    pub keyboard: Keyboard,
    /// The message `name-letters`: for each key, the small letters that it leads to in turn.
    pub groups: &'a str,
    pub is_turkic: bool,
    pub can_draw: &'a dyn Fn(char) -> bool,
}

impl Speller<'_> {
    /// Applies an editing action to `name`. Other actions do nothing.
    pub fn edit(&self, name: &mut Name, action: Action) {
        let is_capital = |letter| small(letter, self.is_turkic) != letter;
        let next = match action {
            Action::Type(' ') if name.is_empty() => None,
            Action::Type(key) if self.keyboard == Keyboard::Calculator => {
                let (key, begins_word) =
                    (key.to_ascii_lowercase(), name.is_empty() || name.ends_with([' ', '-', '\'']));
                Some(self.in_case(self.group_of(key).next().unwrap_or(key), begins_word))
            }
            Action::Type(character) => Some(character),
            Action::SwapCase => name.pop().map(|letter| self.in_case(letter, !is_capital(letter))),
            Action::Accent => name.pop().map(|letter| {
                let plain = small(letter, self.is_turkic);
                let next = self.group_of(plain).skip_while(|&it| it != plain).nth(1);
                let next = next.or(self.group_of(plain).next()).unwrap_or(plain);
                self.in_case(next, is_capital(letter))
            }),
            Action::Erase => name.pop().and(None),
            _ => None,
        };
        if let Some(character) = next.filter(|&character| (self.can_draw)(character))
            && name.chars().count() < NAME_LENGTH
        {
            name.push(character).ok();
        }
    }

    fn group_of(&self, letter: char) -> Chars<'_> {
        let mut groups = self.groups.split_ascii_whitespace();
        groups.find(|group| group.chars().any(|it| it == letter)).unwrap_or_default().chars()
    }

    /// A letter stays as it is unless it can be changed back, and drawn.
    fn in_case(&self, letter: char, is_upper: bool) -> char {
        let [there, back] = if is_upper { [capital, small] } else { [small, capital] };
        let changed = there(letter, self.is_turkic);
        if back(changed, self.is_turkic) == letter && (self.can_draw)(changed) {
            changed
        } else {
            letter
        }
    }
}

/// Drops the spaces at the end.
pub fn tidy(name: &mut Name) {
    name.truncate(name.trim_ascii_end().len());
}

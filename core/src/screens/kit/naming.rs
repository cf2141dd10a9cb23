//! Typing a name. The calculator has only capitals on its keys, so case and accents are edits.

use super::action::{Action, Binding};
use super::keys::bind;
use crate::content::key;
use crate::gfx::font::Glyph;
use crate::input::{CalcKey, Key, Keyboard};
use crate::platform::Machine;
use crate::rules::{NAME_LENGTH, Name};

pub const ERASE: Binding = bind(Action::Erase, Key::Backspace, CalcKey::Del, key::DO_ERASE);
pub const SWAP_CASE: Binding =
    bind(Action::SwapCase, Key::Function(1), CalcKey::Function(1), key::DO_SWAP_CASE);
pub const ACCENT: Binding =
    bind(Action::Accent, Key::Function(2), CalcKey::Function(2), key::DO_ACCENT);

/// Each letter leads to the one after its first appearance.
const ACCENTS: &str = "aàâæacçceéèêëeiîïioôœouùûüuyÿyAÀÂÆACÇCEÉÈÊËEIÎÏIOÔŒOUÙÛÜUYŸY";

/// Applies an editing action to `name`. Other actions do nothing.
pub fn edit(name: &mut Name, action: Action, machine: Machine) {
    let next = match action {
        Action::Type(' ') if name.is_empty() => None,
        Action::Type(letter) if machine.keyboard == Keyboard::Calculator => {
            let begins_word = name.is_empty() || name.ends_with([' ', '-', '\'']);
            Some(if begins_word { letter } else { letter.to_ascii_lowercase() })
        }
        Action::Type(character) => Some(character),
        Action::SwapCase => name.pop().map(swap_case),
        Action::Accent => name.pop().map(|letter| {
            ACCENTS.chars().skip_while(|&other| other != letter).nth(1).unwrap_or(letter)
        }),
        Action::Erase => name.pop().and(None),
        _ => None,
    };
    if let Some(character) = next.filter(|&character| Glyph::has(character))
        && name.chars().count() < NAME_LENGTH
    {
        name.push(character).ok();
    }
}

/// Drops the spaces at the end.
pub fn tidy(name: &mut Name) {
    name.truncate(name.trim_ascii_end().len());
}

/// Covers the font alone, because Unicode's tables would not fit the calculator's RAM.
fn swap_case(letter: char) -> char {
    match letter {
        'œ' => 'Œ',
        'Œ' => 'œ',
        'ÿ' => 'Ÿ',
        'Ÿ' => 'ÿ',
        '×' | '÷' | 'ß' => letter,
        'A'..='Z' | 'a'..='z' | 'À'..='þ' => char::from(letter as u8 ^ 0x20),
        _ => letter,
    }
}

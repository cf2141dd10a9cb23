//! Turns the string of a `text` line into key presses.

use crate::CalculatorKey::{self, *};
use crate::{DesktopKey, KeyName, Keyboard};

/// The keys that bear A to Z.
#[rustfmt::skip]
const LETTERS: [CalculatorKey; 26] = [
    Xot, Log, Ln, Sin, Cos, Tan,
    Frac, Sd, LParen, RParen, Comma, Sto,
    Digit(7), Digit(8), Digit(9),
    Digit(4), Digit(5), Digit(6), Times, Divide,
    Digit(1), Digit(2), Digit(3), Plus, Minus,
    Digit(0),
];
const SWAP_CASE: CalculatorKey = Function(1);
const NEXT_ACCENT: CalculatorKey = Function(2);
const ACCENT_CYCLES: [&str; 7] = ["aàâæ", "cç", "eéèêë", "iîï", "oôœ", "uùûü", "yÿ"];

impl CalculatorKey {
    /// The key that has this letter printed above it.
    pub fn bearing(letter: char) -> Option<Self> {
        let index = letter.to_digit(36)?.checked_sub(10)?;
        Some(LETTERS[index as usize])
    }
}

/// The presses that type `text` into an empty field, or the first character that no key gives.
pub(crate) fn presses(text: &str, keyboard: Keyboard) -> Result<Vec<KeyName>, char> {
    if let Some(control) = text.chars().find(|character| character.is_control()) {
        return Err(control);
    }
    Ok(match keyboard {
        Keyboard::Desktop => text.chars().map(DesktopKey::Char).map(KeyName::Desktop).collect(),
        Keyboard::Calculator => on_calculator(text)?.into_iter().map(KeyName::Calculator).collect(),
    })
}

fn on_calculator(text: &str) -> Result<Vec<CalculatorKey>, char> {
    let mut keys = Vec::new();
    // The game's name editor capitalises the first letter of each word, and only that one.
    let mut starts_word = true;
    for character in text.chars() {
        let separator = match character {
            ' ' => Some(Dot),
            '\'' | '’' => Some(Exp),
            '-' => Some(Neg),
            _ => None,
        };
        if let Some(key) = separator {
            keys.push(key);
        } else if character.is_ascii_digit() {
            keys.push(Digit(character as u8 - b'0'));
        } else {
            let (letter, accent) = split_accent(character);
            keys.push(CalculatorKey::bearing(letter).ok_or(character)?);
            keys.extend(std::iter::repeat_n(NEXT_ACCENT, accent));
            if character.is_uppercase() != starts_word {
                keys.push(SWAP_CASE);
            }
        }
        starts_word = separator.is_some();
    }
    Ok(keys)
}

/// The bare letter, and how far along its cycle of accents `character` is.
fn split_accent(character: char) -> (char, usize) {
    let find = |cycle: &&str| {
        let accent = cycle.chars().position(|known| character.to_lowercase().eq([known]))?;
        Some((cycle.chars().next()?, accent))
    };
    ACCENT_CYCLES.iter().find_map(find).unwrap_or((character, 0))
}

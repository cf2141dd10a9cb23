//! Turns the string of a `text` line into key presses.

use caldoria_keys::CalcKey::{self, *};
use caldoria_keys::{Key, KeyName, Keyboard};

const SWAP_CASE: CalcKey = Function(1);
const NEXT_ACCENT: CalcKey = Function(2);
const ACCENT_CYCLES: [&str; 7] = ["aàâæ", "cç", "eéèêë", "iîï", "oôœ", "uùûü", "yÿ"];

/// The presses that type `text` into an empty field, or the first character that no key gives.
pub(crate) fn presses(text: &str, keyboard: Keyboard) -> Result<Vec<KeyName>, char> {
    if let Some(control) = text.chars().find(|character| character.is_control()) {
        return Err(control);
    }
    Ok(match keyboard {
        Keyboard::Desktop => text.chars().map(Key::Char).map(KeyName::Desktop).collect(),
        Keyboard::Calculator => on_calculator(text)?.into_iter().map(KeyName::Calculator).collect(),
    })
}

fn on_calculator(text: &str) -> Result<Vec<CalcKey>, char> {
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
            keys.push(CalcKey::bearing(letter).ok_or(character)?);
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

//! Reads a browser's key events as the game's keys, by the desktop's rules, and keeps the player's
//! choice of them.

use caldoria_core::{Glyph, Key, Keymap};
use caldoria_shell::{controls, stand_ins};

use crate::folder::Folder;

const KEYMAP: &str = "/keys";

/// `key` is what the layout makes of the key, and `code` is where it lies, as in a `KeyboardEvent`.
pub fn read(key: &str, code: &str, is_typing: bool) -> Option<Key> {
    let character = |text: &str| text.parse::<char>().ok();
    let place = |row: &str| code.strip_prefix(row).and_then(character);
    if let Some(digit) = place("Numpad") {
        return stand_ins::keypad(digit, is_typing);
    }
    let label = character(key).filter(|it| !it.is_control());
    if label.is_none()
        && let Some(named) = Key::from_name(key.trim_start_matches("Arrow"))
    {
        return Some(named);
    }
    if is_typing {
        return label.map(Key::Char);
    }
    // The top row gives digits even on AZERTY, and other scripts borrow the US layout's letters.
    let command = place("Digit")
        .or(label.filter(char::is_ascii))
        .or(place("Key").map(|letter| letter.to_ascii_lowercase()))
        .or(label.filter(|&it| Glyph::has(it)))
        .or((code == "Period").then_some('.'));
    command.map(Key::Char)
}

pub fn stored_keymap(folder: &Folder) -> Keymap {
    let mut keymap = Keymap::STANDARD;
    let lines = folder.text(KEYMAP).unwrap_or_default().lines();
    for (action, key) in lines.filter_map(|line| line.split_once(' ')) {
        // A later release may have had other actions.
        controls::choose(&mut keymap, action, key).ok();
    }
    keymap
}

pub fn store_keymap(folder: &mut Folder, keymap: &Keymap) {
    folder.put(KEYMAP, controls::choices(keymap).collect::<Vec<_>>().join("\n").as_bytes());
}

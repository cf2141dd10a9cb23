//! What a field takes of pasted text: never a character that would act as a command.

use alloc::string::String;
use alloc::vec::Vec;

use caldoria_core::{Glyph, Keyboard, TextField};
use unicode_normalization::UnicodeNormalization;

/// More than any field holds.
const MOST_CHARACTERS: usize = 64;
/// What people put between groups of digits.
const SEPARATORS: [char; 6] = [' ', ',', '.', '\'', '’', '_'];

/// The characters to type: the first line for a name, or the first number in that line.
pub fn for_field(text: &str, field: TextField, keyboard: Keyboard) -> Vec<char> {
    let line = text.trim_start().split(['\n', '\r']).next().unwrap_or_default();
    // This composes accents, and makes wide digits and no-break spaces plain.
    let line = line.nfkc().take(MOST_CHARACTERS).map(|it| if it == '\t' { ' ' } else { it });
    match field {
        TextField::Number => line
            .skip_while(|it| !it.is_ascii_digit())
            .take_while(|it| it.is_ascii_digit() || SEPARATORS.contains(it))
            .filter(char::is_ascii_digit)
            .collect(),
        TextField::Name => {
            // In a name, the calculator's digits type letters.
            let has_key = |it: char| keyboard == Keyboard::Desktop || !it.is_ascii_digit();
            // The game drops the letters that its language cannot draw.
            let name: String =
                line.filter(|&it| (Glyph::has(it) || it.is_alphabetic()) && has_key(it)).collect();
            name.trim().chars().collect()
        }
    }
}

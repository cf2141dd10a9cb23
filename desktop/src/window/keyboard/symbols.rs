//! What Shift makes of a key. SDL tells only through text input, which commands must do without.

use sdl2::keyboard::Scancode::{self, *};

/// A position, and what it gives on a US keyboard without and with Shift.
const US: [(Scancode, char, char); 11] = [
    (Grave, '`', '~'),
    (Minus, '-', '_'),
    (Equals, '=', '+'),
    (LeftBracket, '[', '{'),
    (RightBracket, ']', '}'),
    (Backslash, '\\', '|'),
    (Semicolon, ';', ':'),
    (Apostrophe, '\'', '"'),
    (Comma, ',', '<'),
    (Period, '.', '>'),
    (Slash, '/', '?'),
];

/// Other layouts, each known by the label at a position.
const OTHERS: [(Scancode, char, char); 11] = [
    // AZERTY
    (M, ',', '?'),
    (Comma, ';', '.'),
    (Period, ':', '/'),
    (NonUsBackslash, '<', '>'),
    // German; Spanish and Italian; Nordic
    (Minus, 'ß', '?'),
    (Minus, '\'', '?'),
    (Minus, '+', '?'),
    (Slash, '-', '_'),
    (RightBracket, '+', '*'),
    // Dvorak
    (LeftBracket, '/', '?'),
    (E, '.', '>'),
];

/// The symbol of a key that is not a letter or a digit. One that is unknown counts as the US key
/// in its place, so that it is at least a key of its own.
pub fn shifted(position: Scancode, label: Option<char>) -> Option<char> {
    let known = OTHERS.iter().find(|row| (row.0, Some(row.1)) == (position, label));
    known.or_else(|| US.iter().find(|row| row.0 == position)).map(|row| row.2)
}

/// What a US keyboard has at this position.
pub fn us(position: Scancode) -> Option<char> {
    US.iter().find(|row| row.0 == position).map(|row| row.1)
}

pub fn keypad(position: Scancode) -> Option<char> {
    Some(match position {
        KpPlus => '+',
        KpMinus => '-',
        KpMultiply => '*',
        KpDivide => '/',
        KpPeriod => '.',
        _ => return None,
    })
}

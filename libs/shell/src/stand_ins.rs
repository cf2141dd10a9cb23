//! Keys that stand in for others: the keypad for the arrows, and a PC's keys for the calculator's.

use caldoria_core::{CalcKey, Input, Key};

/// The one key that the calculator does not get, so that a shell may have a use for it.
pub const SHELL_KEY: Key = Key::Function(12);

/// What [`input_for`] does, for the player.
pub const CALCULATOR_HELP: &str = "\
PC key            Calculator key
arrows, keypad    arrows
Enter             EXE
Escape            EXIT
Backspace         DEL
Tab               OPTN
F1 to F6          F1 to F6
F9, F10, F11      VARS, SQUARE, POWER
0 to 9            0 to 9
A to Z            the key that bears the letter
Space, ', -       DOT, EXP, NEG";

/// A digit of the keypad walks or waits, unless a name or number is being typed.
pub fn keypad(digit: char, is_typing: bool) -> Option<Key> {
    match digit {
        _ if is_typing => Some(Key::Char(digit)),
        '8' => Some(Key::Up),
        '2' => Some(Key::Down),
        '4' => Some(Key::Left),
        '6' => Some(Key::Right),
        '5' => Some(Key::Char('.')),
        _ => None,
    }
}

/// What a PC's key is to a game that plays as the calculator.
pub fn input_for(key: Key) -> Option<Input> {
    if key == SHELL_KEY { Some(Input::Key(key)) } else { calculator_key(key).map(Input::Calc) }
}

/// SHIFT, ALPHA, AC and MENU have no stand-in: they belong to the calculator, not to the game.
fn calculator_key(key: Key) -> Option<CalcKey> {
    Some(match key {
        Key::Up => CalcKey::Up,
        Key::Down => CalcKey::Down,
        Key::Left => CalcKey::Left,
        Key::Right => CalcKey::Right,
        Key::Enter => CalcKey::Exe,
        Key::Escape => CalcKey::Exit,
        Key::Backspace => CalcKey::Del,
        Key::Tab => CalcKey::Optn,
        Key::Function(number @ 1..=6) => CalcKey::Function(number),
        Key::Function(9) => CalcKey::Vars,
        Key::Function(10) => CalcKey::Square,
        Key::Function(11) => CalcKey::Power,
        Key::Function(_) => return None,
        Key::Char(digit @ '0'..='9') => CalcKey::Digit(digit as u8 - b'0'),
        Key::Char(letter) => CalcKey::bearing(letter)?,
    })
}

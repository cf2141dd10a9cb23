//! Stands the PC's keys in for the calculator's.

use caldoria_core::{CalcKey, Key};

pub const HELP: &str = "\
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

/// SHIFT, ALPHA, AC and MENU have no stand-in: they belong to the calculator, not to the game.
pub fn key_for(key: Key) -> Option<CalcKey> {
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
        Key::Char(' ') => CalcKey::Dot,
        Key::Char('\'') => CalcKey::Exp,
        Key::Char('-') => CalcKey::Neg,
        Key::Char(letter) => CalcKey::bearing(letter)?,
    })
}

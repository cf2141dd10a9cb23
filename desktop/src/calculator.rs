//! Stands the PC's keys in for the calculator's.

use caldoria_script::{CalculatorKey, DesktopKey};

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
pub fn key_for(key: DesktopKey) -> Option<CalculatorKey> {
    Some(match key {
        DesktopKey::Up => CalculatorKey::Up,
        DesktopKey::Down => CalculatorKey::Down,
        DesktopKey::Left => CalculatorKey::Left,
        DesktopKey::Right => CalculatorKey::Right,
        DesktopKey::Enter => CalculatorKey::Exe,
        DesktopKey::Escape => CalculatorKey::Exit,
        DesktopKey::Backspace => CalculatorKey::Del,
        DesktopKey::Tab => CalculatorKey::Optn,
        DesktopKey::Function(number @ 1..=6) => CalculatorKey::Function(number),
        DesktopKey::Function(9) => CalculatorKey::Vars,
        DesktopKey::Function(10) => CalculatorKey::Square,
        DesktopKey::Function(11) => CalculatorKey::Power,
        DesktopKey::Function(_) => return None,
        DesktopKey::Char(digit @ '0'..='9') => CalculatorKey::Digit(digit as u8 - b'0'),
        DesktopKey::Char(' ') => CalculatorKey::Dot,
        DesktopKey::Char('\'') => CalculatorKey::Exp,
        DesktopKey::Char('-') => CalculatorKey::Neg,
        DesktopKey::Char(letter) => CalculatorKey::bearing(letter)?,
    })
}

//! Keys that mean the same on the desktop and on the calculator.

use caldoria_core::{CalcKey, Key};

pub type Keys = (Key, CalcKey);

pub const CONFIRM: Keys = (Key::Enter, CalcKey::Exe);
pub const BACK: Keys = (Key::Escape, CalcKey::Exit);
pub const ERASE: Keys = (Key::Backspace, CalcKey::Del);
pub const UP: Keys = (Key::Up, CalcKey::Up);
pub const RIGHT: Keys = (Key::Right, CalcKey::Right);
pub const DOWN: Keys = (Key::Down, CalcKey::Down);
pub const LEFT: Keys = (Key::Left, CalcKey::Left);
/// In the order of `Direction::ALL`.
pub const ARROWS: [Keys; 4] = [UP, RIGHT, DOWN, LEFT];

pub const SAVE: Keys = (Key::Char('s'), CalcKey::Function(5));
pub const QUICKSAVE: Keys = (Key::Function(5), CalcKey::Sto);
pub const WORLD_MAP: Keys = (Key::Char('m'), CalcKey::Vars);
pub const TRAVEL: Keys = (Key::Char('t'), CalcKey::Square);
pub const EXPLORE: Keys = (Key::Char('e'), CalcKey::Power);
pub const RUN: Keys = (Key::Char('g'), CalcKey::Times);
pub const REST: Keys = (Key::Char('r'), CalcKey::Minus);
pub const WAIT: Keys = (Key::Char('.'), CalcKey::Dot);

pub fn digit(digit: u8) -> Keys {
    (Key::Char(char::from(b'0' + digit)), CalcKey::Digit(digit))
}

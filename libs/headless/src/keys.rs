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

// On the map.
pub const PACK: Keys = (Key::Char('i'), CalcKey::Function(1));
pub const CRAFT: Keys = (Key::Char('c'), CalcKey::Function(2));
pub const QUESTS: Keys = (Key::Char('q'), CalcKey::Function(3));
pub const HERO: Keys = (Key::Tab, CalcKey::Function(4));
pub const SAVE: Keys = (Key::Char('s'), CalcKey::Function(5));
pub const HELP: Keys = (Key::Char('h'), CalcKey::Function(6));
pub const QUICKSAVE: Keys = (Key::Function(5), CalcKey::Sto);
pub const WORLD_MAP: Keys = (Key::Char('m'), CalcKey::Vars);
pub const ALL_ACTIONS: Keys = (Key::Char('o'), CalcKey::Optn);
pub const TRAVEL: Keys = (Key::Char('t'), CalcKey::Square);
pub const EXPLORE: Keys = (Key::Char('e'), CalcKey::Power);
pub const RUN: Keys = (Key::Char('g'), CalcKey::Times);
pub const WAY_OUT: Keys = (Key::Char('<'), CalcKey::LParen);
pub const REST: Keys = (Key::Char('r'), CalcKey::Minus);
pub const WAIT: Keys = (Key::Char('.'), CalcKey::Dot);
pub const LOOK: Keys = (Key::Char('x'), CalcKey::Xot);
pub const BESTIARY: Keys = (Key::Char('b'), CalcKey::Log);
pub const JOURNAL: Keys = (Key::Char('n'), CalcKey::Ln);
pub const HISTORY: Keys = (Key::Char('p'), CalcKey::Sin);
pub const SPELLS: Keys = (Key::Char('v'), CalcKey::Cos);
pub const FISH: Keys = (Key::Char('f'), CalcKey::Tan);
pub const DRAW: Keys = (Key::Char('w'), CalcKey::Frac);

// In a fight.
pub const ATTACK: Keys = (Key::Char('a'), CalcKey::Function(1));
pub const MAGIC: Keys = (Key::Char('m'), CalcKey::Function(2));
pub const SKILL: Keys = (Key::Char('s'), CalcKey::Function(3));
pub const ITEM: Keys = (Key::Char('i'), CalcKey::Function(4));
pub const FLEE: Keys = (Key::Char('r'), CalcKey::Function(5));
pub const GUARD: Keys = (Key::Char('g'), CalcKey::Function(6));

pub fn digit(digit: u8) -> Keys {
    (Key::Char(char::from(b'0' + digit)), CalcKey::Digit(digit))
}

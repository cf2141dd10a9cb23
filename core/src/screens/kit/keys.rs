//! The bindings that several screens share, and how keys are shown.

use super::action::{Action, Binding};
use crate::content::{Colour, TextKey, key};
use crate::geometry::Direction;
use crate::gfx::Pen;
use crate::input::{CalcKey, Key, Keyboard};
use crate::platform::Machine;

pub const fn bind(action: Action, desktop: Key, calculator: CalcKey, label: TextKey) -> Binding {
    Binding { action, desktop, calculator, label }
}

/// A letter on the desktop, and a function key on the calculator.
pub const fn shortcut(action: Action, letter: char, function: u8, label: TextKey) -> Binding {
    bind(action, Key::Char(letter), CalcKey::Function(function), label)
}

pub const fn confirm(label: TextKey) -> Binding {
    bind(Action::Confirm, Key::Enter, CalcKey::Exe, label)
}

pub const fn back(label: TextKey) -> Binding {
    bind(Action::Back, Key::Escape, CalcKey::Exit, label)
}

/// Stands for both Up and Down.
pub const fn up_down(label: TextKey) -> Binding {
    bind(Action::Go(Direction::North), Key::Up, CalcKey::Up, label)
}

/// Stands for both Left and Right.
pub const fn left_right(label: TextKey) -> Binding {
    bind(Action::Go(Direction::East), Key::Right, CalcKey::Right, label)
}

/// Stands for all four arrows.
pub const fn arrows(label: TextKey) -> Binding {
    bind(Action::Go(Direction::South), Key::Down, CalcKey::Down, label)
}

pub const BACK: Binding = back(key::DO_BACK);
pub const SELECT: Binding = up_down(key::DO_SELECT);
pub const CONTINUE: Binding = confirm(key::DO_CONTINUE);
pub const MENU_KEYS: &[Binding] = &[SELECT, confirm(key::DO_CONFIRM), BACK];

impl Binding {
    /// Writes the key's name, as it is printed on this machine's keyboard.
    pub fn write_key(&self, machine: Machine, pen: &mut Pen) {
        pen.ink(Colour::Gold);
        match machine.keyboard {
            Keyboard::Desktop => match self.desktop {
                Key::Up => pen.write("↑↓"),
                Key::Down => pen.write("←↑↓→"),
                Key::Left | Key::Right => pen.write("←→"),
                Key::Enter => pen.say(key::KEY_ENTER),
                Key::Escape => pen.say(key::KEY_ESCAPE),
                Key::Tab => pen.say(key::KEY_TAB),
                Key::Backspace => pen.say(key::KEY_BACKSPACE),
                Key::Function(number) => pen.write("F").number(number),
                Key::Char(' ') => pen.say(key::KEY_SPACE),
                Key::Char(character) => pen.symbol(character.to_ascii_uppercase()),
            },
            Keyboard::Calculator => match self.calculator {
                CalcKey::Function(number) => pen.write("F").number(number),
                CalcKey::Digit(digit) => pen.number(digit),
                key => pen.write(legend(key)),
            },
        };
    }
}

/// Whether a key is shown as a word.
pub fn is_named(key: Key) -> bool {
    !matches!(key, Key::Char('!'..) | Key::Function(..=9))
}

fn legend(key: CalcKey) -> &'static str {
    match key {
        CalcKey::Up => "↑↓",
        CalcKey::Down => "←↑↓→",
        CalcKey::Left | CalcKey::Right => "←→",
        CalcKey::Exe => "EXE",
        CalcKey::Exit => "EXIT",
        CalcKey::Del => "DEL",
        CalcKey::Optn => "OPTN",
        CalcKey::Vars => "VARS",
        CalcKey::Xot => "X,θ,T",
        CalcKey::Log => "log",
        CalcKey::Ln => "ln",
        CalcKey::Sin => "sin",
        CalcKey::Cos => "cos",
        CalcKey::Tan => "tan",
        CalcKey::Frac => "a b/c",
        CalcKey::Square => "x²",
        CalcKey::Power => "^",
        CalcKey::Times => "×",
        CalcKey::Minus => "-",
        CalcKey::LParen => "(",
        CalcKey::Dot => ".",
        CalcKey::Sto => "→",
        _ => "?",
    }
}

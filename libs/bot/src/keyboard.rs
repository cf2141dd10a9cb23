//! The keys that the bot uses on each machine, and the record of those it has pressed.

use caldoria_core::geometry::Direction;
use caldoria_core::{App, Machine};
use caldoria_script::{CalculatorKey, DesktopKey, KeyName};

use crate::Console;

/// A key that means the same on both machines.
#[derive(Clone, Copy)]
pub struct Button(DesktopKey, CalculatorKey);

impl Button {
    pub const CONFIRM: Self = Self(DesktopKey::Enter, CalculatorKey::Exe);
    pub const BACK: Self = Self(DesktopKey::Escape, CalculatorKey::Exit);
    pub const ERASE: Self = Self(DesktopKey::Backspace, CalculatorKey::Del);
    pub const DRAW: Self = Self(DesktopKey::Char('w'), CalculatorKey::Frac);
    pub const FISH: Self = Self(DesktopKey::Char('f'), CalculatorKey::Tan);
    pub const WAIT: Self = Self(DesktopKey::Char('.'), CalculatorKey::Dot);
    pub const PACK: Self = Self::shortcut('i', 1);
    pub const CRAFT: Self = Self::shortcut('c', 2);
    pub const ATTACK: Self = Self::shortcut('a', 1);
    pub const MAGIC: Self = Self::shortcut('m', 2);
    pub const SKILL: Self = Self::shortcut('s', 3);
    pub const RUN: Self = Self::shortcut('r', 5);
    pub const GUARD: Self = Self::shortcut('g', 6);
    pub const SPELLS: Self = Self(DesktopKey::Char('v'), CalculatorKey::Cos);

    const fn shortcut(letter: char, function: u8) -> Self {
        Self(DesktopKey::Char(letter), CalculatorKey::Function(function))
    }

    pub fn on(self, machine: Machine) -> KeyName {
        match machine {
            Machine::Desktop => KeyName::Desktop(self.0),
            Machine::Calculator => KeyName::Calculator(self.1),
        }
    }

    pub const fn digit(digit: u8) -> Self {
        Self(DesktopKey::Char((b'0' + digit) as char), CalculatorKey::Digit(digit))
    }

    pub const fn arrow(direction: Direction) -> Self {
        match direction {
            Direction::North => Self(DesktopKey::Up, CalculatorKey::Up),
            Direction::East => Self(DesktopKey::Right, CalculatorKey::Right),
            Direction::South => Self(DesktopKey::Down, CalculatorKey::Down),
            Direction::West => Self(DesktopKey::Left, CalculatorKey::Left),
        }
    }
}

pub struct Keyboard<'a> {
    console: &'a mut dyn Console,
    pub machine: Machine,
    pub pressed: Vec<KeyName>,
}

impl<'a> Keyboard<'a> {
    pub fn new(console: &'a mut dyn Console, machine: Machine) -> Self {
        Self { console, machine, pressed: Vec::new() }
    }

    pub fn app(&self) -> &App {
        self.console.app()
    }

    pub fn screen(&self) -> &'static str {
        self.app().screen_name().unwrap_or_default()
    }

    pub fn press_key(&mut self, key: KeyName) {
        self.pressed.push(key);
        self.console.press(key);
    }

    pub fn press(&mut self, button: Button) {
        self.press_key(button.on(self.machine));
    }

    /// A key that a replay will not need.
    pub fn press_unrecorded(&mut self, button: Button) {
        self.console.press(button.on(self.machine));
    }

    /// Moves the cursor of a list that wraps round, by the shorter way.
    pub fn steer(&mut self, forwards: Direction, from: usize, to: usize, length: usize) {
        let ahead = (to + length - from) % length;
        let (way, count) = if ahead * 2 <= length {
            (forwards, ahead)
        } else {
            (forwards.opposite(), length - ahead)
        };
        (0..count).for_each(|_| self.press(Button::arrow(way)));
    }
}

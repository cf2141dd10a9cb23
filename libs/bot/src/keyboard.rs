//! The keys that the bot uses on each machine, and the record of those it has pressed.

use caldoria_core::geometry::Direction;
use caldoria_core::{App, CalcKey, Key, KeyName, Machine};

use crate::Console;

/// A key that means the same on both machines.
#[derive(Clone, Copy)]
pub struct Button(Key, CalcKey);

impl Button {
    pub const CONFIRM: Self = Self(Key::Enter, CalcKey::Exe);
    pub const BACK: Self = Self(Key::Escape, CalcKey::Exit);
    pub const ERASE: Self = Self(Key::Backspace, CalcKey::Del);
    pub const DRAW: Self = Self(Key::Char('w'), CalcKey::Frac);
    pub const FISH: Self = Self(Key::Char('f'), CalcKey::Tan);
    pub const WAIT: Self = Self(Key::Char('.'), CalcKey::Dot);
    pub const HERO: Self = Self(Key::Tab, CalcKey::Function(4));
    pub const HERO_IN_FIGHT: Self = Self(Key::Tab, CalcKey::Vars);
    pub const PACK: Self = Self::shortcut('i', 1);
    pub const CRAFT: Self = Self::shortcut('c', 2);
    pub const ATTACK: Self = Self::shortcut('a', 1);
    pub const MAGIC: Self = Self::shortcut('m', 2);
    pub const SKILL: Self = Self::shortcut('s', 3);
    pub const RUN: Self = Self::shortcut('r', 5);
    pub const GUARD: Self = Self::shortcut('g', 6);
    pub const SPELLS: Self = Self(Key::Char('v'), CalcKey::Cos);

    const fn shortcut(letter: char, function: u8) -> Self {
        Self(Key::Char(letter), CalcKey::Function(function))
    }

    pub fn on(self, machine: Machine) -> KeyName {
        match machine.keyboard {
            caldoria_core::Keyboard::Desktop => KeyName::Desktop(self.0),
            caldoria_core::Keyboard::Calculator => KeyName::Calculator(self.1),
        }
    }

    pub const fn digit(digit: u8) -> Self {
        Self(Key::Char((b'0' + digit) as char), CalcKey::Digit(digit))
    }

    pub const fn arrow(direction: Direction) -> Self {
        match direction {
            Direction::North => Self(Key::Up, CalcKey::Up),
            Direction::East => Self(Key::Right, CalcKey::Right),
            Direction::South => Self(Key::Down, CalcKey::Down),
            Direction::West => Self(Key::Left, CalcKey::Left),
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

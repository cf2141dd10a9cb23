//! From the first screen to a new game: every field is set, and the world number typed.

use std::fmt;

use caldoria_core::content::{Class, Difficulty, Gender, WorldKind, WorldSize};
use caldoria_core::geometry::Direction;
use caldoria_core::rules::{Mode, Setup};
use caldoria_core::{KeyName, Machine};
use caldoria_script::Command;

use crate::keyboard::{Button, Keyboard};

const DOWN: Button = Button::arrow(Direction::South);

/// The machine's keys cannot type this name.
#[derive(Debug)]
pub struct Untypable(String);

impl fmt::Display for Untypable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "the name {:?} cannot be typed on this keyboard", self.0)
    }
}

impl std::error::Error for Untypable {}

pub fn create(keyboard: &mut Keyboard, setup: &Setup) -> Result<(), Untypable> {
    let name = spelling(&setup.name, keyboard.machine).ok_or(Untypable(setup.name.to_string()))?;
    if keyboard.machine == Machine::Calculator {
        // A replay may or may not be asked its language. This answers, and the title ignores it.
        keyboard.press(Button::BACK);
    }
    let offered = Setup::new(0);
    if let Mode::Descent(rank) = setup.mode {
        open_from_title(keyboard, 1);
        choose(keyboard, Class::ALL, offered.class, setup.class);
        // A rank that is typed need not be open.
        type_number(keyboard, rank as u32);
        type_number(keyboard, setup.seed);
        choose(keyboard, &[Gender::Male, Gender::Female], offered.gender, setup.gender);
        name.into_iter().for_each(|key| keyboard.press_key(key));
        keyboard.press(DOWN);
        keyboard.press(Button::CONFIRM);
        return Ok(());
    }
    open_from_title(keyboard, 0);
    choose(keyboard, &[Gender::Male, Gender::Female], offered.gender, setup.gender);
    name.into_iter().for_each(|key| keyboard.press_key(key));
    keyboard.press(DOWN);
    choose(keyboard, Class::ALL, offered.class, setup.class);
    choose(keyboard, Difficulty::ALL, offered.difficulty, setup.difficulty);
    choose(keyboard, &WorldKind::ALL, offered.world, setup.world);
    choose(keyboard, &WorldSize::ALL, offered.size, setup.size);
    type_number(keyboard, setup.seed);
    choose(keyboard, &[false, true], offered.one_life, setup.one_life);
    keyboard.press(Button::CONFIRM);
    Ok(())
}

/// Fills the field under the cursor, and moves to the next.
fn type_number(keyboard: &mut Keyboard, number: u32) {
    for digit in number.to_string().bytes() {
        keyboard.press(Button::digit(digit - b'0'));
    }
    keyboard.press(DOWN);
}

/// `row` counts from New Game, which comes first unless there is a save to continue.
fn open_from_title(keyboard: &mut Keyboard, row: usize) {
    if keyboard.app().has_save() {
        keyboard.press_unrecorded(DOWN);
    }
    (0..row).for_each(|_| keyboard.press(DOWN));
    keyboard.press(Button::CONFIRM);
}

/// Sets the field under the cursor, and moves to the next.
fn choose<T: PartialEq>(keyboard: &mut Keyboard, values: &[T], offered: T, wanted: T) {
    let index = |value: T| values.iter().position(|other| *other == value).unwrap_or_default();
    keyboard.steer(Direction::East, index(offered), index(wanted), values.len());
    keyboard.press(DOWN);
}

fn spelling(name: &str, machine: Machine) -> Option<Vec<KeyName>> {
    if machine == Machine::Desktop {
        return Some(name.chars().map(caldoria_core::Key::Char).map(KeyName::Desktop).collect());
    }
    // In a name, the calculator's digit keys type the letters above them.
    if name.contains(|character: char| character.is_ascii_digit() || character == '"') {
        return None;
    }
    let lines =
        caldoria_script::parse(&format!("text \"{name}\""), caldoria_core::Keyboard::Calculator)
            .ok()?;
    let key = |command| if let Command::Key(key, _) = command { Some(key) } else { None };
    lines.into_iter().map(|line| key(line.command)).collect()
}

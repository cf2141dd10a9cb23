//! What a key or a click means, whichever machine it came from.

use crate::content::TextKey;
use crate::geometry::{Direction, Pos};
use crate::input::{CalcKey, Input, Key};
use crate::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    Confirm,
    Back,
    Digit(u8),
    /// A click on this row of a list.
    Choose(u8),
    /// A right click on this cell of the screen.
    Inspect(Pos),
    Type(char),
    Erase,
    SwapCase,
    Accent,
    Fight(Move),
    Pack,
    Drop,
    Craft,
    Quests,
    Hero,
    Fish,
    AllActions,
    WorldMap,
    Travel,
    Explore,
    Run,
    Rest,
    Wait,
    Next,
    /// A click on a cell that is no button.
    Click(Pos),
    Save,
    QuickSave,
    Help,
}

/// A key of a screen, on each machine. The same value makes it work and shows it to the player.
#[derive(Clone, Copy)]
pub struct Binding {
    pub action: Action,
    pub desktop: Key,
    pub calculator: CalcKey,
    pub label: TextKey,
}

/// What a screen wants typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typing {
    Nothing,
    Letters,
    Digits,
}

impl Action {
    pub fn of(input: Input, bindings: &[Binding], typing: Typing) -> Option<Self> {
        let typed = match (input, typing) {
            (Input::Key(Key::Char(character)), Typing::Letters) => Some(character),
            (Input::Calc(key), Typing::Letters) => key.letter(),
            _ => None,
        };
        let is_pressed = |binding: &&Binding| match input {
            Input::Key(Key::Char(character)) => {
                binding.desktop == Key::Char(character.to_ascii_lowercase())
            }
            Input::Key(key) => binding.desktop == key,
            Input::Calc(key) => binding.calculator == key,
            _ => false,
        };
        let bound = || bindings.iter().find(is_pressed).map(|binding| binding.action);
        typed.map(Self::Type).or_else(bound).or_else(|| Self::on_any_screen(input))
    }

    fn on_any_screen(input: Input) -> Option<Self> {
        use Input::{Calc, Key as Desktop};
        Some(match input {
            Desktop(Key::Up) | Calc(CalcKey::Up) => Self::Go(Direction::North),
            Desktop(Key::Down) | Calc(CalcKey::Down) => Self::Go(Direction::South),
            Desktop(Key::Left) | Calc(CalcKey::Left) => Self::Go(Direction::West),
            Desktop(Key::Right) | Calc(CalcKey::Right) => Self::Go(Direction::East),
            Desktop(Key::Enter | Key::Char(' ')) | Calc(CalcKey::Exe) => Self::Confirm,
            Desktop(Key::Escape) | Calc(CalcKey::Exit) => Self::Back,
            Desktop(Key::Backspace) | Calc(CalcKey::Del) => Self::Erase,
            Desktop(Key::Char(digit @ '0'..='9')) => Self::Digit(digit as u8 - b'0'),
            Calc(CalcKey::Digit(digit @ 0..=9)) => Self::Digit(digit),
            Input::Inspect { column, row } => Self::Inspect(Pos::new(column.into(), row.into())),
            Input::Click { column, row } => Self::Click(Pos::new(column.into(), row.into())),
            _ => return None,
        })
    }
}

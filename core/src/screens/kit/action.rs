//! What a key or a click means, whichever machine it came from.

use super::keymap::Keymap;
use crate::content::TextKey;
use crate::geometry::{Direction, Pos};
use crate::input::{Button, CalcKey, Input, Key};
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
    /// The key itself, for a screen that asks for any.
    Press(Key),
    PressCalc(CalcKey),
    Erase,
    SwapCase,
    Accent,
    Fight(Move),
    Inventory,
    Drop,
    Craft,
    Quests,
    Hero,
    Fish,
    Draw,
    Look,
    Bestiary,
    Journal,
    History,
    Spells,
    AllActions,
    WorldMap,
    Travel,
    Explore,
    WayOut,
    Run,
    Rest,
    Wait,
    Next,
    /// A click on a cell that is no button.
    Click(Pos),
    Save,
    QuickSave,
    Help,
    /// The key that was pressed last has been let go.
    Release,
    Undo,
    Restart,
    /// Take the number of the day.
    Today,
    /// Go back to the Descent that is under way.
    Resume,
}

/// A key of a screen, on each machine. The same value makes it work and shows it to the player.
#[derive(Clone, Copy, PartialEq)]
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
    /// Any key but Escape, as [`Action::Press`], or any of the calculator's.
    AnyKey,
}

impl Action {
    pub fn typed(input: Input, typing: Typing) -> Option<Self> {
        match (input, typing) {
            (Input::Key(Key::Char(character)), Typing::Letters) => Some(Self::Type(character)),
            (Input::Calc(key), Typing::Letters) => key.letter().map(Self::Type),
            (Input::Key(key), Typing::AnyKey) if key != Key::Escape => Some(Self::Press(key)),
            (Input::Calc(key), Typing::AnyKey) => Some(Self::PressCalc(key)),
            _ => None,
        }
    }

    pub fn bound(input: Input, bindings: &[Binding], keymap: &Keymap) -> Option<Self> {
        let is_pressed = |binding: &&Binding| match input {
            Input::Key(key) => keymap.key_of(binding) == key.in_lower_case(),
            Input::Calc(key) => binding.calculator == key,
            _ => false,
        };
        bindings.iter().find(is_pressed).map(|binding| binding.action)
    }

    pub fn on_any_screen(input: Input) -> Option<Self> {
        use Input::{Calc, Key as Desktop, Pad};
        Some(match input {
            Desktop(Key::Up) | Calc(CalcKey::Up) | Pad(Button::Up) => Self::Go(Direction::North),
            Desktop(Key::Down) | Calc(CalcKey::Down) | Pad(Button::Down) => {
                Self::Go(Direction::South)
            }
            Desktop(Key::Left) | Calc(CalcKey::Left) | Pad(Button::Left) => {
                Self::Go(Direction::West)
            }
            Desktop(Key::Right) | Calc(CalcKey::Right) | Pad(Button::Right) => {
                Self::Go(Direction::East)
            }
            Desktop(Key::Enter | Key::Char(' ')) | Calc(CalcKey::Exe) | Pad(Button::Confirm) => {
                Self::Confirm
            }
            Desktop(Key::Escape) | Calc(CalcKey::Exit) | Pad(Button::Back) => Self::Back,
            Pad(Button::Pack) => Self::Inventory,
            Desktop(Key::Backspace) | Calc(CalcKey::Del) => Self::Erase,
            Desktop(Key::Char(digit @ '0'..='9')) => Self::Digit(digit as u8 - b'0'),
            Calc(CalcKey::Digit(digit @ 0..=9)) => Self::Digit(digit),
            Input::Inspect { column, row } => Self::Inspect(Pos::new(column.into(), row.into())),
            Input::Click { column, row } => Self::Click(Pos::new(column.into(), row.into())),
            _ => return None,
        })
    }
}

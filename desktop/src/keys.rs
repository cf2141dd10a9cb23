//! Between the engine's keys and those that scripts, files and the window name.

use caldoria_core::{Button, Input, Key};
pub use caldoria_headless::input;
use caldoria_script::{CalculatorKey, DesktopKey, KeyName, PadButton};

/// The key that gives this input.
pub fn name(pressed: Input) -> Option<KeyName> {
    if let Input::Key(Key::Char(character)) = pressed {
        return Some(KeyName::Desktop(DesktopKey::Char(character)));
    }
    let desktop = DesktopKey::named().map(KeyName::Desktop);
    desktop.chain(CalculatorKey::all().map(KeyName::Calculator)).find(|&key| input(key) == pressed)
}

pub fn button(button: PadButton) -> Button {
    match button {
        PadButton::Up => Button::Up,
        PadButton::Down => Button::Down,
        PadButton::Left => Button::Left,
        PadButton::Right => Button::Right,
        PadButton::Confirm => Button::Confirm,
        PadButton::Back => Button::Back,
        PadButton::Pack => Button::Pack,
        PadButton::Actions => Button::Actions,
    }
}

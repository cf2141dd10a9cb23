//! Gamepads, and the touch controls that act as one.

use std::time::Duration;

use caldoria_core::screens::{Control, Scope};
use caldoria_core::{Button, Input};
use caldoria_shell::{Axis, Engine, Gamepad, controls};
use wasm_bindgen::JsCast;
use web_sys::{Event, GamepadButton, MouseEvent};

use super::Page;
use super::dom::{self, around, find, on, window};
use super::views::View;

/// A browser tells of no button, so a pad that is plugged in is read this often.
const READING: Duration = Duration::from_millis(16);
/// By their numbers in the standard layout, as on the desktop.
const BUTTONS: [(u32, Button); 10] = {
    use Button::*;
    [
        (0, Confirm),
        (1, Back),
        (2, Pack),
        (3, Actions),
        (8, Actions),
        (9, Back),
        (12, Up),
        (13, Down),
        (14, Left),
        (15, Right),
    ]
};

#[derive(Default)]
pub struct Pads {
    /// All the pads count as one.
    pub held: Gamepad,
    /// How far the wheel has turned since its last notch.
    pub wheel: f64,
    down: [bool; BUTTONS.len()],
    is_plugged_in: bool,
    touched: Option<Button>,
}

impl Pads {
    pub fn patience(&self) -> Option<Duration> {
        (self.is_plugged_in || self.touched.is_some()).then_some(READING)
    }
}

fn button_of(event: &Event) -> Option<Button> {
    let name = around(event, "[data-pad]")?.get_attribute("data-pad")?;
    Button::ALL.into_iter().find(|button| format!("{button:?}") == name)
}

pub fn listen() {
    on(&window(), "gamepadconnected", |page, _: &Event| page.pads.is_plugged_in = true);
    let play = find("#play");
    on(&play, "pointerdown", |page, event: &Event| {
        if let Some(button) = button_of(event) {
            page.pads.touched = Some(button);
            page.push(button);
        }
    });
    for end in ["pointerup", "pointercancel", "pointerout"] {
        on(&play, end, |page, event: &Event| {
            if let Some(button) = page.pads.touched.take_if(|it| button_of(event) == Some(*it)) {
                page.let_go(button);
            }
        });
    }
    on(&play, "contextmenu", |_, event: &Event| {
        around(event, ".pad").inspect(|_| event.prevent_default());
    });
    on(&play, "click", |page, event: &MouseEvent| {
        // A keyboard or a screen reader clicks with no pointer.
        if let Some(button) = button_of(event).filter(|_| event.detail() == 0) {
            page.push(button);
            page.let_go(button);
        }
        let name = around(event, "[data-command]").and_then(|it| it.get_attribute("data-command"));
        let is_named = |&it: &Control| it.scope == Scope::Map && Some(controls::name(it)) == name;
        if let Some(control) = Control::all().find(is_named) {
            page.tap(page.keymap.key(control));
        }
    });
}

impl Page {
    fn push(&mut self, button: Button) {
        self.pads.held.press(button, self.live.now());
        self.live.point(Input::Pad(button));
    }

    fn let_go(&mut self, button: Button) {
        self.pads.held.release(button);
        self.pads.held.take_released();
        self.live.release(Input::Pad(button));
    }

    /// The buttons that stand for the map's keys would type or mean something else elsewhere.
    pub fn offer_commands(&self) {
        let is_on_map = self.live.engine.app().screen_name() == Some("map");
        for button in dom::all(&find("#buttons"), "[data-command]") {
            button.toggle_attribute_with_force("disabled", !is_on_map).ok();
        }
    }

    pub fn read_pads(&mut self) {
        if self.pads.is_plugged_in {
            let all = window().navigator().get_gamepads().unwrap_or_default();
            let pads: Vec<web_sys::Gamepad> =
                all.iter().filter(|it| !it.is_null()).map(JsCast::unchecked_into).collect();
            self.pads.is_plugged_in = !pads.is_empty();
            let is_shown = matches!(self.view, View::Play | View::Translate);
            self.read_gamepads(if is_shown { &pads } else { &[] });
        }
        if self.pads.held.repeats(self.live.now()) {
            self.live.repeat();
        }
    }

    fn read_gamepads(&mut self, pads: &[web_sys::Gamepad]) {
        for (index, (number, button)) in BUTTONS.into_iter().enumerate() {
            let states = pads.iter().map(|pad| pad.buttons().get(number));
            let is_down = states
                .filter(|it| it.is_object())
                .any(|it| it.unchecked_ref::<GamepadButton>().pressed());
            match (std::mem::replace(&mut self.pads.down[index], is_down), is_down) {
                (false, true) => self.push(button),
                (true, false) => self.let_go(button),
                _ => {}
            }
        }
        for (number, axis) in [(0, Axis::Across), (1, Axis::Down)] {
            let tilts = pads.iter().filter_map(|pad| pad.axes().get(number).as_f64());
            let tilt = tilts
                .map(|it| (it * f64::from(i16::MAX)) as i16)
                .max_by_key(|it| it.unsigned_abs());
            let pressed = self.pads.held.tilt(axis, tilt.unwrap_or(0), self.live.now());
            if let Some(button) = self.pads.held.take_released() {
                self.live.release(Input::Pad(button));
            }
            pressed.into_iter().for_each(|button| self.live.point(Input::Pad(button)));
        }
    }
}

//! Gamepads, which may come and go.

use std::path::Path;
use std::time::Duration;

use caldoria_core::Button;
use caldoria_shell::{Axis, Gamepad};
use sdl2::controller::{Axis as PadAxis, Button as PadButton, GameController};
use sdl2::event::{Event, EventType};
use sdl2::{GameControllerSubsystem, Sdl, hint};

use super::devices;

/// SDL cannot sleep until a button is pressed, so a pad that is plugged in is read this often.
const READING: Duration = Duration::from_millis(10);
/// How long SDL may take to find a device that the kernel has announced.
const SEARCH: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct Gamepads {
    /// Nothing where SDL cannot use gamepads.
    system: Option<GameControllerSubsystem>,
    open: Vec<GameController>,
    /// All the pads count as one.
    pub held: Gamepad,
    search_ends: Option<Duration>,
}

impl Gamepads {
    /// Those plugged in now or later.
    pub fn find(sdl: &Sdl) -> Self {
        // Left to itself, SDL wakes every three seconds to look for one.
        hint::set("SDL_AUTO_UPDATE_JOYSTICKS", "0");
        if let Ok(sender) = sdl.event().map(|events| events.event_sender()) {
            // Should this fail, a new pad is still found at the next key.
            devices::watch(Path::new("/dev/input"), move || _ = sender.push_event(new_device()))
                .ok();
        }
        Self { system: sdl.game_controller().ok(), ..Self::default() }
    }

    /// Has SDL read the pads, and queue their events.
    pub fn poll(&self) {
        self.system.iter().for_each(GameControllerSubsystem::update);
    }

    /// The button that `event` presses.
    pub fn read(&mut self, event: &Event, now: Duration) -> Option<Button> {
        match *event {
            Event::ControllerButtonDown { button, .. } => {
                return meaning(button).inspect(|&button| self.held.press(button, now));
            }
            Event::ControllerAxisMotion { axis: PadAxis::LeftX, value, .. } => {
                return self.held.tilt(Axis::Across, value, now);
            }
            Event::ControllerAxisMotion { axis: PadAxis::LeftY, value, .. } => {
                return self.held.tilt(Axis::Down, value, now);
            }
            Event::ControllerButtonUp { button, .. } => self.held.release(meaning(button)?),
            // SDL also announces the pads that were there at the start.
            Event::ControllerDeviceAdded { which, .. } => {
                self.open.extend(self.system.as_ref().and_then(|system| system.open(which).ok()));
            }
            Event::ControllerDeviceRemoved { .. } => {
                self.open.retain(GameController::attached);
                self.held.unplug();
            }
            Event::User { .. } => self.search_ends = Some(now + SEARCH),
            Event::KeyDown { .. } => self.held.stop_repeating(),
            _ => {}
        }
        None
    }

    /// How long until the next [`Self::poll`]. With no pad about, that is never.
    pub fn patience(&self, now: Duration) -> Option<Duration> {
        let is_searching = self.search_ends.is_some_and(|end| now < end);
        (is_searching || !self.open.is_empty()).then_some(READING)
    }
}

fn new_device() -> Event {
    let (type_, nothing) = (EventType::User as u32, std::ptr::null_mut());
    Event::User { timestamp: 0, window_id: 0, type_, code: 0, data1: nothing, data2: nothing }
}

fn meaning(button: PadButton) -> Option<Button> {
    Some(match button {
        PadButton::DPadUp => Button::Up,
        PadButton::DPadDown => Button::Down,
        PadButton::DPadLeft => Button::Left,
        PadButton::DPadRight => Button::Right,
        PadButton::A => Button::Confirm,
        PadButton::B | PadButton::Start => Button::Back,
        PadButton::X => Button::Pack,
        PadButton::Y | PadButton::Back => Button::Actions,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_device_is_looked_for_a_while_and_then_no_more() {
        let (mut pads, start) = (Gamepads::default(), Duration::ZERO);
        assert_eq!(pads.patience(start), None);
        pads.read(&new_device(), start);
        assert_eq!([start, start + SEARCH].map(|now| pads.patience(now)), [Some(READING), None]);
    }
}

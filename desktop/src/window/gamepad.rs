//! Gamepads, which may come and go. The d-pad and the left stick repeat as a held key does.

use std::path::Path;
use std::time::{Duration, Instant};

use caldoria_core::Button;
use sdl2::controller::{Axis, Button as PadButton, GameController};
use sdl2::event::{Event, EventType};
use sdl2::{GameControllerSubsystem, Sdl, hint};

use super::devices;

const FIRST_REPEAT: Duration = Duration::from_millis(300);
const NEXT_REPEAT: Duration = Duration::from_millis(90);
/// SDL cannot sleep until a button is pressed, so a pad that is plugged in is read this often.
const READING: Duration = Duration::from_millis(10);
/// How long SDL may take to find a device that the kernel has announced.
const SEARCH: Duration = Duration::from_secs(4);
/// The stick counts past the first, and until it is back within the second, so that it cannot
/// flicker.
const PUSHED: u16 = 18_000;
const RELEASED: u16 = 12_000;

#[derive(Default)]
pub struct Gamepads {
    /// Nothing where SDL cannot use gamepads.
    system: Option<GameControllerSubsystem>,
    open: Vec<GameController>,
    /// The axis along which the stick is pushed, and which way.
    stick: Option<(Axis, Button)>,
    /// The direction that is held, and when it next repeats.
    held: Option<(Button, Instant)>,
    released: Option<Button>,
    search_ends: Option<Instant>,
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
    pub fn read(&mut self, event: &Event, now: Instant) -> Option<Button> {
        let pressed = match *event {
            Event::ControllerButtonDown { button, .. } => meaning(button),
            Event::ControllerAxisMotion { axis, value, .. } => self.tilt(axis, value),
            Event::User { .. } => {
                self.search_ends = Some(now + SEARCH);
                None
            }
            _ => {
                self.notice(event);
                None
            }
        }?;
        let repeats = matches!(pressed, Button::Up | Button::Down | Button::Left | Button::Right);
        self.held = repeats.then_some((pressed, now + FIRST_REPEAT));
        Some(pressed)
    }

    /// The button that the event just read let go.
    pub fn take_released(&mut self) -> Option<Button> {
        self.released.take()
    }

    /// How long until the next [`Self::poll`]. With no pad about, that is never.
    pub fn patience(&self, now: Instant) -> Option<Duration> {
        let is_searching = self.search_ends.is_some_and(|end| now < end);
        (is_searching || !self.open.is_empty()).then_some(READING)
    }

    /// Whether the held direction repeats now. Repeats that were missed are not made up for.
    pub fn repeats(&mut self, now: Instant) -> bool {
        let due = self.held.as_mut().map(|(_, due)| due).filter(|due| **due <= now);
        due.map(|due| *due = now + NEXT_REPEAT).is_some()
    }

    fn notice(&mut self, event: &Event) {
        match *event {
            Event::ControllerButtonUp { button, .. } => self.release(meaning(button)),
            // SDL also announces the pads that were there at the start.
            Event::ControllerDeviceAdded { which, .. } => {
                self.open.extend(self.system.as_ref().and_then(|system| system.open(which).ok()));
            }
            Event::ControllerDeviceRemoved { .. } => {
                self.open.retain(GameController::attached);
                self.stick = None;
                self.released = self.held.take().map(|(button, _)| button);
            }
            // The game would take the next repeat for that key's.
            Event::KeyDown { .. } => self.held = None,
            _ => {}
        }
    }

    fn release(&mut self, button: Option<Button>) {
        self.held.take_if(|(held, _)| Some(*held) == button);
        self.released = button;
    }

    fn tilt(&mut self, axis: Axis, value: i16) -> Option<Button> {
        let way = match (axis, value < 0) {
            (Axis::LeftX, true) => Button::Left,
            (Axis::LeftX, false) => Button::Right,
            (Axis::LeftY, true) => Button::Up,
            (Axis::LeftY, false) => Button::Down,
            _ => return None,
        };
        let has_left = |&mut (along, old): &mut _| {
            along == axis && (old != way || value.unsigned_abs() < RELEASED)
        };
        let left = self.stick.take_if(has_left);
        self.release(left.map(|(_, old)| old));
        if self.stick.is_some() || value.unsigned_abs() < PUSHED {
            return None;
        }
        self.stick = Some((axis, way));
        Some(way)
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
    fn a_wavering_stick_presses_once_and_a_diagonal_picks_one_way() {
        let mut pads = Gamepads::default();
        let mut tilt = |(axis, value)| {
            let event = Event::ControllerAxisMotion { timestamp: 0, which: 0, axis, value };
            pads.read(&event, Instant::now())
        };
        let (x, y) = (Axis::LeftX, Axis::LeftY);
        let moves = [(x, 9000), (x, 19_000), (x, 17_000), (x, 19_000), (y, 20_000), (x, -30_000)];
        let pressed: Vec<_> = moves.into_iter().filter_map(&mut tilt).collect();
        assert_eq!(pressed, [Button::Right, Button::Left]);
    }

    #[test]
    fn the_d_pad_repeats_until_its_release_and_other_buttons_never() {
        let (mut pads, start) = (Gamepads::default(), Instant::now());
        let down = |button| Event::ControllerButtonDown { timestamp: 0, which: 0, button };
        let at = |milliseconds| start + Duration::from_millis(milliseconds);
        pads.read(&down(PadButton::DPadUp), start);
        let repeats = [299, 300, 389, 390, 5000, 5001].map(|time| pads.repeats(at(time)));
        assert_eq!(repeats, [false, true, false, true, true, false]);
        let button = PadButton::DPadUp;
        pads.read(&Event::ControllerButtonUp { timestamp: 0, which: 0, button }, start);
        assert!(!pads.repeats(at(9000)));
        pads.read(&down(PadButton::A), start);
        assert!(!pads.repeats(at(9000)));
    }

    #[test]
    fn a_new_device_is_looked_for_a_while_and_then_no_more() {
        let (mut pads, start) = (Gamepads::default(), Instant::now());
        assert_eq!(pads.patience(start), None);
        pads.read(&new_device(), start);
        assert_eq!([start, start + SEARCH].map(|now| pads.patience(now)), [Some(READING), None]);
    }
}

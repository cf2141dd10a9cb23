//! What is held on a gamepad. The d-pad and the stick repeat as a held key does.

use core::time::Duration;

use caldoria_core::Button;

const FIRST_REPEAT: Duration = Duration::from_millis(300);
const NEXT_REPEAT: Duration = Duration::from_millis(90);
/// The stick counts past the first, and until it is back within the second, so that it cannot
/// flicker.
const PUSHED: u16 = 18_000;
const RELEASED: u16 = 12_000;

/// Of a stick. Its values grow to the right, and downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

#[derive(Default)]
pub struct Gamepad {
    /// The axis along which the stick is pushed, and which way.
    stick: Option<(Axis, Button)>,
    /// The direction that is held, and when it next repeats.
    held: Option<(Button, Duration)>,
    released: Option<Button>,
}

impl Gamepad {
    pub fn press(&mut self, button: Button, now: Duration) {
        let repeats = matches!(button, Button::Up | Button::Down | Button::Left | Button::Right);
        self.held = repeats.then_some((button, now + FIRST_REPEAT));
    }

    pub fn release(&mut self, button: Button) {
        self.held.take_if(|(held, _)| *held == button);
        self.released = Some(button);
    }

    /// The direction that this move of the stick presses.
    pub fn tilt(&mut self, axis: Axis, value: i16, now: Duration) -> Option<Button> {
        let way = match (axis, value < 0) {
            (Axis::Across, true) => Button::Left,
            (Axis::Across, false) => Button::Right,
            (Axis::Down, true) => Button::Up,
            (Axis::Down, false) => Button::Down,
        };
        let has_left = |&mut (along, old): &mut _| {
            along == axis && (old != way || value.unsigned_abs() < RELEASED)
        };
        if let Some((_, old)) = self.stick.take_if(has_left) {
            self.release(old);
        }
        if self.stick.is_some() || value.unsigned_abs() < PUSHED {
            return None;
        }
        self.stick = Some((axis, way));
        self.press(way, now);
        Some(way)
    }

    /// Lets go of everything.
    pub fn unplug(&mut self) {
        self.stick = None;
        self.released = self.held.take().map(|(button, _)| button);
    }

    /// A key has been pressed, and the game would take the next repeat for that key's.
    pub fn stop_repeating(&mut self) {
        self.held = None;
    }

    /// The button that has come up since the last call.
    pub fn take_released(&mut self) -> Option<Button> {
        self.released.take()
    }

    /// Whether the held direction repeats now. Repeats that were missed are not made up for.
    pub fn repeats(&mut self, now: Duration) -> bool {
        let due = self.held.as_mut().map(|(_, due)| due).filter(|due| **due <= now);
        due.map(|due| *due = now + NEXT_REPEAT).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wavering_stick_presses_once_and_a_diagonal_picks_one_way() {
        let (mut pad, x, y) = (Gamepad::default(), Axis::Across, Axis::Down);
        let moves = [(x, 9000), (x, 19_000), (x, 17_000), (x, 19_000), (y, 20_000), (x, -30_000)];
        let pressed = moves.map(|(axis, value)| pad.tilt(axis, value, Duration::ZERO));
        assert_eq!(pressed, [None, Some(Button::Right), None, None, None, Some(Button::Left)]);
        assert_eq!(pad.take_released(), Some(Button::Right));
    }

    #[test]
    fn the_d_pad_repeats_until_its_release_and_other_buttons_never() {
        let (mut pad, at) = (Gamepad::default(), Duration::from_millis);
        pad.press(Button::Up, at(0));
        let repeats = [299, 300, 389, 390, 5000, 5001].map(|time| pad.repeats(at(time)));
        assert_eq!(repeats, [false, true, false, true, true, false]);
        pad.release(Button::Up);
        assert!(!pad.repeats(at(9000)));
        pad.press(Button::Confirm, at(0));
        assert!(!pad.repeats(at(9000)));
    }
}

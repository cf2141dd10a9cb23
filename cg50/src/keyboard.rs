//! Waiting for a key, and naming it by its position.
//!
//! The OS does the waiting, except while the game moves by itself: we then watch the key scanner.
//! The OS queues those presses all the same, so they are cleared before it takes over again.

use caldoria_core::CalcKey;

use crate::clock::Clock;
use crate::os;
use crate::scanner::{self, Keys, Place};

/// A key held for longer than this, in 1/128 s, is left to the OS, which can then switch off.
const LONGEST_HOLD: u32 = 10 * 128;

/// What ended a wait.
#[derive(Clone, Copy)]
pub enum Event {
    Press(CalcKey),
    /// Of the key that was pressed last.
    Release,
    /// The time asked for has passed.
    Due,
    /// Something that is not the game's.
    Nothing,
}

#[derive(Default)]
pub struct Keyboard {
    after_shift: bool,
    must_switch_off: bool,
    /// While we watch the scanner, the keys that are known to be down.
    watched: Option<Keys>,
    /// The key that was pressed last, until its release is reported.
    last: Option<Place>,
}

impl Keyboard {
    /// Sleeps in the OS until a key is pressed.
    pub fn wait(&mut self) -> Event {
        if !self.must_switch_off {
            // With the modifiers cleared every key gives its plain code, but the OS can no longer
            // see SHIFT then AC, so switching off falls to us.
            os::clear_key_modifiers();
            let key = key_with_code(os::wait_for_key_code());
            self.note_press(key);
            if !self.must_switch_off {
                return key.map_or(Event::Nothing, Event::Press);
            }
        }
        self.must_switch_off = false;
        os::power_off();
        Event::Nothing
    }

    fn note_press(&mut self, key: Option<CalcKey>) {
        self.must_switch_off |= self.after_shift && key == Some(CalcKey::Ac);
        // A second SHIFT cancels the first.
        self.after_shift = key == Some(CalcKey::Shift) && !self.after_shift;
    }

    /// Takes the keyboard from the OS after `key`. What is already down does not count again.
    pub fn begin_watch(&mut self, key: CalcKey) {
        if self.watched.is_none() {
            (self.watched, self.last) = (Some(Keys::down()), scanner::place_of(key));
        }
    }

    pub fn is_watching(&self) -> bool {
        self.watched.is_some()
    }

    /// Polls until a key moves, or `clock` has run for `due` ticks. With nothing due, it gives the
    /// keyboard back to the OS, and `None`, once every key is up: no repeat is then left to come.
    pub fn watch(&mut self, clock: &Clock, due: Option<u32>) -> Option<Event> {
        let mut known = self.watched.take()?;
        let hold = Clock::start();
        let event = loop {
            let down = Keys::down();
            if down.has(scanner::MENU) && !known.has(scanner::MENU) {
                // This press stays in the OS's queue, where it will open the main menu.
                self.note_press(None);
                return Some(Event::Press(CalcKey::Menu));
            }
            if let Some(place) = known.follow(&down)
                && let Some(key) = scanner::key_at(place)
            {
                self.note_press(Some(key));
                self.last = Some(place);
                break Some(Event::Press(key));
            }
            match due {
                Some(_) if self.last.take_if(|last| !down.has(*last)).is_some() => {
                    break Some(Event::Release);
                }
                Some(ticks) if clock.peek() >= ticks => break Some(Event::Due),
                None if down.is_empty() || hold.peek() > LONGEST_HOLD => break None,
                _ => {}
            }
        };
        os::clear_key_queue();
        self.watched = event.map(|_| known);
        event
    }
}

/// Each key, its plain code, and its code after ALPHA, in case the OS keeps that state anyway.
const KEYS: [(CalcKey, u16, Option<u8>); 49] = [
    (CalcKey::Up, 30018, None),
    (CalcKey::Down, 30023, None),
    (CalcKey::Left, 30020, None),
    (CalcKey::Right, 30021, None),
    (CalcKey::Exe, 30004, None),
    (CalcKey::Exit, 30002, None),
    (CalcKey::Function(1), 30009, None),
    (CalcKey::Function(2), 30010, None),
    (CalcKey::Function(3), 30011, None),
    (CalcKey::Function(4), 30012, None),
    (CalcKey::Function(5), 30013, None),
    (CalcKey::Function(6), 30014, None),
    (CalcKey::Shift, 30006, None),
    (CalcKey::Optn, 30008, None),
    (CalcKey::Vars, 30016, None),
    (CalcKey::Alpha, 30007, None),
    (CalcKey::Del, 30025, None),
    (CalcKey::Ac, 30015, None),
    (CalcKey::Square, 0x8B, Some(0xCD)),
    (CalcKey::Power, 0xA8, Some(0xCE)),
    (CalcKey::Xot, 30001, Some(b'A')),
    (CalcKey::Log, 0x95, Some(b'B')),
    (CalcKey::Ln, 0x85, Some(b'C')),
    (CalcKey::Sin, 0x81, Some(b'D')),
    (CalcKey::Cos, 0x82, Some(b'E')),
    (CalcKey::Tan, 0x83, Some(b'F')),
    (CalcKey::Frac, 0xBB, Some(b'G')),
    (CalcKey::Sd, 30046, Some(b'H')),
    (CalcKey::LParen, 0x28, Some(b'I')),
    (CalcKey::RParen, 0x29, Some(b'J')),
    (CalcKey::Comma, 0x2C, Some(b'K')),
    (CalcKey::Sto, 0x0E, Some(b'L')),
    (CalcKey::Digit(7), 0x37, Some(b'M')),
    (CalcKey::Digit(8), 0x38, Some(b'N')),
    (CalcKey::Digit(9), 0x39, Some(b'O')),
    (CalcKey::Digit(4), 0x34, Some(b'P')),
    (CalcKey::Digit(5), 0x35, Some(b'Q')),
    (CalcKey::Digit(6), 0x36, Some(b'R')),
    (CalcKey::Times, 0xA9, Some(b'S')),
    (CalcKey::Divide, 0xB9, Some(b'T')),
    (CalcKey::Digit(1), 0x31, Some(b'U')),
    (CalcKey::Digit(2), 0x32, Some(b'V')),
    (CalcKey::Digit(3), 0x33, Some(b'W')),
    (CalcKey::Plus, 0x89, Some(b'X')),
    (CalcKey::Minus, 0x99, Some(b'Y')),
    (CalcKey::Digit(0), 0x30, Some(b'Z')),
    (CalcKey::Dot, 0x2E, Some(b' ')),
    (CalcKey::Exp, 0x0F, Some(b'"')),
    (CalcKey::Neg, 0x87, None),
];

fn key_with_code(code: u32) -> Option<CalcKey> {
    KEYS.iter()
        .find(|&&(_, plain, alpha)| u32::from(plain) == code || alpha.map(u32::from) == Some(code))
        .map(|&(key, ..)| key)
}

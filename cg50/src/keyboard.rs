//! Waiting for a key, and naming it by its position.
//!
//! The OS does the waiting, except while the game moves by itself or an arrow is down: we then
//! watch the key scanner, since the OS repeats too late, too fast, and as if by a new press.
//! It queues those presses all the same, so they are cleared before it takes over again.

use caldoria_core::{CalcKey, ticks_before_repeat};

use crate::clock::Clock;
use crate::os;
use crate::scanner::{self, Keys, Place};

/// Any other key held for longer than this, in 1/128 s, is left to the OS, which can then switch off.
const LONGEST_HOLD: u32 = 10 * 128;

/// What ended a wait.
#[derive(Clone, Copy)]
pub enum Event {
    Press(CalcKey),
    /// The arrow that was pressed last is still down.
    Repeat,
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
    is_watching: bool,
    /// The keys that are down and do not count again.
    known: Keys,
    /// The key that was pressed last, until its release is reported.
    last: Option<Place>,
    /// If that is an arrow: the time since it last acted, and how often it has repeated.
    held: Option<(Clock, u32)>,
}

impl Keyboard {
    /// Sleeps in the OS until a key is pressed.
    pub fn wait(&mut self, before_switching_off: fn()) -> Event {
        if !self.must_switch_off {
            // With the modifiers cleared every key gives its plain code, but the OS can no longer
            // see SHIFT then AC, so switching off falls to us.
            os::clear_key_modifiers();
            let key = key_with_code(os::wait_for_key_code());
            self.known = Keys::down();
            self.note_press(key);
            if !self.must_switch_off {
                return key.map_or(Event::Nothing, Event::Press);
            }
        }
        self.must_switch_off = false;
        before_switching_off();
        os::power_off();
        Event::Nothing
    }

    fn note_press(&mut self, key: Option<CalcKey>) {
        self.must_switch_off |= self.after_shift && key == Some(CalcKey::Ac);
        // A second SHIFT cancels the first.
        self.after_shift = key == Some(CalcKey::Shift) && !self.after_shift;
    }

    /// Takes the keyboard from the OS after `key`, if the game moves or that is an arrow still down.
    pub fn begin_watch(&mut self, key: CalcKey, game_moves: bool) {
        let is_arrow = key.is_arrow();
        if !self.is_watching && (game_moves || is_arrow) {
            self.last = scanner::place_of(key);
            self.is_watching = game_moves || self.last.is_some_and(|it| self.known.has(it));
        }
        self.held = is_arrow.then(|| (Clock::start(), 0));
    }

    pub fn is_watching(&self) -> bool {
        self.is_watching
    }

    /// Keys that were pressed while the player could not see what they would do must not act.
    pub fn forget_presses(&mut self) {
        self.known = Keys::down();
        os::clear_key_queue();
    }

    /// Whether the arrow that was pressed last should act again now.
    fn repeats(&mut self, down: &Keys) -> bool {
        let is_down = self.last.is_some_and(|last| down.has(last));
        self.held.take_if(|_| !is_down);
        let Some((clock, count)) = &mut self.held else { return false };
        let is_due = clock.peek() >= ticks_before_repeat(*count);
        if is_due {
            (*clock, *count) = (Clock::start(), *count + 1);
        }
        is_due
    }

    /// Polls until a key moves, or `clock` has run for `due` ticks. With nothing due, it gives the
    /// keyboard back to the OS, and `None`, once every key is up: no repeat is then left to come.
    pub fn watch(&mut self, clock: &Clock, due: Option<u32>) -> Option<Event> {
        if !core::mem::take(&mut self.is_watching) {
            return None;
        }
        let hold = Clock::start();
        let event = loop {
            let down = Keys::down();
            if down != self.known {
                if down.has(scanner::MENU) && !self.known.has(scanner::MENU) {
                    // This press stays in the OS's queue, where it will open the main menu.
                    self.note_press(None);
                    return Some(Event::Press(CalcKey::Menu));
                }
                if let Some(place) = self.known.follow(&down)
                    && let Some(key) = scanner::key_at(place)
                {
                    self.note_press(Some(key));
                    self.last = Some(place);
                    break Some(Event::Press(key));
                }
            }
            match due {
                Some(_) if self.last.take_if(|last| !down.has(*last)).is_some() => {
                    break Some(Event::Release);
                }
                Some(ticks) if clock.peek() >= ticks => break Some(Event::Due),
                None if self.repeats(&down) => break Some(Event::Repeat),
                None if down.is_empty() => break None,
                None if !down.has_arrow() && hold.peek() > LONGEST_HOLD => break None,
                _ => {}
            }
        };
        os::clear_key_queue();
        self.is_watching = event.is_some();
        event
    }
}

/// Each key, its plain code, and its code after ALPHA, in case the OS keeps that state anyway.
const KEYS: [(CalcKey, u16, u16); 49] = [
    (CalcKey::Up, 30018, 30018),
    (CalcKey::Down, 30023, 30023),
    (CalcKey::Left, 30020, 30020),
    (CalcKey::Right, 30021, 30021),
    (CalcKey::Exe, 30004, 30004),
    (CalcKey::Exit, 30002, 30002),
    (CalcKey::Function(1), 30009, 30009),
    (CalcKey::Function(2), 30010, 30010),
    (CalcKey::Function(3), 30011, 30011),
    (CalcKey::Function(4), 30012, 30012),
    (CalcKey::Function(5), 30013, 30013),
    (CalcKey::Function(6), 30014, 30014),
    (CalcKey::Shift, 30006, 30006),
    (CalcKey::Optn, 30008, 30008),
    (CalcKey::Vars, 30016, 30016),
    (CalcKey::Alpha, 30007, 30007),
    (CalcKey::Del, 30025, 30045),
    (CalcKey::Ac, 30015, 30015),
    (CalcKey::Square, 0x8B, 0xCD),
    (CalcKey::Power, 0xA8, 0xCE),
    (CalcKey::Xot, 30001, b'A' as u16),
    (CalcKey::Log, 0x95, b'B' as u16),
    (CalcKey::Ln, 0x85, b'C' as u16),
    (CalcKey::Sin, 0x81, b'D' as u16),
    (CalcKey::Cos, 0x82, b'E' as u16),
    (CalcKey::Tan, 0x83, b'F' as u16),
    (CalcKey::Frac, 0xBB, b'G' as u16),
    (CalcKey::Sd, 30046, b'H' as u16),
    (CalcKey::LParen, 0x28, b'I' as u16),
    (CalcKey::RParen, 0x29, b'J' as u16),
    (CalcKey::Comma, 0x2C, b'K' as u16),
    (CalcKey::Sto, 0x0E, b'L' as u16),
    (CalcKey::Digit(7), 0x37, b'M' as u16),
    (CalcKey::Digit(8), 0x38, b'N' as u16),
    (CalcKey::Digit(9), 0x39, b'O' as u16),
    (CalcKey::Digit(4), 0x34, b'P' as u16),
    (CalcKey::Digit(5), 0x35, b'Q' as u16),
    (CalcKey::Digit(6), 0x36, b'R' as u16),
    (CalcKey::Times, 0xA9, b'S' as u16),
    (CalcKey::Divide, 0xB9, b'T' as u16),
    (CalcKey::Digit(1), 0x31, b'U' as u16),
    (CalcKey::Digit(2), 0x32, b'V' as u16),
    (CalcKey::Digit(3), 0x33, b'W' as u16),
    (CalcKey::Plus, 0x89, b'X' as u16),
    (CalcKey::Minus, 0x99, b'Y' as u16),
    (CalcKey::Digit(0), 0x30, b'Z' as u16),
    (CalcKey::Dot, 0x2E, b' ' as u16),
    (CalcKey::Exp, 0x0F, b'"' as u16),
    (CalcKey::Neg, 0x87, 0x87),
];

fn key_with_code(code: u32) -> Option<CalcKey> {
    KEYS.iter()
        .find(|&&(_, plain, alpha)| u32::from(plain) == code || u32::from(alpha) == code)
        .map(|&(key, ..)| key)
}

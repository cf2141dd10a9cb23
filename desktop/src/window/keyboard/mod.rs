//! Reads SDL's key events as the game's keys, on any keyboard layout.
//!
//! A command comes from the key itself, so that it needs no input method and no Latin letters.
//! Text comes from the layout, with its dead keys and AltGr.

mod symbols;

use caldoria_core::Key;
use caldoria_core::gfx::font::Glyph;
use caldoria_shell::{Stroke, stand_ins};
use sdl2::event::Event;
use sdl2::keyboard::{Keycode, Mod, Scancode};
use unicode_normalization::UnicodeNormalization;

#[derive(Default)]
pub struct Keyboard {
    /// The digit just typed on the keypad. With NumLock on it comes again, as text.
    echo: Option<char>,
    /// SDL was sending text when the events were gathered. If the game has begun to ask for text
    /// only since, the keys typed ahead have none, and count by their labels.
    pub gets_text: bool,
    /// The key that went down last, and whether the game heard of it.
    held: Option<(Scancode, bool)>,
    /// The last event was a repeat, so that any text is its echo.
    is_repeating: bool,
    /// The last key that the game heard of, and where it lies.
    heard: Option<(Scancode, Key)>,
}

impl Keyboard {
    /// What `event` does. `typing` says that the game is asking for a name or number.
    pub fn read(&mut self, event: &Event, typing: bool) -> Vec<Stroke> {
        let follows_repeat = std::mem::take(&mut self.is_repeating);
        match *event {
            Event::KeyDown { scancode: Some(position), repeat: true, .. } => {
                self.is_repeating = true;
                let counts = self.held == Some((position, true));
                return counts.then_some(Stroke::Repeat).into_iter().collect();
            }
            Event::KeyDown { scancode, .. } => {
                self.held = scancode.map(|position| (position, false))
            }
            Event::KeyUp { scancode, .. } => {
                let heard = self.heard.take_if(|(position, _)| Some(*position) == scancode);
                return heard.map(|(_, key)| Stroke::Release(key)).into_iter().collect();
            }
            Event::TextInput { .. } if follows_repeat => return Vec::new(),
            _ => {}
        }
        let keys = self.keys(event, typing);
        if let (Some((position, was_heard)), Some(&key)) = (&mut self.held, keys.last()) {
            (*was_heard, self.heard) = (true, Some((*position, key)));
        }
        keys.into_iter().map(Stroke::Press).collect()
    }

    fn keys(&mut self, event: &Event, typing: bool) -> Vec<Key> {
        match *event {
            Event::KeyDown { scancode: Some(position), keycode, keymod, .. } => {
                self.echo = keypad_digit(position);
                let key = match self.echo {
                    _ if keymod.intersects(shortcut_modifiers()) => None,
                    Some(digit) => stand_ins::keypad(digit, typing),
                    None if typing && self.gets_text => keycode.and_then(named),
                    None => keycode.and_then(named).or_else(|| command(position, keycode, keymod)),
                };
                key.into_iter().collect()
            }
            Event::TextInput { ref text, .. } if typing => {
                let echo = self.echo.take();
                let is_new = |&character: &char| Some(character) != echo && !character.is_control();
                text.nfc().filter(is_new).map(Key::Char).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// Leaves out each repeat that a later event of the same key has overtaken. However far the game
/// falls behind, a held key then counts once a frame, and not at all after its release.
pub fn without_stale_repeats(events: &[Event]) -> impl Iterator<Item = &Event> {
    let position = |event: &Event| match *event {
        Event::KeyDown { scancode, .. } | Event::KeyUp { scancode, .. } => scancode,
        _ => None,
    };
    let is_stale = move |index: usize| {
        matches!(events[index], Event::KeyDown { repeat: true, .. })
            && events[index + 1..].iter().any(|later| position(later) == position(&events[index]))
    };
    events.iter().enumerate().filter_map(move |(index, event)| {
        let is_its_text =
            matches!(event, Event::TextInput { .. }) && index > 0 && is_stale(index - 1);
        (!is_stale(index) && !is_its_text).then_some(event)
    })
}

/// Ctrl+V, on a layout with no Latin letters too, and Shift+Insert.
pub fn is_paste(event: &Event) -> bool {
    let Event::KeyDown { scancode: Some(position), keycode, keymod, repeat: false, .. } = *event
    else {
        return false;
    };
    keymod.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD)
        && command(position, keycode, Mod::NOMOD) == Some(Key::Char('v'))
        || keymod.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD) && keycode == Some(Keycode::INSERT)
}

/// With these held, a key is meant for the desktop: Alt+Tab is not Tab.
fn shortcut_modifiers() -> Mod {
    Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LALTMOD | Mod::LGUIMOD | Mod::RGUIMOD
}

/// A key that types no character.
fn named(key: Keycode) -> Option<Key> {
    Some(match key {
        Keycode::UP => Key::Up,
        Keycode::DOWN => Key::Down,
        Keycode::LEFT => Key::Left,
        Keycode::RIGHT => Key::Right,
        Keycode::RETURN | Keycode::KP_ENTER => Key::Enter,
        Keycode::ESCAPE => Key::Escape,
        Keycode::TAB => Key::Tab,
        Keycode::BACKSPACE => Key::Backspace,
        _ => Key::Function(rank(key.into_i32(), Keycode::F1.into_i32(), 12)? + 1),
    })
}

/// The character that a key stands for in a command.
fn command(position: Scancode, key: Option<Keycode>, modifiers: Mod) -> Option<Key> {
    let label = key.and_then(|key| char::from_u32(key.into_i32() as u32));
    let us_letter = || rank(position as i32, Scancode::A as i32, 26).map(|n| char::from(b'a' + n));
    // The top row gives digits even on AZERTY, and other scripts borrow the US layout's keys.
    let character = digit(position, Scancode::Num1)
        .or(symbols::keypad(position))
        .or(label.filter(|label| matches!(label, ' '..='~')))
        .or_else(us_letter)
        .or(label.filter(|&label| !label.is_control() && Glyph::has(label)))
        .or(symbols::us(position))?;
    Some(Key::Char(match modifiers.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD) {
        false => character,
        true if character.is_ascii_alphanumeric() => character.to_ascii_uppercase(),
        true => symbols::shifted(position, label).unwrap_or(character),
    }))
}

fn keypad_digit(position: Scancode) -> Option<char> {
    digit(position, Scancode::Kp1)
}

/// SDL numbers both sets of digit keys from 1 to 9, then 0.
fn digit(position: Scancode, one: Scancode) -> Option<char> {
    rank(position as i32, one as i32, 10).map(|index| char::from(b'0' + (index + 1) % 10))
}

/// Where `code` comes among the `count` codes that start at `first`.
fn rank(code: i32, first: i32, count: u8) -> Option<u8> {
    u8::try_from(code - first).ok().filter(|&index| index < count)
}

#[cfg(test)]
mod tests;

//! A terminal's keys. Most do not say when one is held, so that is told from their pace.

use std::ops::Range;
use std::time::{Duration, Instant};

use caldoria_core::Key;
use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::live::Stroke;

/// Faster than fingers, yet slower than pasted text.
const REPEAT_PACE: Range<Duration> = Duration::from_millis(10)..Duration::from_millis(60);

#[derive(Default)]
pub struct Keyboard {
    last: Option<(Key, Instant)>,
    is_repeating: bool,
    /// The terminal has been seen to report repeats and releases.
    tells_all: bool,
}

impl Keyboard {
    pub fn read(&mut self, event: KeyEvent, now: Instant) -> Option<Stroke> {
        let key = key_of(event)?;
        self.tells_all |= event.kind != KeyEventKind::Press;
        match event.kind {
            KeyEventKind::Release => return Some(Stroke::Release(key)),
            KeyEventKind::Repeat => return Some(Stroke::Repeat),
            KeyEventKind::Press if self.will_release(key) => return Some(Stroke::Press(key)),
            KeyEventKind::Press => {}
        }
        let same = self.last.replace((key, now)).filter(|&(last, _)| last == key);
        let gap = same.map_or(Duration::MAX, |(_, then)| now - then);
        // Repeats that a slow link delivers in a bunch must not outlive the key.
        if self.is_repeating && gap < REPEAT_PACE.start {
            return None;
        }
        self.is_repeating = REPEAT_PACE.contains(&gap);
        Some(if self.is_repeating { Stroke::Repeat } else { Stroke::Press(key) })
    }

    /// Whether the terminal will say when this key comes up. None does for the three named here.
    pub fn will_release(&self, key: Key) -> bool {
        self.tells_all && !matches!(key, Key::Enter | Key::Tab | Key::Backspace)
    }
}

fn key_of(event: KeyEvent) -> Option<Key> {
    let is_plain = (event.modifiers - KeyModifiers::SHIFT).is_empty();
    Some(match event.code {
        // Some terminals send these for Enter and Backspace.
        KeyCode::Char('j') if event.modifiers == KeyModifiers::CONTROL => Key::Enter,
        KeyCode::Char('h') if event.modifiers == KeyModifiers::CONTROL => Key::Backspace,
        _ if !is_plain => return None,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::F(number @ 1..=12) => Key::Function(number),
        KeyCode::Char(character) if !character.is_control() => Key::Char(character),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_key_is_told_from_typing_and_pasting_by_its_pace() {
        let (mut keyboard, start) = (Keyboard::default(), Instant::now());
        let strokes = [0, 1, 200, 700, 733, 766, 767, 768, 1000]
            .map(|time| keyboard.read(KeyCode::Up.into(), start + Duration::from_millis(time)));
        let (press, repeat) = (Some(Stroke::Press(Key::Up)), Some(Stroke::Repeat));
        assert_eq!(strokes, [press, press, press, press, repeat, repeat, None, None, press]);
    }
}

//! A terminal's keys. Most do not say when one is held, so that is told from their pace.

use std::ops::Range;
use std::time::{Duration, Instant};

use caldoria_core::Key;
use caldoria_shell::{Stroke, stand_ins};
use terminput::{KeyCode, KeyEvent, KeyEventKind, KeyEventState, KeyModifiers};

/// Faster than fingers, yet slower than keys that come in a bunch.
const REPEAT_PACE: Range<Duration> = Duration::from_millis(10)..Duration::from_millis(60);
/// How long keyboards wait before their first repeat.
const FIRST_REPEAT: Range<Duration> = Duration::from_millis(180)..Duration::from_millis(1100);

#[derive(Default)]
pub struct Keyboard {
    last: Option<(Key, Instant)>,
    is_repeating: bool,
    /// The last key may be a second press or a first repeat. Only what follows it will tell.
    is_in_doubt: bool,
    /// The terminal has been seen to report repeats and releases.
    tells_all: bool,
}

impl Keyboard {
    /// What a key that came at `now` does. If it `can_wait`, a doubtful one is held back.
    pub fn read(
        &mut self,
        key: Key,
        kind: KeyEventKind,
        now: Instant,
        can_wait: bool,
    ) -> Vec<Stroke> {
        let gap = self.last.filter(|last| last.0 == key).map_or(Duration::MAX, |last| now - last.1);
        let mut strokes = Vec::new();
        if gap >= REPEAT_PACE.end || kind != KeyEventKind::Press {
            strokes = self.settle();
        }
        self.tells_all |= kind != KeyEventKind::Press;
        match kind {
            KeyEventKind::Release => strokes.push(Stroke::Release(key)),
            KeyEventKind::Repeat => strokes.push(Stroke::Repeat),
            KeyEventKind::Press if self.will_release(key) => strokes.push(Stroke::Press(key)),
            KeyEventKind::Press => {
                self.last = Some((key, now));
                strokes.extend(self.judge(key, gap, can_wait));
            }
        }
        strokes
    }

    fn judge(&mut self, key: Key, gap: Duration, can_wait: bool) -> Vec<Stroke> {
        let was_repeating = self.is_repeating || self.is_in_doubt;
        // Repeats that a slow link delivers in a bunch must not outlive the key.
        if was_repeating && gap < REPEAT_PACE.start {
            return Vec::new();
        }
        self.is_repeating = REPEAT_PACE.contains(&gap);
        self.is_in_doubt = can_wait && FIRST_REPEAT.contains(&gap);
        match (self.is_repeating, self.is_in_doubt) {
            (true, _) => vec![Stroke::Repeat],
            (_, true) => Vec::new(),
            _ => tap(key),
        }
    }

    /// When to call [`Self::settle`], if no key has come.
    pub fn deadline(&self) -> Option<Instant> {
        self.last.filter(|_| self.is_in_doubt).map(|(_, then)| then + REPEAT_PACE.end)
    }

    /// No repeat has followed a doubtful key, so it was a press.
    pub fn settle(&mut self) -> Vec<Stroke> {
        let was_in_doubt = std::mem::take(&mut self.is_in_doubt);
        self.last.filter(|_| was_in_doubt).map_or(Vec::new(), |(key, _)| tap(key))
    }

    /// Whether the terminal will say when this key comes up. Not all do for the three named here.
    fn will_release(&self, key: Key) -> bool {
        self.tells_all && !matches!(key, Key::Enter | Key::Tab | Key::Backspace)
    }
}

fn tap(key: Key) -> Vec<Stroke> {
    vec![Stroke::Press(key), Stroke::Release(key)]
}

/// The letter that is pressed with Ctrl.
pub fn control_letter(event: KeyEvent) -> Option<char> {
    let is_pressed = event.modifiers == KeyModifiers::CTRL && event.kind == KeyEventKind::Press;
    if let (KeyCode::Char(letter), true) = (event.code, is_pressed) { Some(letter) } else { None }
}

pub fn key_of(event: KeyEvent, is_typing: bool) -> Option<Key> {
    let is_plain = (event.modifiers - KeyModifiers::SHIFT).is_empty();
    let is_on_keypad = event.state.contains(KeyEventState::KEYPAD);
    Some(match event.code {
        // Some terminals send these for Enter and Backspace.
        _ if control_letter(event) == Some('j') => Key::Enter,
        _ if control_letter(event) == Some('h') => Key::Backspace,
        _ if !is_plain => return None,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::KeypadBegin => stand_ins::keypad('5', is_typing)?,
        KeyCode::F(number @ 1..=12) => Key::Function(number),
        KeyCode::Char(digit @ '0'..='9') if is_on_keypad => stand_ins::keypad(digit, is_typing)?,
        KeyCode::Char(character) if !character.is_control() => Key::Char(character),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One key that comes at these times: P for each press, and r for each repeat.
    fn strokes(times: &[u64], can_wait: bool) -> String {
        let (mut keyboard, start, mut strokes) = (Keyboard::default(), Instant::now(), Vec::new());
        for now in times.iter().map(|&time| start + Duration::from_millis(time)) {
            strokes.extend(keyboard.read(Key::Char('2'), KeyEventKind::Press, now, can_wait));
        }
        strokes.extend(keyboard.settle());
        let letter = |stroke| match stroke {
            Stroke::Press(_) => "P",
            Stroke::Repeat => "r",
            Stroke::Release(_) => "",
        };
        strokes.into_iter().map(letter).collect()
    }

    #[test]
    fn a_held_key_is_pressed_once() {
        assert_eq!(strokes(&[0, 500, 533, 566], true), "Prr");
        assert_eq!(strokes(&[0, 500, 533, 534, 535, 3000], true), "PrP");
    }

    #[test]
    fn taps_all_count_at_any_pace_of_the_fingers() {
        assert_eq!(strokes(&[0, 1, 120, 400, 900, 3000], true), "PPPPPP");
    }

    #[test]
    fn a_key_that_cannot_wait_is_never_held_back() {
        assert_eq!(strokes(&[0, 500, 533], false), "PPr");
    }
}

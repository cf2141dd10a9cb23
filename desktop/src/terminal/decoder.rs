//! Turns a terminal's bytes into events, and tells a paste from keys.

use std::mem;
use std::time::{Duration, Instant};

use terminput::{Event, KeyCode, KeyEvent, KeyEventState};

const ESCAPE: u8 = 0x1B;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// The bytes of a paste that are kept. No field takes as many.
const LONGEST_PASTE: usize = 1024;
const LONGEST_SEQUENCE: usize = 64;
/// After this, the rest of a sequence or of a marked paste is taken to be lost.
const PATIENCE: Duration = Duration::from_secs(2);
/// Text that follows an unmarked paste this closely is more of it.
const PASTE_TRAIL: Duration = Duration::from_millis(100);
/// This many characters at once are a paste. Fewer may be keys that a slow link has bunched.
const SHORTEST_PASTE: usize = 4;

#[derive(Debug, PartialEq)]
pub enum Report {
    Event(Event),
    /// The answer to [`PROBE`](super::style::PROBE): the cursor's column, from 1.
    Column(u16),
}

#[derive(Default)]
pub struct Decoder {
    /// An unfinished sequence or character.
    sequence: Vec<u8>,
    /// A marked paste that has not ended.
    paste: Option<Vec<u8>>,
    /// When the last burst came, and whether it ended in an unmarked paste.
    last: Option<(Instant, bool)>,
}

impl Decoder {
    pub fn read(&mut self, mut burst: &[u8], now: Instant) -> Vec<Report> {
        let (gap, was_pasting) = self.last.map_or((PATIENCE, false), |it| (now - it.0, it.1));
        if gap >= PATIENCE {
            *self = Self::default();
        }
        let (mut reports, mut is_pasting) = (Vec::new(), was_pasting && gap < PASTE_TRAIL);
        while !burst.is_empty() {
            let is_between_keys = self.paste.is_none() && self.sequence.is_empty();
            let length = burst.iter().take_while(|&&byte| is_between_keys && is_text(byte)).count();
            let text = &burst[..length];
            let is_pasted = length > 0 && (is_pasting || is_beyond_fingers(text));
            if !is_pasted {
                let keys = 0..length.max(1);
                reports
                    .extend(keys.filter_map(|at| self.take(burst[at], burst.get(at + 1).copied())));
            } else if !mem::replace(&mut is_pasting, true) {
                reports.push(pasted(text));
            }
            self.last = Some((now, is_pasted));
            burst = &burst[length.max(1)..];
        }
        reports
    }

    fn take(&mut self, byte: u8, next: Option<u8>) -> Option<Report> {
        if let Some(paste) = &mut self.paste {
            paste.push(byte);
            if let Some(text) = paste.strip_suffix(PASTE_END) {
                let report = pasted(text);
                self.paste = None;
                return Some(report);
            }
            if paste.len() >= LONGEST_PASTE + PASTE_END.len() {
                paste.remove(LONGEST_PASTE);
            }
            return None;
        }
        // Neither a sequence that was cut short nor a byte of another encoding may eat a key.
        let is_in_character = self.sequence.first().is_some_and(|&first| first != ESCAPE);
        if byte.is_ascii_control() && byte != 0x7F || is_in_character && byte.is_ascii() {
            self.sequence.clear();
        }
        self.sequence.push(byte);
        if !is_whole(&self.sequence, next) {
            return None;
        }
        match &mem::take(&mut self.sequence)[..] {
            PASTE_START => self.paste = Some(Vec::new()),
            [ESCAPE, b'O', .., last @ (b'M' | b'j'..=b'y')] => return Some(keypad(*last)),
            [ESCAPE, b'[', b'2', b';', column @ .., b'R'] => {
                return str::from_utf8(column).ok()?.parse().ok().map(Report::Column);
            }
            other => return Event::parse_from(other).ok()?.map(Report::Event),
        }
        None
    }
}

/// Whether `sequence` is one key or report. One that means nothing to us is then dropped whole.
fn is_whole(sequence: &[u8], next: Option<u8>) -> bool {
    match sequence {
        _ if sequence.len() >= LONGEST_SEQUENCE => true,
        [ESCAPE] => next.is_none_or(|next| next.is_ascii_control()),
        // The Linux console's F1 to F5, and a click in a terminal that has only the oldest reports.
        [ESCAPE, b'[' | b'O'] | [ESCAPE, b'[', b'['] => false,
        [ESCAPE, b'[', b'M', place @ ..] => place.len() == 3,
        [ESCAPE, b'[' | b'O', .., last] => *last >= b'@',
        [ESCAPE, character @ ..] | character => {
            !str::from_utf8(character).is_err_and(|error| error.error_len().is_none())
        }
    }
}

/// The keypad sends what it would type, plus 64.
fn keypad(code: u8) -> Report {
    let key = if code == b'M' { KeyCode::Enter } else { KeyCode::Char((code - 64).into()) };
    Report::Event(Event::Key(KeyEvent { state: KeyEventState::KEYPAD, ..KeyEvent::new(key) }))
}

fn pasted(text: &[u8]) -> Report {
    Report::Event(Event::Paste(String::from_utf8_lossy(text).into_owned()))
}

fn is_text(byte: u8) -> bool {
    !byte.is_ascii_control() || b"\t\n\r".contains(&byte)
}

/// One key many times may be held. Digits spend items, so two are already too many.
fn is_beyond_fingers(burst: &[u8]) -> bool {
    let typed: Vec<_> =
        String::from_utf8_lossy(burst).chars().filter(|it| !it.is_control()).collect();
    let is_varied = typed.iter().any(|&it| it != typed[0]);
    is_varied && typed.len() >= SHORTEST_PASTE
        || typed.iter().filter(|it| it.is_ascii_digit()).count() >= 2
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Bursts that come 50 ms apart, as keys by name and pastes in quotes.
    fn read(bursts: &[&[u8]]) -> String {
        let (mut decoder, mut now, mut words) = (Decoder::default(), Instant::now(), Vec::new());
        for burst in bursts {
            now += Duration::from_millis(50);
            words.extend(decoder.read(burst, now).into_iter().map(|report| match report {
                Report::Event(Event::Paste(text)) => format!("{text:?}"),
                Report::Event(Event::Key(key)) => format!("{:?}", key.code),
                other => format!("{other:?}"),
            }));
        }
        words.join(" ")
    }

    #[test]
    fn a_marked_paste_is_one_text_in_whatever_pieces_it_comes() {
        let bytes = b"\x1b[200~2\x1b[A\r\x1b[201~i";
        for cut in 2..bytes.len() {
            assert_eq!(read(&[&bytes[..cut], &bytes[cut..]]), r#""2\u{1b}[A\r" Char('i')"#);
        }
        let long = read(&[PASTE_START, &[b'a'; 100_000], PASTE_END]);
        assert_eq!(long, format!("{:?}", "a".repeat(LONGEST_PASTE)));
    }

    #[test]
    fn a_paste_that_never_ends_does_not_take_the_keyboard_for_ever() {
        let (mut decoder, start) = (Decoder::default(), Instant::now());
        decoder.read(PASTE_START, start);
        assert_eq!(decoder.read(b"i", start + PATIENCE).len(), 1);
    }

    #[test]
    fn an_unmarked_paste_is_told_from_keys() {
        assert_eq!(read(&[b"23 is my desk\r", b"2"]), r#""23 is my desk\r""#);
        assert_eq!(read(&[b"\x1b[Ia log\x1b[m2"]), r#"Event(FocusGained) "a log""#);
        assert_eq!(read(&[b"22"]), r#""22""#);
        assert_eq!(read(&[b"2", b"i\r"]), "Char('2') Char('i') Enter");
        assert_eq!(read(&[b"llll"]), ["Char('l')"; 4].join(" "));
    }

    #[test]
    fn nothing_unknown_or_cut_short_becomes_a_key_or_eats_one() {
        assert_eq!(read(&[b"\x1b[?62;22c\x1bO2E\x1b[2;7R\x1b\x1b[A"]), "Column(7) Esc Up");
        assert_eq!(read(&[b"\x1b[1;", b"\r", b"\xE9", b"i"]), "Enter Char('i')");
        assert_eq!(read(&[b"\xC3", b"\xA9\x1b[", b"[A"]), "Char('é') F(1)");
    }
}

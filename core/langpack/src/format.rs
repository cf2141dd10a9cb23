//! Runs a message's instructions.
//!
//! The compiler has already expanded terms and references, and a name has no arguments, so only
//! one message is ever inside another. Bytes that make no sense end the message early.

use core::fmt::{self, Write};

use crate::compact::{self, CODED_TEXT, SHOW_VALUE};
use crate::layout::{GENDER, HERO, Hash, MAX_DIGITS, Span, op, view};
use crate::{Pack, Source, letters};

/// Far more than any message takes. It keeps a damaged pack from holding up the game.
const MAX_STEPS: u32 = 4096;

/// The value of a variable. A message takes them in the order of their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument<'a> {
    Number(i32),
    /// Another message, by its position in the English index.
    Name(u16),
    Text(&'a str),
}

/// Whom `$hero` and `$gender` stand for, in a message that does not declare them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hero<'a> {
    pub name: &'a str,
    pub is_female: bool,
}

impl Hero<'_> {
    pub const NOBODY: Hero<'static> = Hero { name: "", is_female: false };
}

/// A language, with others behind it for the messages that it lacks.
#[derive(Clone, Copy)]
pub struct Formatter<'a, S> {
    english: Pack<S>,
    /// Compiled with English, so that a message has the same position in both.
    chosen: Pack<S>,
    /// Made for any release, and searched by ID.
    outside: Option<&'a Pack<S>>,
    hero: &'a Hero<'a>,
}

/// What the cases of a selector are compared with.
#[derive(Clone, Copy)]
enum Subject {
    Number(i32),
    Word(Hash),
}

impl<'a, S: Source> Formatter<'a, S> {
    /// For two packs compiled together, where a message has the same position in both.
    pub fn by_position(english: Pack<S>, chosen: Pack<S>) -> Self {
        Formatter { english, chosen, outside: None, hero: &Hero::NOBODY }
    }

    /// For a pack made for any release, where messages are searched for by their ID.
    pub fn by_id(english: Pack<S>, chosen: &'a Pack<S>) -> Self {
        Self::by_position(english, english).under(Some(chosen))
    }

    /// Looks first in a pack made for any release.
    pub fn under(self, outside: Option<&'a Pack<S>>) -> Self {
        Formatter { outside, ..self }
    }

    pub fn about(self, hero: &'a Hero<'a>) -> Self {
        Formatter { hero, ..self }
    }

    /// Writes the message at `index` of the English pack. It fails only if `out` does.
    pub fn write(&self, index: u16, arguments: &[Argument], out: &mut dyn Write) -> fmt::Result {
        let Some((pack, span)) = self.find(index) else { return Ok(()) };
        self.run(
            pack,
            span,
            arguments,
            &mut Output { out, capitals: 0, is_turkic: false, steps: 0 },
        )
    }

    /// The character that the language gives a name on the map, if it gives one.
    pub fn letter(&self, index: u16) -> Option<char> {
        let (pack, value) = self.find(index)?;
        let start = pack.attribute(value, view::LETTER)?.start;
        let [length, bytes @ ..] = pack.bytes::<4>(start);
        str::from_utf8(bytes.get(..length.into())?).ok()?.chars().next()
    }

    #[inline(always)]
    fn run(
        &self,
        pack: &Pack<S>,
        span: Span,
        arguments: &[Argument],
        out: &mut Output,
    ) -> fmt::Result {
        // Most messages are only text.
        let at = out.copy_text(*pack, span.start, span.end())?;
        if at < span.end() { self.run_from(at, *pack, span, arguments, out) } else { Ok(()) }
    }

    fn run_from(
        &self,
        mut at: u32,
        pack: Pack<S>,
        mut span: Span,
        arguments: &[Argument],
        out: &mut Output,
    ) -> fmt::Result {
        let mut subject = Subject::Word(Hash::EMPTY);
        while at < span.end() && out.take_step() {
            let [opcode, a, b, c, d, e, f] = pack.bytes(at);
            let length = match opcode {
                op::SHOW | op::SELECT => {
                    let Some(argument) = self.argument(arguments, a) else { return Ok(()) };
                    let view = u16::from_le_bytes([b, c]);
                    if opcode == op::SHOW {
                        self.show(argument, view, out)?;
                    } else {
                        subject = self.subject(argument, view, &mut out.steps)?;
                    }
                    4
                }
                op::CASE_NUMBER | op::CASE_PLURAL | op::CASE_WORD => {
                    let matches = subject.matches(opcode, u32::from_le_bytes([a, b, c, d]), pack);
                    let skipped = if matches { u16::from_le_bytes([e, f]) } else { 0 };
                    op::CASE_BYTES as u32 + u32::from(skipped)
                }
                op::SKIP => op::SKIP_BYTES as u32 + u32::from(u16::from_le_bytes([a, b])),
                op::CAPITAL | op::TURKIC_CAPITAL => {
                    out.is_turkic = opcode == op::TURKIC_CAPITAL;
                    out.capitals += 1;
                    1
                }
                op::LONG => {
                    let Some(long) = pack.attribute(span, view::LONG) else { return Ok(()) };
                    (span, at) = (long, long.start);
                    0
                }
                op::END_CAPITAL => {
                    out.capitals = out.capitals.saturating_sub(1);
                    1
                }
                SHOW_VALUE.. if pack.is_coded() => {
                    let argument = self.argument(arguments, opcode - SHOW_VALUE);
                    let Some(argument) = argument else { return Ok(()) };
                    self.show(argument, view::VALUE, out)?;
                    1
                }
                _ => return Ok(()),
            };
            at = out.copy_text(pack, at + length, span.end())?;
        }
        Ok(())
    }

    fn argument<'s>(&'s self, arguments: &[Argument<'s>], position: u8) -> Option<Argument<'s>> {
        match position {
            GENDER => Some(Argument::Text(if self.hero.is_female { "female" } else { "male" })),
            HERO => Some(Argument::Text(self.hero.name)),
            _ => arguments.get(usize::from(position)).copied(),
        }
    }

    fn find(&self, index: u16) -> Option<(&Pack<S>, Span)> {
        if let Some(pack) = self.outside
            && let Some(span) = pack.find(self.english, index)
        {
            return Some((pack, span));
        }
        match self.chosen.value(index) {
            Some(span) => Some((&self.chosen, span)),
            None => Some((&self.english, self.english.value(index)?)),
        }
    }

    fn show(&self, argument: Argument, view: u16, out: &mut Output) -> fmt::Result {
        match argument {
            Argument::Number(number) => write_number(number, view.min(MAX_DIGITS).into(), out),
            Argument::Text(text) if view == view::VOWEL => {
                out.write_str(if letters::starts_with_vowel(text) { "yes" } else { "no" })
            }
            Argument::Text(text) => out.write_str(text),
            Argument::Name(index) => {
                let Some((pack, mut span)) = self.find(index) else { return Ok(()) };
                if view != view::VALUE {
                    span = pack.attribute(span, view).unwrap_or(span);
                }
                self.run(pack, span, &[], out)
            }
        }
    }

    fn subject(
        &self,
        argument: Argument,
        view: u16,
        steps: &mut u32,
    ) -> Result<Subject, fmt::Error> {
        if let Argument::Number(number) = argument {
            return Ok(Subject::Number(number));
        }
        let mut hash = Hash::EMPTY;
        let mut out = Output { out: &mut hash, capitals: 0, is_turkic: false, steps: *steps };
        self.show(argument, view, &mut out)?;
        *steps = out.steps;
        Ok(Subject::Word(hash))
    }
}

/// With at least this many digits. `write!` would cost the calculator 2 KiB of flash reads a key.
fn write_number(number: i32, least_digits: usize, out: &mut Output) -> fmt::Result {
    let mut text = [b'0'; MAX_DIGITS as usize + 1];
    let (mut rest, mut start) = (number.unsigned_abs(), text.len());
    while rest > 0 || text.len() - start < least_digits.max(1) {
        start -= 1;
        (text[start], rest) = (b'0' + (rest % 10) as u8, rest / 10);
    }
    if number < 0 {
        start -= 1;
        text[start] = b'-';
    }
    out.write_str(str::from_utf8(&text[start..]).map_err(|_| fmt::Error)?)
}

impl Subject {
    fn matches(self, case: u8, key: u32, pack: Pack<impl Source>) -> bool {
        match (self, case) {
            (Subject::Number(number), op::CASE_NUMBER) => number.cast_unsigned() == key,
            (Subject::Number(number), op::CASE_PLURAL) => {
                u32::from(pack.plural_category(number)) == key
            }
            (Subject::Word(hash), op::CASE_WORD) => hash.0 == key,
            _ => false,
        }
    }
}

/// A writer that counts steps and can start a word with a capital.
struct Output<'a> {
    out: &'a mut dyn Write,
    /// How many open `CAPITALIZE` calls still wait for their first letter.
    capitals: u32,
    is_turkic: bool,
    steps: u32,
}

impl Output<'_> {
    fn take_step(&mut self) -> bool {
        self.steps += 1;
        self.steps <= MAX_STEPS
    }

    /// Copies text instructions from `at`, and gives the offset of the first that is not one.
    fn copy_text(
        &mut self,
        pack: Pack<impl Source>,
        mut at: u32,
        end: u32,
    ) -> Result<u32, fmt::Error> {
        let mut buffer = [0; 1 + op::LONGEST_TEXT as usize];
        while at < end && self.take_step() {
            // One read brings the opcode and its text, which is all there is to a label.
            let wanted = buffer.len().min((end - at) as usize);
            let piece = &mut buffer[..wanted];
            pack.fill(at, piece);
            let length = piece[0];
            if length > CODED_TEXT && pack.is_coded() {
                let Some(codes) = piece.get(1..=usize::from(length - CODED_TEXT)) else { break };
                self.decode(codes, pack)?;
                at += 1 + codes.len() as u32;
                continue;
            }
            let Some(Ok(text)) = piece.get(1..1 + usize::from(length)).map(str::from_utf8) else {
                break;
            };
            self.write_str(text)?;
            at += 1 + u32::from(length);
        }
        Ok(at)
    }

    #[inline(never)]
    fn decode(&mut self, codes: &[u8], pack: Pack<impl Source>) -> fmt::Result {
        let (mut pairs, mut text) = ([[0; 2]; 256], [0; compact::LONGEST_RUN]);
        pack.fill(compact::PAIRS_AT, pairs.as_flattened_mut());
        let length = compact::expand(codes, &pairs, &mut text);
        self.write_str(text.get(..length).and_then(|it| str::from_utf8(it).ok()).unwrap_or(""))
    }
}

impl Write for Output<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut rest = text.chars();
        if self.capitals > 0
            && let Some(first) = rest.next()
        {
            self.capitals = 0;
            self.out.write_char(letters::capital(first, self.is_turkic))?;
        }
        self.out.write_str(rest.as_str())
    }
}

impl Write for Hash {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        *self = self.then(text);
        Ok(())
    }
}

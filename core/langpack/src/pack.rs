//! Finds things in a pack, a few bytes at a time.

use crate::layout::{self, Span, view};
use crate::{compact, paged};

/// Where a pack's bytes are kept.
pub trait Source: Copy {
    /// Fills `buffer` from `offset`. Bytes past the end read as zero.
    fn fill(self, offset: u32, buffer: &mut [u8]);

    /// Runs the `search` for the game's message at `_index`. A slow source may know better.
    fn find(self, _index: u16, search: &dyn Fn() -> Option<Span>) -> Option<Span> {
        search()
    }
}

impl Source for &[u8] {
    fn fill(self, offset: u32, buffer: &mut [u8]) {
        let mut rest = self.iter().skip(offset as usize);
        buffer.fill_with(|| rest.next().copied().unwrap_or(0));
    }
}

/// One language's messages.
#[derive(Clone, Copy)]
pub struct Pack<S> {
    source: S,
    start: u32,
    form: Form,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    First,
    Compact,
    Paged,
}

impl<S: Source> Pack<S> {
    /// The pack that begins `start` bytes into `source`.
    pub fn new(source: S, start: u32) -> Self {
        Pack { source, start, form: Form::First }
    }

    /// The same, for a pack in the [`compact`] form. Only English can be searched by ID.
    pub fn compact(source: S, start: u32) -> Self {
        Pack { source, start, form: Form::Compact }
    }

    /// A file in the [`paged`] format.
    pub fn paged(source: S) -> Self {
        Pack { source, start: 0, form: Form::Paged }
    }

    /// Whether it may have the instructions of the [`compact`] form.
    pub(crate) fn is_coded(self) -> bool {
        self.form != Form::First
    }

    pub(crate) fn fill(self, offset: u32, buffer: &mut [u8]) {
        self.source.fill(self.start.wrapping_add(offset), buffer);
    }

    pub(crate) fn bytes<const N: usize>(self, offset: u32) -> [u8; N] {
        let mut bytes = [0; N];
        self.fill(offset, &mut bytes);
        bytes
    }

    pub(crate) fn u16(self, offset: u32) -> u16 {
        u16::from_le_bytes(self.bytes(offset))
    }

    pub fn u32(self, offset: u32) -> u32 {
        u32::from_le_bytes(self.bytes(offset))
    }

    pub fn id(self, index: u16) -> u32 {
        if self.form == Form::Compact {
            return self.u32(self.u32(compact::IDS_FROM_AT) + 4 * u32::from(index));
        }
        self.u32(self.index_entry(index))
    }

    pub(crate) fn value(self, index: u16) -> Option<Span> {
        Span::from_bits(self.u32(match self.form {
            Form::Compact => compact::SPANS_AT + 4 * u32::from(index),
            _ => self.index_entry(index) + 4,
        }))
    }

    fn index_entry(self, index: u16) -> u32 {
        let start = if self.form == Form::Paged { paged::INDEX_AT } else { layout::INDEX_AT };
        start + u32::from(index) * layout::INDEX_ENTRY_BYTES
    }

    /// In the built-in English, a message's place in the order of a file's pages.
    pub fn rank(self, index: u16) -> u16 {
        let ranks = self.u32(compact::IDS_FROM_AT) + 4 * u32::from(self.u16(layout::COUNT_AT));
        self.u16(ranks + 2 * u32::from(index))
    }

    /// The value of the message that is at `index` in `english`.
    pub fn find(self, english: Self, index: u16) -> Option<Span> {
        self.source.find(index, &|| self.value(self.index_of(english.id(index))?))
    }

    /// IDs are hashes, so an ID's size says roughly where it is. Guessing from that keeps the
    /// search within one page of a file. If the guesses fail, it bisects.
    pub fn index_of(self, id: u32) -> Option<u16> {
        const GUESSES: u32 = 12;
        let count = self.u16(layout::COUNT_AT);
        let entries_in = |gap: u32| (((gap >> 16) * u32::from(count)) >> 16) as u16;
        let (mut low, mut high, mut guess, mut tries) = (0, count, entries_in(id), 0);
        while low < high {
            tries += 1;
            let at =
                if tries <= GUESSES { guess.max(low).min(high - 1) } else { low.midpoint(high) };
            match self.id(at) {
                found if found < id => {
                    (low, guess) = (at + 1, at.saturating_add(entries_in(id - found)));
                }
                found if found > id => {
                    (high, guess) = (at, at.saturating_sub(entries_in(found - id)));
                }
                _ => return Some(at),
            }
        }
        None
    }

    /// The attribute `wanted` of the message whose value lies at `value`.
    pub(crate) fn attribute(self, value: Span, wanted: u16) -> Option<Span> {
        if self.form == Form::Compact && value.start < self.u32(compact::ATTRIBUTES_FROM_AT) {
            return None;
        }
        let mut span = value;
        for _ in 0..=layout::MAX_ATTRIBUTES {
            let head = self.u32(span.end());
            span = Span { start: span.end() + 4, length: head >> 16 };
            match head as u16 {
                view::VALUE => break,
                found if found == wanted => return Some(span),
                _ => {}
            }
        }
        None
    }

    /// The glyphs that it carries: each a code point, and rows of pixels.
    pub fn letters(self) -> impl Iterator<Item = (u16, [u8; 8])> {
        let (start, count) = match self.form {
            Form::First => (0, 0),
            Form::Paged => (self.parts().letters.start, self.u16(paged::LETTER_COUNT_AT)),
            Form::Compact => {
                let spans = 4 * u32::from(self.u16(layout::COUNT_AT));
                (compact::SPANS_AT + spans, self.u16(compact::LETTER_COUNT_AT))
            }
        };
        (0..u32::from(count).min(layout::MAX_LETTERS as u32)).map(move |number| {
            let [low, high, rows @ ..] = self.bytes::<10>(start + number * paged::LETTER_BYTES);
            (u16::from_le_bytes([low, high]), rows)
        })
    }

    pub(crate) fn plural_category(self, number: i32) -> u8 {
        self.bytes::<1>(layout::PLURALS_AT + layout::plural_slot(number.unsigned_abs()))[0]
    }
}

//! The second format of a file. It puts a screen's messages on a few pages, since each read of the
//! calculator's storage is slow and brings at most one.
//!
//! | Offset | Holds, where it differs from [the first](crate::layout) |
//! |---|---|
//! | 342 | the [`Pairs`](crate::compact::Pairs). Text is coded as in the [`compact`](crate::compact) form |
//! | 854 | the edition: a hash of the IDs of all the game's messages, in the order of their ranks |
//! | 858 | the number of pages, then of letters, each as a `u16` |
//! | 862 | the index |
//! | then | each letter as a `u16` and eight rows of pixels |
//! | then | for each page, the ID of its lowest message, or 0 if it only goes on from the last |
//! | then | zeros up to a multiple of [`PAGE_BYTES`], and the pages |
//!
//! A page holds a `u16` count, its own part of the index, and those messages. They are dealt out by
//! *rank*, which puts side by side those that are shown together. Another release ranks them a little
//! differently, and so uses the whole index for what it does not find on the expected page.

use core::ops::Range;

use crate::layout::{self, INDEX_ENTRY_BYTES, Span};
use crate::{Pack, Source, compact};

pub const VERSION: u16 = 2;
pub const PAGE_BYTES: u32 = 4096;

pub const EDITION_AT: u32 = compact::SPANS_AT;
pub const PAGE_COUNT_AT: u32 = EDITION_AT + 4;
pub const LETTER_COUNT_AT: u32 = PAGE_COUNT_AT + 2;
pub const INDEX_AT: u32 = LETTER_COUNT_AT + 2;
pub const LETTER_BYTES: u32 = 10;

/// Where the parts after the index lie.
pub struct Parts {
    pub letters: Range<u32>,
    pub directory: Range<u32>,
    pub first_page: u32,
}

impl Parts {
    pub fn new(messages: u16, letters: u16, pages: u16) -> Self {
        let letters_at = INDEX_AT + u32::from(messages) * INDEX_ENTRY_BYTES;
        let directory_at = letters_at + u32::from(letters) * LETTER_BYTES;
        let end = directory_at + 4 * u32::from(pages);
        Self {
            letters: letters_at..directory_at,
            directory: directory_at..end,
            first_page: end.next_multiple_of(PAGE_BYTES),
        }
    }
}

impl<S: Source> Pack<S> {
    pub fn parts(self) -> Parts {
        Parts::new(self.u16(layout::COUNT_AT), self.u16(LETTER_COUNT_AT), self.u16(PAGE_COUNT_AT))
    }
}

/// Where the value of the message with this ID lies, if the page lists it.
pub fn find_on_page(page: &[u8], id: u32) -> Option<Span> {
    let (count, entries) = page.split_first_chunk()?;
    let entries = entries.as_chunks::<8>().0.get(..u16::from_le_bytes(*count).into())?;
    let found =
        entries.binary_search_by_key(&id, |&[a, b, c, d, ..]| u32::from_le_bytes([a, b, c, d]));
    let [.., a, b, c, d] = *entries.get(found.ok()?)?;
    Span::from_bits(u32::from_le_bytes([a, b, c, d]))
}

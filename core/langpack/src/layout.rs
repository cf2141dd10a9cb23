//! The bytes of a pack in its first format, from which the [`compact`](crate::compact) and
//! [`paged`](crate::paged) forms are made.
//!
//! | Offset | Holds (numbers are little-endian) |
//! |---|---|
//! | 0 | [`MAGIC`], then [`VERSION`] as a `u16` |
//! | 6 | the CRC-32 of all that follows it |
//! | 10 | the pack's size as a `u32`, then its number of messages as a `u16` |
//! | 16 | the language code, padded with zeros |
//! | 32 | a plural category for each [`plural_slot`] |
//! | 342 | the index, sorted: each message's ID as a `u32`, then its [`Span`] |
//!
//! A span holds the message's value as a run of [`op`] instructions. The attributes follow it,
//! each a `u16` [`view`], a `u16` length and its instructions, until a view of zero.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

pub const MAGIC: [u8; 4] = *b"CLNG";
pub const VERSION: u16 = 1;
/// Slow but tableless: a table would take RAM, and a pack is checked once.
pub const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

pub const VERSION_AT: u32 = 4;
pub const CHECKSUM_AT: u32 = 6;
pub const SIZE_AT: u32 = 10;
pub const COUNT_AT: u32 = 14;
pub const CODE_AT: u32 = 16;
pub const PLURALS_AT: u32 = CODE_AT + CODE_BYTES as u32;
pub const INDEX_AT: u32 = PLURALS_AT + PLURAL_SLOTS;

pub const CODE_BYTES: usize = 16;
pub const PLURAL_SLOTS: u32 = 310;
pub const INDEX_ENTRY_BYTES: u32 = 8;

pub const MAX_PACK_BYTES: u32 = 1 << 20;
pub const MAX_MESSAGE_BYTES: u32 = (1 << 12) - 1;
/// The glyphs that a pack may carry.
pub const MAX_LETTERS: usize = 112;
pub const MAX_ARGUMENTS: usize = 8;
/// The positions of `$gender` and `$hero`, which follow those of any message's own arguments.
pub const GENDER: u8 = MAX_ARGUMENTS as u8;
pub const HERO: u8 = GENDER + 1;
pub const MAX_ATTRIBUTES: usize = 32;
pub const MAX_DIGITS: u16 = 21;

/// Instructions. They only ever jump forwards, so every message ends.
pub mod op {
    /// An opcode from 1 to this is followed by that many bytes of UTF-8.
    pub const LONGEST_TEXT: u8 = 64;
    /// Writes an argument. Takes its position as a `u8`, and a `u16` view.
    pub const SHOW: u8 = 0x80;
    /// Makes an argument the subject of the cases that follow. Takes the same as [`SHOW`].
    pub const SELECT: u8 = 0x81;
    /// Takes an `i32` and a `u16`, and skips that many bytes if the subject is that number.
    pub const CASE_NUMBER: u8 = 0x82;
    /// The same, for a number of that plural category.
    pub const CASE_PLURAL: u8 = 0x83;
    /// The same, for a text with that [`Hash`](super::Hash).
    pub const CASE_WORD: u8 = 0x84;
    /// Takes a `u16`, and skips that many bytes.
    pub const SKIP: u8 = 0x85;
    /// Puts the next letter written before the matching [`END_CAPITAL`] in upper case.
    pub const CAPITAL: u8 = 0x86;
    pub const END_CAPITAL: u8 = 0x87;
    /// As [`CAPITAL`], where `i` keeps its dot.
    pub const TURKIC_CAPITAL: u8 = 0x88;
    /// Stands for a value too long for a span, which is then the attribute [`LONG`](super::view::LONG).
    pub const LONG: u8 = 0x89;

    pub const CASE_BYTES: usize = 7;
    pub const SKIP_BYTES: usize = 3;
}

/// Which side of an argument is wanted. The view of a number is its least number of digits.
pub mod view {
    pub const VALUE: u16 = 0;
    /// Of a text: `yes` if it starts with a vowel, else `no`.
    pub const VOWEL: u16 = 1;

    pub const LONG: u16 = 2;
    /// Of a name: what stands for it on the map.
    pub const LETTER: u16 = attribute("letter");

    /// Of a name: one of its attributes.
    pub const fn attribute(name: &str) -> u16 {
        (super::Hash::of(name).0 >> 16) as u16 | 0x8000
    }
}

/// Where a message's value lies in its pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub length: u32,
}

impl Span {
    /// What the index holds for a message that the language lacks.
    pub const MISSING: u32 = 0;

    pub fn to_bits(self) -> u32 {
        self.start << 12 | self.length
    }

    pub fn from_bits(bits: u32) -> Option<Span> {
        let span = Span { start: bits >> 12, length: bits & MAX_MESSAGE_BYTES };
        (bits != Self::MISSING).then_some(span)
    }

    pub fn end(self) -> u32 {
        self.start + self.length
    }
}

/// FNV-1a, which can be fed in pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hash(pub u32);

impl Hash {
    pub const EMPTY: Hash = Hash(0x811C_9DC5);

    pub const fn of(text: &str) -> Hash {
        Self::EMPTY.then(text)
    }

    pub const fn then(mut self, text: &str) -> Hash {
        let mut rest = text.as_bytes();
        while let [byte, others @ ..] = rest {
            (self.0, rest) = ((self.0 ^ *byte as u32).wrapping_mul(0x100_0193), others);
        }
        self
    }
}

/// Sorts whole numbers into classes that no CLDR cardinal rule tells apart. The rules look at
/// small values, at the last two digits, and at round thousands and millions.
pub fn plural_slot(number: u32) -> u32 {
    if number < 100 {
        number
    } else if !number.is_multiple_of(1000) {
        100 + number % 100
    } else if !number.is_multiple_of(100_000) {
        200 + number / 1000 % 100
    } else {
        300 + number / 100_000 % 10
    }
}

/// A number of the class `slot`, if it has any.
pub fn plural_example(slot: u32) -> u32 {
    match slot {
        0..200 => slot,
        200..300 => (slot - 100) * 1000,
        _ => (slot - 290) * 100_000,
    }
}

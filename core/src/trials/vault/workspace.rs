//! How the vaults share out the scratch area, which is theirs while their screens are up.

use core::ops::Range;

use super::library::{ENTRY_BYTES, MAX_LEVELS, MAX_PACKS, PACK_BYTES};
use super::scores::TABLE_BYTES;
use crate::save::TRIAL_AREA;
use crate::world::Scratch;

/// A score file passes through here.
pub(super) const INBOX: Range<usize> = 0..TRIAL_AREA.start;
/// The moves to undo lie clear of the buffers of a save, which may be made at any time.
const RING: Range<usize> = TRIAL_AREA.end - UNDO_MOVES..TRIAL_AREA.end;
pub(super) const SCORES: Range<usize> = after(RING, TABLE_BYTES);
pub(super) const ENTRIES: Range<usize> = after(SCORES, MAX_LEVELS * ENTRY_BYTES);
pub(super) const PACKS: Range<usize> = after(ENTRIES, MAX_PACKS * PACK_BYTES);
const _: () = assert!(PACKS.end <= size_of::<Scratch>());

pub const UNDO_MOVES: usize = 8192;

const fn after(part: Range<usize>, length: usize) -> Range<usize> {
    part.end..part.end + length
}

/// The lengths of the lists that are in the scratch area.
#[derive(Clone, Copy, Default)]
pub struct Workspace {
    pub packs: usize,
    pub levels: usize,
    /// There were more packs, or more levels, than a list holds.
    pub overflows: bool,
}

impl Workspace {
    pub fn ring(scratch: &mut Scratch) -> &mut [u8] {
        &mut scratch.bytes()[RING]
    }
}

pub(super) fn word(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}

/// Stores as much of `text` as fits, after its length.
pub(super) fn put_text(field: &mut [u8], text: &str) {
    let fits = |&length: &usize| text.is_char_boundary(length);
    let length = (0..field.len()).rfind(fits).unwrap_or_default();
    field[0] = length as u8;
    field[1..=length].copy_from_slice(&text.as_bytes()[..length]);
}

pub(super) fn text(field: &[u8]) -> &str {
    field.get(1..=usize::from(field[0])).and_then(|it| str::from_utf8(it).ok()).unwrap_or_default()
}

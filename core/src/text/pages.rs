//! Reads a pack's file a page at a time. It lives on the stack, for one drawing or one event.

use caldoria_langpack::layout::CHECKSUM_AT;
use caldoria_langpack::paged;
use heapless::Vec;

use super::packs::StoredPack;
use crate::platform::Storage;

const PAGE_BYTES: usize = paged::PAGE_BYTES as usize;
/// A sentence and the names in it come from different pages, by turns.
const HELD: usize = 2;

/// It opens the file only if it must, and closes it when dropped.
pub(super) struct Pages<'a> {
    pack: &'a StoredPack,
    storage: &'a mut dyn Storage,
    is_open: bool,
    /// The file could not be read, or is no longer the one that was checked.
    pub has_failed: bool,
    /// Each page's number and its place in `bytes`, from the last used.
    held: Vec<(u32, usize), HELD>,
    bytes: &'a mut Room,
}

pub(super) type Room = Vec<u8, { HELD * PAGE_BYTES }>;

impl<'a> Pages<'a> {
    pub fn new(pack: &'a StoredPack, storage: &'a mut dyn Storage, bytes: &'a mut Room) -> Self {
        Self { pack, storage, is_open: false, has_failed: false, held: Vec::new(), bytes }
    }

    /// The bytes from `offset` to the end of its page. After a failure they are zeros.
    pub fn from(&mut self, offset: u32) -> &[u8] {
        let number = offset / paged::PAGE_BYTES;
        let rank = self.held.iter().position(|held| held.0 == number);
        let place = match rank {
            Some(rank) => self.held.remove(rank).1,
            None => self.load(number),
        };
        self.held.insert(0, (number, place)).ok();
        &self.bytes[place + offset as usize % PAGE_BYTES..place + PAGE_BYTES]
    }

    pub fn fill(&mut self, mut offset: u32, mut buffer: &mut [u8]) {
        while !buffer.is_empty() {
            let bytes = self.from(offset);
            let (part, rest) = buffer.split_at_mut(bytes.len().min(buffer.len()));
            part.copy_from_slice(&bytes[..part.len()]);
            (offset, buffer) = (offset.wrapping_add(part.len() as u32), rest);
        }
    }

    /// Gives the place where it put the page.
    fn load(&mut self, number: u32) -> usize {
        let mut place = self.bytes.len();
        if self.bytes.resize(place + PAGE_BYTES, 0).is_err() {
            place = self.held.pop().map_or(0, |oldest| oldest.1);
        }
        self.has_failed = self.has_failed || !(self.is_open || self.open());
        let (page, offset) = (&mut self.bytes[place..][..PAGE_BYTES], number * paged::PAGE_BYTES);
        if self.has_failed || !read_padded(self.storage, self.pack.size, offset, page) {
            self.has_failed = true;
            page.fill(0);
        }
        place
    }

    fn open(&mut self) -> bool {
        let Ok(size) = self.storage.open(&self.pack.file) else { return false };
        self.is_open = true;
        let mut checksum = [0; 4];
        size == self.pack.size
            && (self.storage.is_private()
                || self.storage.read(CHECKSUM_AT, &mut checksum).is_ok()
                    && u32::from_le_bytes(checksum) == self.pack.checked.0.checksum)
    }
}

impl Drop for Pages<'_> {
    fn drop(&mut self) {
        if self.is_open {
            self.storage.close().ok();
        }
    }
}

/// Reads the open file of this `size`, with zeros past its end. Says whether that worked.
pub(super) fn read_padded(
    storage: &mut dyn Storage,
    size: u32,
    offset: u32,
    buffer: &mut [u8],
) -> bool {
    let available = size.saturating_sub(offset).min(buffer.len() as u32);
    let (inside, outside) = buffer.split_at_mut(available as usize);
    outside.fill(0);
    inside.is_empty() || storage.read(offset, inside).is_ok()
}

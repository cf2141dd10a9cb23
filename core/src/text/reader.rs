//! Reads a pack from storage through a cache, since it would not fit in the calculator's RAM.
//!
//! A screen's thirty labels lie all over the file, so whole pages would hold mostly other text. The
//! cache keeps only what was asked for: where each message is, and its bytes. Drawing the same
//! screen again then makes no storage call at all.

use core::cell::RefCell;

use caldoria_langpack::layout::{CHECKSUM_AT, Span};
use heapless::Vec;

use super::packs::StoredPack;
use super::{Bytes, Language, Text};
use crate::platform::{Assets, Storage};

/// How much one storage call reads.
const PAGE_BYTES: usize = 512;
const KEPT_BYTES: usize = 1536;
const KEPT_MESSAGES: usize = 64;
/// The formatter looks a few bytes past the text that it has just read.
const READ_AHEAD: usize = 8;

pub(super) struct Cache {
    /// The checksum of the pack that all this came from.
    owner: u32,
    /// The page last read, and where it starts in the file.
    page: [u8; PAGE_BYTES],
    page_start: Option<u32>,
    /// The IDs that were searched for, each with the bits of its span.
    spans: Vec<(u32, u32), KEPT_MESSAGES>,
    pieces: Vec<Piece, KEPT_MESSAGES>,
    bytes: Vec<u8, KEPT_BYTES>,
    pub has_failed: bool,
}

/// The `length` bytes at `offset` of the file are at `at` in [`Cache::bytes`].
struct Piece {
    offset: u32,
    at: u16,
    length: u16,
}

impl Cache {
    pub const fn new() -> Self {
        Self {
            owner: 0,
            page: [0; PAGE_BYTES],
            page_start: None,
            spans: Vec::new(),
            pieces: Vec::new(),
            bytes: Vec::new(),
            has_failed: false,
        }
    }

    pub fn forget(&mut self) {
        (self.page_start, self.has_failed) = (None, false);
        self.spans.clear();
        self.pieces.clear();
        self.bytes.clear();
    }

    fn recall(&self, offset: u32, length: usize) -> Option<&[u8]> {
        self.pieces.iter().find_map(|piece| {
            let skipped = offset.wrapping_sub(piece.offset);
            if skipped >= piece.length.into() {
                return None;
            }
            self.bytes[piece.at.into()..][skipped as usize..piece.length.into()].get(..length)
        })
    }

    /// Where the page holds these bytes of the file, if it does.
    fn place_in_page(&self, offset: u32, length: usize) -> Option<usize> {
        let place = offset.checked_sub(self.page_start?)? as usize;
        (place <= PAGE_BYTES - length).then_some(place)
    }

    /// Keeps part of the page. A full cache starts afresh, which costs one screen's reads.
    fn keep(&mut self, offset: u32, place: usize, length: usize) {
        if self.pieces.is_full() || self.bytes.len() + length > KEPT_BYTES {
            self.pieces.clear();
            self.bytes.clear();
        }
        self.pieces.push(Piece { offset, at: self.bytes.len() as u16, length: length as u16 }).ok();
        self.bytes.extend_from_slice(&self.page[place..][..length]).ok();
    }
}

/// The source of a [`Text`]. It opens the pack's file only if it must, and closes it when dropped.
pub struct Reader<'a> {
    language: Language,
    pack: Option<&'a StoredPack>,
    cache: &'a RefCell<Cache>,
    file: RefCell<LazyFile<'a>>,
    assets: &'a dyn Assets,
}

struct LazyFile<'a> {
    storage: &'a mut dyn Storage,
    is_open: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(
        language: Language,
        pack: Option<&'a StoredPack>,
        cache: &'a RefCell<Cache>,
        storage: &'a mut dyn Storage,
        assets: &'a dyn Assets,
    ) -> Self {
        if let Some(checksum) = pack.map(|pack| pack.checked.0.checksum) {
            let mut cache = cache.borrow_mut();
            if core::mem::replace(&mut cache.owner, checksum) != checksum {
                cache.forget();
            }
        }
        Self { language, pack, cache, file: LazyFile { storage, is_open: false }.into(), assets }
    }

    pub fn text(&self) -> Text<'_> {
        let outside = self.pack.map(|_| Bytes::Cached(self));
        Text { outside, ..Text::new(self.assets, self.language) }
    }
}

/// A pack that remembers where its messages are.
pub(super) trait CachedPack {
    fn fill(&self, offset: u32, buffer: &mut [u8]);

    fn find(&self, id: u32, search: &dyn Fn() -> Option<Span>) -> Option<Span>;
}

impl CachedPack for Reader<'_> {
    fn fill(&self, offset: u32, buffer: &mut [u8]) {
        let cache = &mut *self.cache.borrow_mut();
        if let Some(bytes) = cache.recall(offset, buffer.len()) {
            return buffer.copy_from_slice(bytes);
        }
        // The formatter asks for one run of text at most, which is far less than half a page.
        let length = buffer.len() + READ_AHEAD;
        let Some(pack) = self.pack.filter(|_| !cache.has_failed && length <= PAGE_BYTES / 2) else {
            return buffer.fill(0);
        };
        // A search goes either way, and its steps are not worth keeping. Text only goes forwards.
        let is_search = pack.checked.0.index().contains(&offset);
        let place = cache.place_in_page(offset, length).unwrap_or_else(|| {
            let start = offset.saturating_sub(if is_search { PAGE_BYTES as u32 / 2 } else { 0 });
            cache.has_failed = !self.file.borrow_mut().read(pack, start, &mut cache.page);
            cache.page_start = Some(start);
            (offset - start) as usize
        });
        if cache.has_failed {
            return buffer.fill(0);
        }
        buffer.copy_from_slice(&cache.page[place..][..buffer.len()]);
        if !is_search {
            cache.keep(offset, place, length);
        }
    }

    fn find(&self, id: u32, search: &dyn Fn() -> Option<Span>) -> Option<Span> {
        if let Some(&(_, bits)) = self.cache.borrow().spans.iter().find(|known| known.0 == id) {
            return Span::from_bits(bits);
        }
        let span = search();
        let spans = &mut self.cache.borrow_mut().spans;
        if spans.is_full() {
            spans.clear();
        }
        spans.push((id, span.map_or(Span::MISSING, Span::to_bits))).ok();
        span
    }
}

impl LazyFile<'_> {
    /// Fails if the file is no longer the one that was checked.
    fn read(&mut self, pack: &StoredPack, offset: u32, buffer: &mut [u8]) -> bool {
        if !self.is_open {
            let Ok(size) = self.storage.open(&pack.file) else { return false };
            self.is_open = true;
            let mut checksum = [0; 4];
            let is_same = size == pack.size
                && self.storage.read(CHECKSUM_AT, &mut checksum).is_ok()
                && u32::from_le_bytes(checksum) == pack.checked.0.checksum;
            if !is_same {
                return false;
            }
        }
        read_padded(self.storage, pack.size, offset, buffer)
    }
}

impl Drop for LazyFile<'_> {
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

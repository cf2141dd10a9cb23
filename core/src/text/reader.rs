//! Finds the messages of a pack in storage, with few reads.

use core::cell::RefCell;

use caldoria_langpack::layout::Span;
use caldoria_langpack::{Pack, compact, paged};
use heapless::Vec;

use super::cache::{Cache, KNOWN_PAGES, LONGEST_KEPT};
use super::packs::StoredPack;
use super::pages::{Pages, Room};
use super::{Bytes, CachedPack, Text};
use crate::platform::Storage;

/// The formatter looks this far past the start of a message's last instruction.
const READ_AHEAD: usize = 7;

struct Reader<'a> {
    cache: &'a RefCell<Cache>,
    pages: RefCell<Pages<'a>>,
    english: Pack<Bytes<'a>>,
    /// In a rehearsal, the messages that the cache lacks, each after its place in the file's order.
    wanted: RefCell<Option<Vec<[u16; 2], 96>>>,
    is_paged: bool,
}

/// Lends `text` with `pack` in front of it. Work that `can_repeat` is first rehearsed with no
/// reading, so that all it lacks can be fetched in one sweep of the file.
// Kept out of line, so that only a pack's pages take stack.
#[inline(never)]
pub(super) fn lend(
    text: Text,
    pack: &StoredPack,
    cache: &RefCell<Cache>,
    storage: &mut dyn Storage,
    can_repeat: bool,
    work: &mut dyn FnMut(Text),
) {
    let mut room = Room::new();
    let pages = RefCell::new(Pages::new(pack, storage, &mut room));
    let (header, english, wanted) = (pack.checked.0, text.english(), RefCell::new(None));
    let reader = Reader { cache, pages, english, wanted, is_paged: header.is_paged };
    let outside = header.pack(Bytes::Cached(&reader));
    if cache.borrow().owner != Some(header.checksum) {
        reader.meet(outside, pack);
    }
    let text = Text { outside: Some(&outside), ..text };
    *reader.wanted.borrow_mut() = can_repeat.then(Vec::new);
    work(text);
    if let Some(wanted) = reader.wanted.take().filter(|wanted| !wanted.is_empty()) {
        wanted.iter().for_each(|&[_, index]| _ = outside.find(english, index));
        work(text);
    }
    let cache = &mut *cache.borrow_mut();
    cache.has_failed |= reader.pages.borrow().has_failed;
    cache.time = cache.time.wrapping_add(1);
}

impl Reader<'_> {
    /// Learns what must be known of a pack before any of its messages.
    fn meet(&self, outside: Pack<Bytes>, pack: &StoredPack) {
        let header = pack.checked.0;
        {
            let cache = &mut *self.cache.borrow_mut();
            cache.forget();
            cache.owner = Some(header.checksum);
            self.pages.borrow_mut().fill(0, &mut cache.head);
        }
        if !header.is_paged {
            return;
        }
        let (parts, english) = (outside.parts(), self.english);
        let is_current = outside.u32(paged::EDITION_AT) == english.u32(compact::EDITION_AT)
            && parts.directory.len() <= 4 * KNOWN_PAGES;
        for at in parts.directory.step_by(4).take(KNOWN_PAGES) {
            let rank = english.index_of(outside.u32(at)).map_or(u16::MAX, |it| english.rank(it));
            self.cache.borrow_mut().directory.push(rank).ok();
        }
        let cache = &mut *self.cache.borrow_mut();
        (cache.first_page, cache.is_current) = (parts.first_page, is_current);
    }

    /// Copies a message's value and attributes, and gives their length. That is 0 if they do not fit.
    fn copy(&self, value: Span, room: &mut [u8]) -> usize {
        let pages = &mut *self.pages.borrow_mut();
        let mut length = value.length as usize;
        while length + READ_AHEAD <= room.len() {
            let (mut view, mut size) = ([0; 2], [0; 2]);
            pages.fill(value.start + length as u32, &mut view);
            if view == [0; 2] {
                pages.fill(value.start, &mut room[..length]);
                return length + READ_AHEAD;
            }
            pages.fill(value.start + length as u32 + 2, &mut size);
            length += 4 + usize::from(u16::from_le_bytes(size));
        }
        0
    }
}

impl CachedPack for Reader<'_> {
    fn fill(&self, offset: u32, buffer: &mut [u8]) {
        match self.cache.borrow().recall(offset, buffer.len()) {
            Some(bytes) => buffer.copy_from_slice(bytes),
            None => self.pages.borrow_mut().fill(offset, buffer),
        }
    }

    fn find(&self, index: u16, search: &dyn Fn() -> Option<Span>) -> Option<Span> {
        if let Some(known) = self.cache.borrow_mut().span(index) {
            return known;
        }
        let rank = self.english.rank(index);
        if let Some(wanted) = &mut *self.wanted.borrow_mut() {
            let entry = [if self.is_paged { rank } else { index }, index];
            if let Err(place) = wanted.binary_search(&entry) {
                wanted.insert(place, entry).ok();
            }
            return None;
        }
        let page = self.cache.borrow().page_of(rank);
        let id = self.english.id(index);
        let mut span =
            page.and_then(|at| paged::find_on_page(self.pages.borrow_mut().from(at), id));
        if span.is_none() && !self.cache.borrow().is_current {
            span = search();
        }
        let mut bytes = [0; LONGEST_KEPT];
        let length = span.map_or(0, |value| self.copy(value, &mut bytes));
        self.cache.borrow_mut().keep(index, span, &bytes[..length]);
        span
    }
}

//! What is kept of a pack between keys, since the whole would not fit in the calculator's RAM.
//!
//! It keeps the messages that were asked for, so drawing a screen again reads nothing.

use caldoria_langpack::layout::Span;
use caldoria_langpack::paged;
use heapless::Vec;

const KEPT_BYTES: usize = 3328;
const KEPT_MESSAGES: usize = 136;
/// A longer message is read again, rather than push out many labels.
pub(super) const LONGEST_KEPT: usize = 448;
/// Later pages are found through the index. A whole language has some 30.
pub(super) const KNOWN_PAGES: usize = 64;

pub(super) struct Cache {
    /// The checksum of the pack that all this came from.
    pub owner: Option<u32>,
    /// The start of the file, with its plurals and pairs.
    pub head: [u8; paged::INDEX_AT as usize],
    /// The rank of each page's lowest message. `u16::MAX` if the game lacks it.
    pub directory: Vec<u16, KNOWN_PAGES>,
    pub first_page: u32,
    /// The pack was made for these very messages, so what is not on its page is not anywhere.
    pub is_current: bool,
    pub has_failed: bool,
    /// Counts the times that the pack has been lent.
    pub time: u16,
    /// In the order of their bytes.
    messages: Vec<Kept, KEPT_MESSAGES>,
    bytes: Vec<u8, KEPT_BYTES>,
    /// The message last found, whose bytes are likely to be wanted next.
    latest: usize,
}

#[derive(Clone, Copy)]
struct Kept {
    /// Those of its value's span.
    bits: u32,
    index: u16,
    used: u16,
    /// Where its value and attributes are in [`Cache::bytes`].
    at: u16,
    length: u16,
}

impl Cache {
    pub const fn new() -> Self {
        Self {
            owner: None,
            head: [0; paged::INDEX_AT as usize],
            directory: Vec::new(),
            first_page: 0,
            is_current: false,
            has_failed: false,
            time: 0,
            messages: Vec::new(),
            bytes: Vec::new(),
            latest: 0,
        }
    }

    pub fn forget(&mut self) {
        (self.owner, self.is_current, self.has_failed) = (None, false, false);
        self.directory.clear();
        self.messages.clear();
        self.bytes.clear();
    }

    /// The answer to an earlier search.
    pub fn span(&mut self, index: u16) -> Option<Option<Span>> {
        self.latest = self.messages.iter().position(|kept| kept.index == index)?;
        let kept = self.messages.get_mut(self.latest)?;
        kept.used = self.time;
        Some(Span::from_bits(kept.bits))
    }

    /// The file's bytes from `offset`, if there are `length` of them.
    pub fn recall(&self, offset: u32, length: usize) -> Option<&[u8]> {
        let within = |kept: &Kept| {
            let skipped = offset.wrapping_sub(Span::from_bits(kept.bits)?.start) as usize;
            let left = usize::from(kept.length).checked_sub(skipped)?;
            self.bytes
                .get(usize::from(kept.at) + skipped..)?
                .get(..length)
                .filter(|_| length <= left)
        };
        let in_head = self.head.get(offset as usize..).and_then(|rest| rest.get(..length));
        in_head.or_else(|| {
            self.messages.get(self.latest).into_iter().chain(&self.messages).find_map(within)
        })
    }

    /// Keeps a message, unless all the room is taken by others that are in use.
    pub fn keep(&mut self, index: u16, span: Option<Span>, bytes: &[u8]) {
        while self.messages.is_full() || self.bytes.len() + bytes.len() > KEPT_BYTES {
            let ages = self.messages.iter().map(|kept| self.time.wrapping_sub(kept.used));
            let Some(age @ 1..) = ages.max() else { return };
            self.drop_used_at(self.time.wrapping_sub(age));
        }
        let bits = span.map_or(Span::MISSING, Span::to_bits);
        let (at, length) = (self.bytes.len() as u16, bytes.len() as u16);
        self.latest = self.messages.len();
        self.messages.push(Kept { bits, index, used: self.time, at, length }).ok();
        self.bytes.extend_from_slice(bytes).ok();
    }

    fn drop_used_at(&mut self, time: u16) {
        let mut end = 0;
        self.messages.retain_mut(|kept| {
            if kept.used != time {
                let at = usize::from(kept.at);
                self.bytes.copy_within(at..at + usize::from(kept.length), end.into());
                (kept.at, end) = (end, end + kept.length);
            }
            kept.used != time
        });
        self.bytes.truncate(end.into());
    }

    /// Where the page starts that should hold the message of this rank.
    pub fn page_of(&self, rank: u16) -> Option<u32> {
        let earlier = (0..).zip(&self.directory).filter(|&(_, &lowest)| lowest <= rank);
        let (number, _) = earlier.max_by_key(|&(_, &lowest)| lowest)?;
        Some(self.first_page + number * paged::PAGE_BYTES)
    }
}

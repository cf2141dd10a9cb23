//! The list of the saves in storage: hero by hero, the latest first.

use core::ops::ControlFlow;

use super::file::read_situated;
use super::folder::each_file;
use super::stream::BUFFER_BYTES;
use super::{Family, FileName, Role, SaveError, Slot, SlotFile, Summary, read_head};
use crate::platform::Storage;
use crate::rules::Situation;
use crate::world::Scratch;

/// Of more files than this, the oldest are not listed until others are deleted.
pub const MOST_FILES: usize = 1500;

/// A save, as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub file: FileName,
    pub slot: Option<Slot>,
    pub role: Role,
    pub summary: Result<Summary, SaveError>,
    pub situation: Situation,
    pub game_id: u32,
    pub stamp: u32,
    /// It is the first of its hero's saves, or of the files that cannot be read.
    pub begins_group: bool,
    /// The save before this one, which is loaded if this one is damaged.
    pub backup: Option<SlotFile>,
    /// The backup has no entry of its own, so it goes when this one is deleted.
    pub owns_backup: bool,
    /// Another file of the slot cannot be read, and may have been a later save.
    pub has_lost_twin: bool,
}

impl Entry {
    pub fn is_of_game(&self, game_id: u32) -> bool {
        self.summary.is_ok() && self.game_id == game_id
    }
}

/// A file in the index, which is kept in the scratch area.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Card {
    name: [u8; 32],
    name_length: u8,
    /// One of the three constants below.
    state: u8,
    is_listed: u8,
    game_id: [u8; 4],
    serial: [u8; 4],
}

const READABLE: u8 = 0;
const UNREADABLE: u8 = 1;
const NEWER: u8 = 2;

impl Card {
    fn of(storage: &mut dyn Storage, name: &FileName) -> Self {
        let (state, game_id, serial) = match read_head(storage, name) {
            Ok(head) => (READABLE, head.lineage.game_id, head.serial),
            Err(SaveError::Newer(_)) => (NEWER, 0, 0),
            Err(_) => (UNREADABLE, 0, 0),
        };
        let (game_id, serial) = (game_id.to_le_bytes(), serial.to_le_bytes());
        let name_length = name.len() as u8;
        let mut card = Self { name: [0; 32], name_length, state, is_listed: 0, game_id, serial };
        card.name[..name.len()].copy_from_slice(name.as_bytes());
        card
    }

    fn name(&self) -> &str {
        str::from_utf8(&self.name[..self.name_length.into()]).unwrap_or_default()
    }

    fn rank(&self) -> (bool, u32) {
        (self.state == READABLE, u32::from_le_bytes(self.serial))
    }

    /// Files that cannot be read are a group too.
    fn group(&self) -> Option<[u8; 4]> {
        (self.state == READABLE).then_some(self.game_id)
    }
}

/// What a pass over the list found, beside its entries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// There are more than [`MOST_FILES`].
    pub overflows: bool,
    /// It changes whenever anyone saves.
    pub last_serial: u32,
}

/// Gives `visit` each entry in turn, until it has had enough.
pub fn each_entry(
    storage: &mut dyn Storage,
    scratch: &mut Scratch,
    visit: &mut dyn FnMut(Entry) -> ControlFlow<()>,
) -> Result<Listing, SaveError> {
    let (buffers, index) = scratch.bytes().split_at_mut(BUFFER_BYTES);
    let cards = bytemuck::cast_slice_mut(&mut index[..MOST_FILES * size_of::<Card>()]);
    let (count, listing) = fill(storage, cards)?;
    let cards = &mut cards[..count];
    while let Some(first) = next(cards, &|_| true) {
        let (group, family) = (cards[first].group(), &mut Family::default());
        gather(storage, buffers, cards, group, family);
        let mut begins_group = true;
        while let Some(index) = next(cards, &|card| card.group() == group) {
            cards[index].is_listed = 1;
            let Some(entry) = describe(storage, buffers, cards, index, family) else { continue };
            if visit(Entry { begins_group, ..entry }).is_break() {
                return Ok(listing);
            }
            begins_group = false;
        }
    }
    Ok(listing)
}

#[inline(never)]
fn fill(storage: &mut dyn Storage, cards: &mut [Card]) -> Result<(usize, Listing), SaveError> {
    let (mut count, mut listing) = (0, Listing::default());
    each_file(storage, "SAV", &mut |storage, name| {
        let card = Card::of(storage, name);
        listing.last_serial = listing.last_serial.max(card.rank().1);
        if let Some(free) = cards.get_mut(count) {
            (*free, count) = (card, count + 1);
        } else if let Some(oldest) = cards.iter_mut().min_by_key(|it| it.rank()) {
            listing.overflows = true;
            *oldest = if oldest.rank() < card.rank() { card } else { *oldest };
        }
    })?;
    Ok((count, listing))
}

/// The latest of the suitable files that are not yet listed, or of equals the first by name.
fn next(cards: &[Card], suits: &dyn Fn(&Card) -> bool) -> Option<usize> {
    let waiting =
        (0..cards.len()).rev().filter(|&at| cards[at].is_listed == 0 && suits(&cards[at]));
    waiting.max_by_key(|&at| cards[at].rank())
}

#[inline(never)]
fn gather(
    storage: &mut dyn Storage,
    buffers: &mut [u8],
    cards: &[Card],
    group: Option<[u8; 4]>,
    family: &mut Family,
) {
    for card in cards.iter().filter(|card| group.is_some() && card.group() == group) {
        if let Some(file) = SlotFile::named(card.name())
            && let Ok((version, head)) = read_situated(storage, card.name(), buffers, &|_| true)
        {
            family.add(file, version, &head);
        }
    }
    // Without its links, a family only has more of its files listed.
    family.link_all(storage).ok();
}

/// Nothing, for a file that another entry stands for.
#[inline(never)]
fn describe(
    storage: &mut dyn Storage,
    buffers: &mut [u8],
    cards: &[Card],
    index: usize,
    family: &Family,
) -> Option<Entry> {
    let (card, members) = (&cards[index], family.members());
    let file = SlotFile::named(card.name());
    let slot = file.map(|file| file.slot);
    let has_twin = |state: u8| {
        slot.is_some()
            && cards.iter().any(|it| it.state == state && Slot::of_file(it.name()) == slot)
    };
    if card.state == UNREADABLE && has_twin(READABLE) {
        return None;
    }
    let member = members.iter().position(|member| Some(member.file) == file);
    let role = member.map_or(Some(Role::Chosen), |member| family.role(member))?;
    let backup = member.and_then(|member| family.backup(member));
    let head = read_situated(storage, card.name(), buffers, &|_| true).map(|(_, head)| head);
    Some(Entry {
        file: card.name().try_into().ok()?,
        slot,
        role,
        situation: head.as_ref().map(|head| head.situation).unwrap_or_default(),
        game_id: u32::from_le_bytes(card.game_id),
        stamp: head.as_ref().map_or(0, |head| head.lineage.stamp()),
        summary: head.map(|head| head.summary),
        begins_group: false,
        backup: backup.map(|backup| members[backup].file),
        owns_backup: role != Role::Checkpoint && backup.is_some_and(|it| family.role(it).is_none()),
        has_lost_twin: matches!(role, Role::Chosen | Role::Latest) && has_twin(UNREADABLE),
    })
}

//! The list of the saves in storage.

use super::{Head, SaveError, Slot, Summary, read_head};
use crate::platform::Storage;

pub type FileName = heapless::String<32>;

const MAX_ENTRIES: usize = 24;

/// A save, as the player sees it: the two files of a slot are one entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub file: FileName,
    pub slot: Option<Slot>,
    pub summary: Result<Summary, SaveError>,
    /// The slot's other file, which holds the save before this one or cannot be read.
    pub spare: Option<FileName>,
    /// The spare cannot be read, and so may have been the later of the two.
    pub spare_is_damaged: bool,
    game_id: u32,
    counter: u32,
    serial: u32,
}

impl Entry {
    fn new(file: &FileName, head: Result<Head, SaveError>) -> Self {
        let (game_id, counter, serial) = head
            .as_ref()
            .map_or((0, 0, 0), |head| (head.lineage.game_id, head.lineage.counter, head.serial));
        Self {
            file: file.clone(),
            slot: Slot::of_file(file),
            summary: head.map(|head| head.summary),
            spare: None,
            spare_is_damaged: false,
            game_id,
            counter,
            serial,
        }
    }

    pub fn is_of_game(&self, game_id: u32) -> bool {
        self.summary.is_ok() && self.game_id == game_id
    }

    /// Two heroes share a slot only when the player has copied a file in. Both are then listed,
    /// as is a file from a later release.
    fn pairs_with(&self, other: &Self) -> bool {
        let is_newer = |entry: &Self| matches!(entry.summary, Err(SaveError::Newer(_)));
        let unreadable = self.summary.is_err() || other.summary.is_err();
        self.slot == other.slot
            && is_newer(self) == is_newer(other)
            && (unreadable || self.game_id == other.game_id)
    }

    fn merge(&mut self, mut other: Self) {
        if (other.summary.is_ok(), other.counter) > (self.summary.is_ok(), self.counter) {
            core::mem::swap(self, &mut other);
        }
        self.spare_is_damaged = other.summary.is_err();
        self.spare = Some(other.file);
    }

    /// Numbered slots are always listed. Of the rest, the latest are.
    fn claim(&self) -> (bool, u32) {
        (matches!(self.slot, Some(Slot::Numbered(_))), self.serial)
    }
}

/// The saves in storage, latest first.
#[derive(Default)]
pub struct Shelf {
    entries: heapless::Vec<Entry, MAX_ENTRIES>,
    /// There are older saves than those listed.
    pub overflows: bool,
}

impl Shelf {
    pub const fn new() -> Self {
        Self { entries: heapless::Vec::new(), overflows: false }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn in_slot(&self, slot: Slot) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.slot == Some(slot))
    }

    pub fn scan(&mut self, storage: &mut dyn Storage) -> Result<(), SaveError> {
        self.entries.clear();
        self.overflows = false;
        // A slot's files are paired before they are added, or a full list could part them.
        let mut unpaired: Option<Entry> = None;
        let listed = each_save(storage, &mut |name, head| {
            let mut entry = Entry::new(name, head);
            if entry.slot.is_none() {
                self.add(entry);
            } else if let Some(twin) = unpaired.take_if(|other| other.pairs_with(&entry)) {
                entry.merge(twin);
                self.add(entry);
            } else if let Some(single) = unpaired.replace(entry) {
                self.add(single);
            }
        });
        if let Some(single) = unpaired {
            self.add(single);
        }
        listed
    }

    fn add(&mut self, entry: Entry) {
        if self.entries.is_full() {
            self.overflows = true;
            match (0..MAX_ENTRIES).min_by_key(|&index| self.entries[index].claim()) {
                Some(weakest) if self.entries[weakest].claim() < entry.claim() => {
                    self.entries.remove(weakest);
                }
                _ => return,
            }
        }
        let place = self.entries.partition_point(|other| other.serial >= entry.serial);
        self.entries.insert(place, entry).ok();
    }

    /// Gives `head` a serial above every save's, and a counter above every one of its game.
    pub(super) fn outrank_all(storage: &mut dyn Storage, head: &mut Head) -> Result<(), SaveError> {
        let (mut serial, mut counter) = (0, head.lineage.counter);
        each_save(storage, &mut |_, other| {
            let Ok(other) = other else { return };
            serial = serial.max(other.serial);
            if other.lineage.game_id == head.lineage.game_id {
                counter = counter.max(other.lineage.counter);
            }
        })?;
        (head.serial, head.lineage.counter) = (serial.saturating_add(1), counter.saturating_add(1));
        Ok(())
    }
}

/// Deletes every save of one game, whatever its name.
pub fn remove_saves_of(storage: &mut dyn Storage, game_id: u32) -> Result<(), SaveError> {
    each_file(storage, "SAV", &mut |storage, name| {
        if read_head(storage, name).is_ok_and(|head| head.lineage.game_id == game_id) {
            storage.remove(name).ok();
        }
    })
}

fn each_save(
    storage: &mut dyn Storage,
    visit: &mut dyn FnMut(&FileName, Result<Head, SaveError>),
) -> Result<(), SaveError> {
    each_file(storage, "SAV", &mut |storage, name| visit(name, read_head(storage, name)))
}

/// Visits files in the order of their names, which is the same on every machine. No file may be
/// opened during a listing, so the names are gathered a batch at a time.
pub fn each_file(
    storage: &mut dyn Storage,
    extension: &str,
    visit: &mut dyn FnMut(&mut dyn Storage, &FileName),
) -> Result<(), SaveError> {
    let mut last = FileName::new();
    loop {
        let mut batch = heapless::Vec::<FileName, 24>::new();
        storage.list(extension, &mut |name| {
            let Ok(name) = FileName::try_from(name) else { return };
            let place = batch.partition_point(|other| *other < name);
            if name > last && place < batch.capacity() {
                batch.truncate(batch.capacity() - 1);
                batch.insert(place, name).ok();
            }
        })?;
        for name in &batch {
            visit(storage, name);
        }
        match batch.last() {
            Some(name) if batch.is_full() => last.clone_from(name),
            _ => return Ok(()),
        }
    }
}

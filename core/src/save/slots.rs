//! Slots. No storage call is known to be atomic on the calculator, so a slot is two files, and a
//! save replaces the one that is not the last good one.

use core::fmt::Write;
use core::mem::swap;

use super::{Annex, FileName, Head, SaveError, Shelf, VERSION, file, head, read_head};
use crate::platform::{Storage, StorageError};
use crate::rules::{Game, Maps};

pub const SLOT_COUNT: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// From 1 to [`SLOT_COUNT`].
    Numbered(u8),
    /// A hero's autosave, by the low bits of the game's ID.
    Auto(u32),
}

impl Slot {
    pub const fn autosave_of(game_id: u32) -> Self {
        Self::Auto(game_id & 0xFF_FFFF)
    }

    /// The slot that a file of this name belongs to.
    pub fn of_file(name: &str) -> Option<Self> {
        let slot = match name.as_bytes().first()?.to_ascii_uppercase() {
            b'A' => Self::Auto(u32::from_str_radix(name.get(1..7)?, 16).ok()?),
            _ => Self::Numbered(name.get(4..5)?.parse().ok()?),
        };
        let exists = !matches!(slot, Self::Numbered(number) if number == 0 || number > SLOT_COUNT);
        (exists && slot.files().iter().any(|file| file == name)).then_some(slot)
    }

    pub fn files(self) -> [FileName; 2] {
        ['A', 'B'].map(|generation| {
            let mut name = FileName::new();
            match self {
                Self::Numbered(number) => write!(name, "CALD{number}{generation}.SAV").ok(),
                Self::Auto(id) => write!(name, "A{id:06X}{generation}.SAV").ok(),
            };
            name
        })
    }

    /// Whether a save of this game would replace another hero's, or a later release's.
    pub fn holds_another(self, storage: &mut dyn Storage, game_id: u32) -> bool {
        self.files().iter().any(|name| match read_head(storage, name) {
            Ok(head) => head.lineage.game_id != game_id,
            Err(error) => matches!(error, SaveError::Newer(_)),
        })
    }

    /// Saves the game here, and reads it back. `head` gets its counter, serial and stamp.
    pub fn save(
        self,
        storage: &mut dyn Storage,
        head: &mut Head,
        (game, maps, annex): (&Game, &mut Maps, &mut Annex),
    ) -> Result<(), SaveError> {
        Shelf::outrank_all(storage, head)?;
        let [mut target, mut kept] =
            self.files().map(|name| Generation { name, rank: None, original: None });
        for generation in [&mut target, &mut kept] {
            let opened = head::open(storage, &generation.name, |_, opened| Ok(opened));
            let Some(old) = unless_lost(opened)? else { continue };
            let same_game = old.head.lineage.game_id == head.lineage.game_id;
            generation.rank = Some(Rank { same_game, counter: old.head.lineage.counter });
            generation.original =
                (old.version < VERSION).then(|| name_for_original(old.version, &old.head));
        }
        if target.rank > kept.rank {
            swap(&mut target, &mut kept);
        }
        if kept.rank.is_some()
            && unless_lost(file::verify(storage, &kept.name, maps.scratch.bytes()))?.is_none()
        {
            swap(&mut target, &mut kept);
        }

        if target.original.is_some() {
            target.retire(storage)?;
        }
        let written = file::write(storage, &target.name, head, (game, maps, annex));
        let verified = file::verify(storage, &target.name, maps.scratch.bytes());
        if unless_lost(verified) == Ok(None) {
            // Left there, it would pass for a later save that has been lost.
            storage.remove(&target.name).ok();
        }
        written.and(verified).map_err(|error| match error {
            // The storage did not keep what it was given.
            SaveError::Damaged | SaveError::NotASave => StorageError::Failed.into(),
            error => error,
        })?;

        annex.ancestry.add_saved(&head.lineage);
        if !kept.rank.is_some_and(|old| old.same_game && old.counter < head.lineage.counter) {
            // It is another hero's, or unreadable, or would hide the new save: not a backup.
            kept.retire(storage).ok();
        }
        Ok(())
    }
}

/// One of a slot's two files. It has no rank if its head cannot be read.
struct Generation {
    name: FileName,
    rank: Option<Rank>,
    /// The name to keep it under, if it is in an older format.
    original: Option<FileName>,
}

impl Generation {
    /// Takes the file out of its slot. One in an older format is kept, in case its migration lost
    /// something or the player goes back to the release that wrote it.
    fn retire(&self, storage: &mut dyn Storage) -> Result<(), StorageError> {
        let Some(original) = &self.original else { return storage.remove(&self.name) };
        // Only a copy of this same save could have that name.
        match storage.remove(original) {
            Ok(()) | Err(StorageError::NotFound) => storage.rename(&self.name, original),
            failure => failure,
        }
    }
}

/// The name for a save that is set aside, which the game does not list: its checksum and version,
/// as in `3FA2C19B.V1`.
pub fn name_for_original(version: u16, head: &Head) -> FileName {
    let mut name = FileName::new();
    write!(name, "{:08X}.V{version}", head.lineage.stamps.last().unwrap_or(&0)).ok();
    name
}

/// Of two files, the one that ranks higher is kept.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rank {
    same_game: bool,
    counter: u32,
}

/// Gives nothing for a file that is missing or beyond repair, and an error for one that is only
/// out of reach.
fn unless_lost<T>(read: Result<T, SaveError>) -> Result<Option<T>, SaveError> {
    match read {
        Err(SaveError::Storage(StorageError::NotFound)) => Ok(None),
        Err(error @ (SaveError::Newer(_) | SaveError::Storage(_))) => Err(error),
        read => Ok(read.ok()),
    }
}

//! Slots. No storage call is known to be atomic on the calculator, so a slot is two files, and a
//! save replaces the one that is not the last good one.

use core::fmt::Write;

use super::{FileName, Head, SaveError, Shelf, file};
use crate::platform::Storage;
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

    /// Saves the game here, and reads it back. `head` gets its counter, serial and stamp.
    pub fn save(
        self,
        storage: &mut dyn Storage,
        head: &mut Head,
        game: &Game,
        maps: &mut Maps,
    ) -> Result<(), SaveError> {
        Shelf::outrank_all(storage, head)?;
        let files = self.files();
        let mut ranks = [None; 2];
        for (name, rank) in files.iter().zip(&mut ranks) {
            *rank = match file::verify(storage, name, &mut maps.scratch) {
                Ok(old) => Some((old.lineage.game_id == head.lineage.game_id, old.lineage.counter)),
                Err(error) if error.leaves_nothing_to_keep() => None,
                Err(error) => return Err(error),
            };
        }
        let (target, kept) = if ranks[0] > ranks[1] { (1, 0) } else { (0, 1) };
        let written = file::write(storage, &files[target], head, game, maps);
        written.and_then(|()| file::verify(storage, &files[target], &mut maps.scratch))?;
        if ranks[kept].is_some_and(|(same_game, _)| !same_game) {
            // The slot has changed hands. If this fails, the old hero is merely still listed.
            storage.remove(&files[kept]).ok();
        }
        Ok(())
    }
}

impl SaveError {
    /// The file is missing or beyond repair, rather than out of reach for now.
    fn leaves_nothing_to_keep(self) -> bool {
        use crate::platform::StorageError::NotFound;
        !matches!(self, Self::Newer(_) | Self::Storage(_)) || self == Self::Storage(NotFound)
    }
}

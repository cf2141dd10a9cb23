//! The names of the files that the game writes its saves in.

use core::fmt::Write;

use crate::platform::{Storage, StorageError};

pub type FileName = heapless::String<32>;

pub const SLOT_COUNT: u8 = 6;
const LAST_DIGIT: u8 = b'0' + SLOT_COUNT;
const AUTOSAVE_LETTERS: u32 = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// From 1 to [`SLOT_COUNT`]. It has two files, A and B.
    Numbered(u8),
    /// A hero's autosaves, by the low bits of the game's ID. They have the letters A to Z.
    Auto(u32),
}

impl Slot {
    pub const fn autosaves_of(game_id: u32) -> Self {
        Self::Auto(game_id & 0xFF_FFFF)
    }

    /// The slot that a file of this name belongs to.
    pub fn of_file(name: &str) -> Option<Self> {
        SlotFile::named(name).map(|file| file.slot)
    }

    /// The two files of a numbered slot.
    pub fn generations(self) -> [SlotFile; 2] {
        [b'A', b'B'].map(|letter| SlotFile { slot: self, letter })
    }
}

/// One file of a slot, such as `CALD1B.SAV` or `A1F2E3DC.SAV`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlotFile {
    pub slot: Slot,
    letter: u8,
}

impl SlotFile {
    pub fn named(name: &str) -> Option<Self> {
        let (slot, letter) = match *name.as_bytes() {
            [b'A', _, _, _, _, _, _, letter @ b'A'..=b'Z', ..] => {
                (Slot::Auto(u32::from_str_radix(name.get(1..7)?, 16).ok()?), letter)
            }
            [b'C', _, _, _, digit @ b'1'..=LAST_DIGIT, letter @ b'A'..=b'B', ..] => {
                (Slot::Numbered(digit - b'0'), letter)
            }
            _ => return None,
        };
        Some(Self { slot, letter }).filter(|file| file.name() == name)
    }

    pub fn name(self) -> FileName {
        let (mut name, letter) = (FileName::new(), char::from(self.letter));
        match self.slot {
            Slot::Numbered(number) => write!(name, "CALD{number}{letter}.SAV").ok(),
            Slot::Auto(id) => write!(name, "A{id:06X}{letter}.SAV").ok(),
        };
        name
    }

    pub fn is_autosave(self) -> bool {
        matches!(self.slot, Slot::Auto(_))
    }

    /// Where a numbered slot's file comes among them all.
    pub(super) fn place(self) -> Option<usize> {
        let Slot::Numbered(number) = self.slot else { return None };
        Some(usize::from(2 * (number - 1) + (self.letter - b'A')))
    }

    /// The first name for an autosave of this game that no file has. If other heroes have taken its
    /// letters, it goes on to the next number's. Storage is not asked about the files that are known.
    pub fn free_autosave(
        storage: &mut dyn Storage,
        game_id: u32,
        is_known: &dyn Fn(Self) -> bool,
    ) -> Result<Self, StorageError> {
        for index in 0..4 * AUTOSAVE_LETTERS {
            let slot = Slot::autosaves_of(game_id.wrapping_add(index / AUTOSAVE_LETTERS));
            let file = Self { slot, letter: b'A' + (index % AUTOSAVE_LETTERS) as u8 };
            if is_known(file) {
                continue;
            }
            match storage.open(&file.name()) {
                Ok(_) => _ = storage.close(),
                Err(StorageError::NotFound) => return Ok(file),
                Err(_) => {}
            }
        }
        Err(StorageError::Failed)
    }
}

/// The name for a save that is set aside, which the game does not list: its stamp and version, as
/// in `3FA2C19B.V1`.
pub fn name_for_original(version: u16, stamp: u32) -> FileName {
    let mut name = FileName::new();
    write!(name, "{stamp:08X}.V{version}").ok();
    name
}

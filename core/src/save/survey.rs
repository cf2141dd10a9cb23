//! What a save must know of the folder. Reading every head takes the calculator some hundred file
//! calls, so where no other program can change the folder, that is done once and then kept true.

use super::file::situate;
use super::folder::{SPARES, each_file};
use super::{Family, FileName, Head, SLOT_COUNT, SaveError, Slot, SlotFile, head};
use crate::platform::{Storage, StorageError};

/// The save in a file of a numbered slot.
#[derive(Clone, Copy)]
pub(super) struct Occupant {
    pub game_id: u32,
    pub counter: u32,
    pub version: u16,
    pub stamp: u32,
}

impl Occupant {
    fn of(version: u16, head: &Head) -> Self {
        let lineage = &head.lineage;
        Self { game_id: lineage.game_id, counter: lineage.counter, version, stamp: lineage.stamp() }
    }
}

#[derive(Clone, Copy)]
enum Place {
    Empty,
    Holds(Occupant),
    /// Storage must be asked.
    InDoubt,
}

/// The folder, as one hero's saves see it.
pub struct Survey {
    /// The hero, while the rest can be relied on.
    trusted_for: Option<u32>,
    pub(super) last_serial: u32,
    /// The highest among the hero's saves.
    pub(super) last_counter: u32,
    pub(super) family: Family,
    /// Which of [`SPARES`] exist.
    pub(super) spares: [bool; SPARES.len()],
    places: [Place; 2 * SLOT_COUNT as usize],
}

impl Survey {
    pub const fn new() -> Self {
        Self {
            trusted_for: None,
            last_serial: 0,
            last_counter: 0,
            family: Family::new(),
            spares: [false; _],
            places: [Place::Empty; _],
        }
    }

    /// For when the folder has changed in some way that was not noted here.
    pub fn forget(&mut self) {
        self.trusted_for = None;
    }

    /// Reads the folder, unless it is known already.
    #[inline(never)]
    pub fn refresh(
        &mut self,
        storage: &mut dyn Storage,
        game_id: u32,
        scratch: &mut [u8],
    ) -> Result<(), SaveError> {
        if self.trusted_for == Some(game_id) {
            return Ok(());
        }
        (self.trusted_for, self.last_serial, self.last_counter) = (None, 0, 0);
        self.places = [Place::Empty; _];
        self.family.clear();
        let mut is_complete = true;
        each_file(storage, "SAV", &mut |storage, name| {
            let outcome = self.read(storage, name, game_id, scratch);
            is_complete &= !matches!(outcome, Err(SaveError::Storage(_)));
            let is_own = Slot::of_file(name) == Some(Slot::autosaves_of(game_id));
            if is_own && matches!(outcome, Err(SaveError::Damaged | SaveError::NotASave)) {
                // An autosave that the power cut short.
                storage.remove(name).ok();
            }
        })?;
        self.family.link_all(storage)?;
        self.spares = SPARES.map(|name| {
            storage.is_private() && storage.open(name).inspect(|_| _ = storage.close()).is_ok()
        });
        self.trusted_for = (is_complete && storage.is_private()).then_some(game_id);
        Ok(())
    }

    fn read(
        &mut self,
        storage: &mut dyn Storage,
        name: &FileName,
        game_id: u32,
        scratch: &mut [u8],
    ) -> Result<(), SaveError> {
        // The calculator opens a file by its name in any case.
        let mut capitals = name.clone();
        capitals.make_ascii_uppercase();
        SlotFile::named(&capitals).into_iter().for_each(|file| self.set(file, Place::InDoubt));
        head::open(storage, name, |storage, mut opened| {
            let is_kin = opened.head.lineage.game_id == game_id;
            if is_kin {
                situate(storage, &mut opened, scratch)?;
            }
            self.note(SlotFile::named(name), opened.version, &opened.head, is_kin);
            Ok(())
        })
    }

    /// Takes note of a save. A file that is in no slot only counts towards the next numbers.
    pub(super) fn note(&mut self, file: Option<SlotFile>, version: u16, head: &Head, is_kin: bool) {
        self.last_serial = self.last_serial.max(head.serial);
        if is_kin {
            self.last_counter = self.last_counter.max(head.lineage.counter);
            file.into_iter().for_each(|file| self.family.add(file, version, head));
        }
        file.into_iter().for_each(|file| self.set(file, Place::Holds(Occupant::of(version, head))));
    }

    pub(super) fn note_gone(&mut self, file: SlotFile) {
        self.family.remove(file);
        self.set(file, Place::Empty);
    }

    pub(super) fn note_renamed(&mut self, file: SlotFile, autosave: SlotFile) {
        if !self.family.rename(file, autosave) {
            self.forget();
        }
        self.set(file, Place::Empty);
    }

    fn set(&mut self, file: SlotFile, place: Place) {
        file.place().into_iter().for_each(|index| self.places[index] = place);
    }

    /// What a file of a numbered slot holds, if it is a save that can be read.
    pub(super) fn occupant(
        &self,
        storage: &mut dyn Storage,
        file: SlotFile,
    ) -> Result<Option<Occupant>, SaveError> {
        match self.trusted_for.and(file.place()).map(|index| self.places[index]) {
            Some(Place::Empty) => Ok(None),
            Some(Place::Holds(occupant)) => Ok(Some(occupant)),
            _ => unless_lost(head::open(storage, &file.name(), |_, opened| {
                Ok(Occupant::of(opened.version, &opened.head))
            })),
        }
    }

    /// Whether a save of this game in `slot` would replace another hero's, or a later release's.
    pub fn is_taken(&self, storage: &mut dyn Storage, slot: Slot, game_id: u32) -> bool {
        slot.generations().into_iter().any(|file| match self.occupant(storage, file) {
            Ok(occupant) => occupant.is_some_and(|it| it.game_id != game_id),
            Err(error) => matches!(error, SaveError::Newer(_)),
        })
    }

    /// The first name for an autosave that no file has.
    pub(super) fn free_autosave(
        &self,
        storage: &mut dyn Storage,
        game_id: u32,
    ) -> Result<SlotFile, StorageError> {
        let is_known = |file: SlotFile| self.family.members().iter().any(|it| it.file == file);
        SlotFile::free_autosave(storage, game_id, &is_known)
    }
}

impl Default for Survey {
    fn default() -> Self {
        Self::new()
    }
}

/// Gives nothing for a file that is missing or beyond repair, and an error for one that is only
/// out of reach.
pub(super) fn unless_lost<T>(read: Result<T, SaveError>) -> Result<Option<T>, SaveError> {
    match read {
        Err(SaveError::Storage(StorageError::NotFound)) => Ok(None),
        Err(error @ (SaveError::Newer(_) | SaveError::Storage(_))) => Err(error),
        read => Ok(read.ok()),
    }
}

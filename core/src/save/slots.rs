//! Saving in a slot. No storage call is known to be atomic on the calculator, so a save never
//! replaces the last good one, and is read back before anything else is let go.

use core::mem::swap;

use super::folder::{SPARES, locked, retire};
use super::survey::{Survey, unless_lost};
use super::{Annex, Head, SaveError, Slot, SlotFile, VERSION, file};
use crate::platform::{Storage, StorageError};
use crate::rules::{Footing, Game, Maps};

/// A game on its way to storage. Its head gets a counter, a serial and a stamp.
pub struct Saving<'a> {
    pub head: &'a mut Head,
    pub game: &'a Game,
    pub maps: &'a mut Maps,
    pub annex: &'a mut Annex,
    pub survey: &'a mut Survey,
}

impl Saving<'_> {
    /// Saves in a numbered slot, or else adds an autosave. Then drops the autosaves that the rule
    /// of [`super::Family`] no longer keeps. Gives the best footing among those of this branch.
    pub fn save(
        &mut self,
        storage: &mut dyn Storage,
        slot: Option<Slot>,
    ) -> Result<Footing, SaveError> {
        let outcome = locked(storage, |storage| {
            self.survey.refresh(storage, self.head.lineage.game_id, self.maps.scratch.bytes())?;
            let file = match slot {
                Some(slot) => self.in_slot(storage, slot)?,
                None => self.autosave(storage)?,
            };
            self.prune(storage);
            let family = &self.survey.family;
            let index = family.members().iter().rposition(|it| it.file == file);
            Ok(index.map_or(self.head.situation.footing, |index| family.best_footing(index)))
        });
        outcome.inspect_err(|_| self.survey.forget())
    }

    fn autosave(&mut self, storage: &mut dyn Storage) -> Result<SlotFile, SaveError> {
        // A power cut may have left some behind.
        self.prune(storage);
        let file = self.survey.free_autosave(storage, self.head.lineage.game_id)?;
        if storage.is_private() {
            let spare = self.survey.spares.iter().rposition(|&exists| exists).unwrap_or(0);
            self.write(storage, SPARES[spare])?;
            storage.rename(SPARES[spare], &file.name())?;
            self.survey.spares[spare] = false;
        } else {
            self.write(storage, &file.name())?;
        }
        self.note_written(file);
        Ok(file)
    }

    /// The slot's other file stays as the backup.
    fn in_slot(&mut self, storage: &mut dyn Storage, slot: Slot) -> Result<SlotFile, SaveError> {
        let [a, b] = slot.generations();
        let (mut target, mut kept) = (self.examine(storage, a)?, self.examine(storage, b)?);
        if target.rank > kept.rank {
            swap(&mut target, &mut kept);
        }
        if kept.rank.is_some() && !self.loads(storage, kept.file)? {
            swap(&mut target, &mut kept);
        }
        if target.version < VERSION {
            target.retire(storage)?;
        }
        self.write(storage, &target.file.name())?;
        self.note_written(target.file);
        let counter = self.head.lineage.counter;
        if !kept.rank.is_some_and(|old| old.same_game && old.counter < counter) {
            // It is another hero's, or unreadable, or would hide the new save: not a backup.
            match kept.retire(storage) {
                Ok(()) | Err(StorageError::NotFound) => self.survey.note_gone(kept.file),
                Err(_) => self.survey.forget(),
            }
        }
        Ok(target.file)
    }

    /// Looks at a file of a numbered slot. If it holds progress of this hero that the running game
    /// does not continue, as from a second window, it moves to the autosaves as another branch.
    fn examine(
        &mut self,
        storage: &mut dyn Storage,
        file: SlotFile,
    ) -> Result<Generation, SaveError> {
        let empty = Generation { file, rank: None, version: VERSION, stamp: 0 };
        let Some(old) = self.survey.occupant(storage, file)? else { return Ok(empty) };
        let same_game = old.game_id == self.head.lineage.game_id;
        if same_game && !self.annex.ancestry.contains(old.stamp) && self.loads(storage, file)? {
            let branch = self.survey.free_autosave(storage, old.game_id)?;
            storage.rename(&file.name(), &branch.name())?;
            self.survey.note_renamed(file, branch);
            return Ok(empty);
        }
        let rank = Some(Rank { same_game, counter: old.counter });
        Ok(Generation { file, rank, version: old.version, stamp: old.stamp })
    }

    fn loads(&mut self, storage: &mut dyn Storage, file: SlotFile) -> Result<bool, SaveError> {
        let verified = file::verify(storage, &file.name(), self.maps.scratch.bytes());
        Ok(unless_lost(verified)?.is_some())
    }

    /// Ranks the head above every save in the folder, and names those that it follows.
    fn number(&mut self) {
        let Head { lineage, serial, .. } = &mut *self.head;
        *serial = self.survey.last_serial.saturating_add(1);
        lineage.counter = lineage.counter.max(self.survey.last_counter).saturating_add(1);
        let stamps = self.survey.family.members().iter().map(|it| it.stamp);
        stamps.filter(|&it| self.annex.ancestry.contains(it)).for_each(|it| lineage.add(it));
    }

    fn write(&mut self, storage: &mut dyn Storage, name: &str) -> Result<(), SaveError> {
        self.number();
        let written = file::write(storage, name, self.head, (self.game, self.maps, self.annex));
        let verified = file::verify(storage, name, self.maps.scratch.bytes());
        if unless_lost(verified) == Ok(None) {
            // Left there, it would pass for a later save that has been lost.
            storage.remove(name).ok();
        }
        let is_this_one = |checksum| checksum == self.head.checksum;
        match written.and(verified) {
            Ok(checksum) if is_this_one(checksum) => Ok(()),
            // The storage did not keep what it was given.
            Ok(_) | Err(SaveError::Damaged | SaveError::NotASave) => {
                Err(StorageError::Failed.into())
            }
            Err(error) => Err(error),
        }
    }

    fn note_written(&mut self, file: SlotFile) {
        self.annex.ancestry.add_saved(&self.head.lineage);
        self.survey.note_gone(file);
        self.survey.note(Some(file), VERSION, self.head, true);
        let family = &mut self.survey.family;
        if let Some(index) = family.members().iter().rposition(|it| it.file == file) {
            family.link(index, &|stamp| self.annex.ancestry.contains(stamp));
        }
    }

    /// Drops the autosaves that are not needed.
    fn prune(&mut self, storage: &mut dyn Storage) {
        let Survey { family, spares, .. } = &mut *self.survey;
        let latest = family.members().iter().rfind(|it| it.file.is_autosave()).map(|it| it.stamp);
        let mut are_gone = true;
        family.take_dropped(latest.as_slice(), &mut |member| {
            let name = &member.file.name();
            let could_be_spare = storage.is_private() && member.version == VERSION;
            let free = spares.iter().position(|exists| !exists).filter(|_| could_be_spare);
            match free.filter(|&spare| storage.rename(name, SPARES[spare]).is_ok()) {
                Some(spare) => spares[spare] = true,
                None => are_gone &= retire(storage, name, member.version, member.stamp).is_ok(),
            }
        });
        if !are_gone {
            self.survey.forget();
        }
    }
}

/// One of a numbered slot's two files. It has no rank if its head cannot be read.
struct Generation {
    file: SlotFile,
    rank: Option<Rank>,
    version: u16,
    stamp: u32,
}

impl Generation {
    fn retire(&self, storage: &mut dyn Storage) -> Result<(), StorageError> {
        retire(storage, &self.file.name(), self.version, self.stamp)
    }
}

/// Of two files, the one that ranks higher is kept.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rank {
    same_game: bool,
    counter: u32,
}

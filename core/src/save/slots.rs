//! Saving in a slot. No storage call is known to be atomic on the calculator, so a save never
//! replaces the last good one, and is read back before anything else is let go.

use core::mem::swap;

use super::folder::{each_file, locked, retire};
use super::{Annex, Family, Head, SaveError, Slot, SlotFile, VERSION, file, head, read_head};
use crate::platform::{Storage, StorageError};
use crate::rules::{Footing, Game, Maps};

/// A game on its way to storage. Its head gets a counter, a serial and a stamp.
pub struct Saving<'a> {
    pub head: &'a mut Head,
    pub game: &'a Game,
    pub maps: &'a mut Maps,
    pub annex: &'a mut Annex,
}

impl Saving<'_> {
    /// Adds an autosave, and drops those that the rule of [`Family`] no longer keeps. Gives the
    /// best footing that this branch can go back to.
    pub fn autosave(&mut self, storage: &mut dyn Storage) -> Result<Footing, SaveError> {
        locked(storage, |storage| {
            let family = &mut Family::default();
            self.survey(storage, family)?;
            // A power cut may have left some behind.
            if prune(storage, family) {
                self.survey(storage, family)?;
            }
            let file = SlotFile::free_autosave(storage, self.head.lineage.game_id)?;
            self.write(storage, file)?;
            family.add(file, VERSION, self.head);
            let Some(index) = family.members().iter().rposition(|it| it.file == file) else {
                return Ok(self.head.situation.footing);
            };
            family.link(index, &|stamp| self.annex.ancestry.contains(stamp));
            prune(storage, family);
            Ok(family.best_footing(index))
        })
    }

    /// Saves in a numbered slot, whose other file stays as the backup.
    pub fn in_slot(&mut self, storage: &mut dyn Storage, slot: Slot) -> Result<(), SaveError> {
        locked(storage, |storage| {
            let [a, b] = slot.generations();
            let (mut target, mut kept) = (self.examine(storage, a)?, self.examine(storage, b)?);
            let family = &mut Family::default();
            self.survey(storage, family)?;
            if target.rank > kept.rank {
                swap(&mut target, &mut kept);
            }
            if kept.rank.is_some() && !self.loads(storage, kept.file)? {
                swap(&mut target, &mut kept);
            }
            if target.version < VERSION {
                target.retire(storage)?;
            }
            self.write(storage, target.file)?;
            let counter = self.head.lineage.counter;
            if !kept.rank.is_some_and(|old| old.same_game && old.counter < counter) {
                // It is another hero's, or unreadable, or would hide the new save: not a backup.
                kept.retire(storage).ok();
            }
            prune(storage, family);
            Ok(())
        })
    }

    /// Reads a file of a numbered slot. If it holds progress of this hero that the running game
    /// does not continue, as from a second window, it moves to the autosaves as another branch.
    fn examine(
        &mut self,
        storage: &mut dyn Storage,
        file: SlotFile,
    ) -> Result<Generation, SaveError> {
        let empty = Generation { file, rank: None, version: VERSION, stamp: 0 };
        let opened = head::open(storage, &file.name(), |_, opened| Ok(opened));
        let Some(old) = unless_lost(opened)? else { return Ok(empty) };
        let (lineage, game_id) = (&old.head.lineage, self.head.lineage.game_id);
        let (same_game, stamp) = (lineage.game_id == game_id, lineage.stamp());
        if same_game && !self.annex.ancestry.contains(stamp) && self.loads(storage, file)? {
            let branch = SlotFile::free_autosave(storage, game_id)?;
            storage.rename(&file.name(), &branch.name())?;
            return Ok(empty);
        }
        let rank = Some(Rank { same_game, counter: lineage.counter });
        Ok(Generation { file, rank, version: old.version, stamp })
    }

    fn loads(&mut self, storage: &mut dyn Storage, file: SlotFile) -> Result<bool, SaveError> {
        let verified = file::verify(storage, &file.name(), self.maps.scratch.bytes());
        Ok(unless_lost(verified)?.is_some())
    }

    /// Gathers the hero's family, and ranks the head above every save in the folder.
    #[inline(never)]
    fn survey(&mut self, storage: &mut dyn Storage, family: &mut Family) -> Result<(), SaveError> {
        *family = Family::default();
        let Head { lineage, serial, .. } = &mut *self.head;
        let (mut last_serial, mut counter) = (0, lineage.counter);
        each_file(storage, "SAV", &mut |storage, name| {
            let file = SlotFile::named(name);
            let wants_situation = |head: &Head| head.lineage.game_id == lineage.game_id;
            match file::read_situated(storage, name, self.maps.scratch.bytes(), &wants_situation) {
                Ok((version, other)) => {
                    last_serial = last_serial.max(other.serial);
                    if other.lineage.game_id != lineage.game_id {
                        return;
                    }
                    counter = counter.max(other.lineage.counter);
                    if self.annex.ancestry.contains(other.lineage.stamp()) && file.is_some() {
                        lineage.add(other.lineage.stamp());
                    }
                    file.into_iter().for_each(|file| family.add(file, version, &other));
                }
                // An autosave that the power cut short.
                Err(SaveError::Damaged | SaveError::NotASave)
                    if file.is_some_and(|it| it.slot == Slot::autosaves_of(lineage.game_id)) =>
                {
                    storage.remove(name).ok();
                }
                Err(_) => {}
            }
        })?;
        (*serial, lineage.counter) = (last_serial.saturating_add(1), counter.saturating_add(1));
        family.link_all(storage)
    }

    fn write(&mut self, storage: &mut dyn Storage, file: SlotFile) -> Result<(), SaveError> {
        let name = &file.name();
        let written = file::write(storage, name, self.head, (self.game, self.maps, self.annex));
        let verified = file::verify(storage, name, self.maps.scratch.bytes());
        if unless_lost(verified) == Ok(None) {
            // Left there, it would pass for a later save that has been lost.
            storage.remove(name).ok();
        }
        written.and(verified).map_err(|error| match error {
            // The storage did not keep what it was given.
            SaveError::Damaged | SaveError::NotASave => StorageError::Failed.into(),
            error => error,
        })?;
        self.annex.ancestry.add_saved(&self.head.lineage);
        Ok(())
    }
}

/// Drops the autosaves that are not needed, and says whether there were any.
fn prune(storage: &mut dyn Storage, family: &Family) -> bool {
    let latest = family.members().iter().rfind(|it| it.file.is_autosave()).map(|it| it.stamp);
    let mut found = false;
    for member in family.dropped(latest.as_slice()) {
        retire(storage, &member.file.name(), member.version, member.stamp).ok();
        found = true;
    }
    found
}

impl Slot {
    /// Whether a save of this game would replace another hero's, or a later release's.
    pub fn holds_another(self, storage: &mut dyn Storage, game_id: u32) -> bool {
        self.generations().iter().any(|file| match read_head(storage, &file.name()) {
            Ok(head) => head.lineage.game_id != game_id,
            Err(error) => matches!(error, SaveError::Newer(_)),
        })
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

/// Gives nothing for a file that is missing or beyond repair, and an error for one that is only
/// out of reach.
fn unless_lost<T>(read: Result<T, SaveError>) -> Result<Option<T>, SaveError> {
    match read {
        Err(SaveError::Storage(StorageError::NotFound)) => Ok(None),
        Err(error @ (SaveError::Newer(_) | SaveError::Storage(_))) => Err(error),
        read => Ok(read.ok()),
    }
}

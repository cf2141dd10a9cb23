//! Keeping the maze or vault that is under way: in the hero's autosave, or else in its own files.

use super::context::Context;
use crate::content::{TextKey, key};
use crate::save::SaveError;
use crate::trials::practice_file;
use crate::trials::under_way::Trial;

/// The most moves of a trial that a power cut can take.
const MOVES_PER_SAVE: u16 = 200;

/// How the trial under way stands to what is stored of it.
pub struct TrialKeeping {
    /// Its [`Trial::stage`] when it was last saved, or 0.
    saved_stage: u32,
    unsaved_moves: u16,
    is_unsaved: bool,
    is_due: bool,
    /// It has no hero.
    is_practice: bool,
    /// Why its last save failed.
    pub trouble: Option<SaveError>,
    /// The title screen's words for the practice that is waiting in storage.
    pub offer: Option<TextKey>,
}

impl TrialKeeping {
    pub const fn new() -> Self {
        Self {
            saved_stage: 0,
            unsaved_moves: 0,
            is_unsaved: false,
            is_due: false,
            is_practice: false,
            trouble: None,
            offer: None,
        }
    }
}

impl Context<'_> {
    /// Takes note of what the screens have under way, so that any save from now on holds it.
    pub fn note_trial(&mut self, trial: Option<&Trial>, is_move: bool) {
        let session = &mut *self.session;
        let Some(trial) = trial else {
            session.unsaved |= core::mem::take(&mut session.annex.trial_bytes) > 0;
            if session.trial.is_practice && !session.playing {
                self.give_up_practice();
            }
            self.session.trial =
                TrialKeeping { offer: self.session.trial.offer, ..TrialKeeping::new() };
            return;
        };
        let (length, differs) = trial.write(&mut self.maps.scratch);
        let differs = differs | (core::mem::replace(&mut session.annex.trial_bytes, length) == 0);
        let (keeping, stage) = (&mut session.trial, trial.stage());
        session.unsaved |= differs;
        keeping.is_unsaved |= differs;
        keeping.is_practice = !session.playing;
        keeping.unsaved_moves += u16::from(differs && is_move);
        keeping.is_due |= core::mem::replace(&mut keeping.saved_stage, stage) != stage
            || keeping.unsaved_moves >= MOVES_PER_SAVE;
    }

    /// It may take a second, so it is not for a real-time screen.
    pub fn save_trial_if_due(&mut self) {
        if self.session.trial.is_due {
            let saved = if self.session.playing { self.autosave() } else { self.save_practice() };
            let keeping = &mut self.session.trial;
            (keeping.is_due, keeping.unsaved_moves, keeping.trouble) = (false, 0, saved.err());
        }
    }

    /// Keeps a trial with no hero, if it has moved on.
    pub fn save_practice(&mut self) -> Result<(), SaveError> {
        if self.session.trial.is_practice && self.session.trial.is_unsaved {
            self.announce_writing();
            let length = self.session.annex.trial_bytes;
            practice_file::write(self.storage, &mut self.maps.scratch, length)?;
            self.session.trial.is_unsaved = false;
        }
        Ok(())
    }

    pub fn give_up_practice(&mut self) {
        // At worst it is offered once more.
        practice_file::remove(self.storage, &mut self.maps.scratch).ok();
        self.session.trial.offer = None;
    }

    /// Forgets the trial under way, and leaves in storage what is there.
    pub fn drop_trial(&mut self) {
        (self.session.trial, self.session.annex.trial_bytes) = (TrialKeeping::new(), 0);
    }

    pub fn look_for_practice(&mut self) {
        self.session.trial.offer = self.stored_trial().map(|trial| match trial {
            Trial::Maze(_) => key::MENU_RESUME_MAZE,
            Trial::Vault(_) => key::MENU_RESUME_VAULT,
        });
        self.session.annex.trial_bytes = 0;
    }

    /// The trial of the game that has just been loaded, or with no game that in the files.
    fn stored_trial(&mut self) -> Option<Trial> {
        let (is_practice, length) = (!self.session.playing, &mut self.session.annex.trial_bytes);
        if is_practice {
            *length = practice_file::read(self.storage, &mut self.maps.scratch)?;
        }
        let trial = Trial::read(&self.maps.scratch, *length)?;
        // Only a hero can be behind a rune door, and only practice has packs.
        let is_astray = matches!(&trial, Trial::Vault(run) if run.door.is_none() != is_practice);
        (!is_astray).then_some(trial)
    }

    /// Gives the stored trial to be played on. One that no game could have left is dropped.
    pub fn take_up_trial(&mut self) -> Option<Trial> {
        let (trial, is_practice) = (self.stored_trial(), !self.session.playing);
        match &trial {
            Some(trial) => {
                self.session.trial =
                    TrialKeeping { saved_stage: trial.stage(), is_practice, ..TrialKeeping::new() };
            }
            None => self.drop_trial(),
        }
        trial
    }
}

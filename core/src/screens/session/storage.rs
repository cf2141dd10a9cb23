//! Saving and loading on the player's behalf.

use super::autosave::Kept;
use super::context::Context;
use crate::content::key;
use crate::platform::Storage;
use crate::rules::{Footing, Game};
use crate::save::{self, Entry, Head, Role, SaveError, Saving, Slot, Title};
use crate::screens::words::log::Entry as LogEntry;
use crate::text::Language;

impl Context<'_> {
    fn head(&self, title: Title) -> Result<Head, SaveError> {
        if !self.session.playing {
            return Err(SaveError::NoGame);
        }
        let (lineage, language) = (self.session.lineage.clone(), self.session.language);
        Ok(Head::of(self.game, &self.maps.world, lineage, title, language.code()))
    }

    pub(super) fn announce_writing(&mut self) {
        let mut words = heapless::String::<96>::new();
        self.with_text(|text, _| text.append(&key::SAVING.into(), words.as_mut_view()));
        let drawings = words.chars().filter_map(|it| self.session.letters.drawing(it, self.assets));
        self.storage.announce_writing(&drawings.take(40).collect::<heapless::Vec<_, 40>>());
    }

    /// Reads a folder that can be remembered, so that no save has to wait for that.
    pub(super) fn survey_saves(&mut self) {
        let session = &mut *self.session;
        session.survey.forget();
        if session.playing && self.storage.is_private() {
            let scratch = self.maps.scratch.bytes();
            // The next save tries again, and reports any failure.
            session.survey.refresh(self.storage, session.lineage.game_id, scratch).ok();
        }
    }

    /// In a numbered slot, or else as an autosave.
    pub(super) fn save_in(&mut self, slot: Option<Slot>, title: Title) -> Result<(), SaveError> {
        let mut head = self.head(title)?;
        self.announce_writing();
        let (session, game) = (&mut *self.session, &*self.game);
        let (annex, survey) = (&mut session.annex, &mut session.survey);
        let mut saving = Saving { head: &mut head, game, maps: self.maps, annex, survey };
        let best = saving.save(self.storage, slot)?;
        match slot {
            Some(_) => session.kept.note_save(),
            None => session.kept.note_autosave(game, best),
        }
        (session.lineage, session.unsaved) = (head.lineage, false);
        Ok(())
    }

    /// Whether saving in `slot` would destroy another game. This asks storage, not the list,
    /// since a second window may have saved meanwhile.
    pub fn is_taken(&mut self, slot: Slot) -> bool {
        self.session.survey.is_taken(self.storage, slot, self.session.lineage.game_id)
    }

    /// Saves in a numbered slot without asking, or else in the autosave if it has been taken.
    pub fn save(&mut self, slot: Slot, title: Title) -> Result<(), SaveError> {
        if self.is_taken(slot) { self.autosave() } else { self.save_over(slot, title) }
    }

    /// Saves in a numbered slot, whatever it holds. Quicksaves then go to it.
    pub fn save_over(&mut self, slot: Slot, title: Title) -> Result<(), SaveError> {
        self.save_in(Some(slot), title.clone())?;
        self.session.last_save = Some((slot, title));
        self.session.log.begin_turn();
        self.note(LogEntry::Note(key::LOG_SAVED));
        Ok(())
    }

    /// The player has deleted this entry, or all of its hero's.
    pub fn forget_saves_of(&mut self, entry: &Entry) {
        if entry.is_of_game(self.session.lineage.game_id) {
            (self.session.unsaved, self.session.kept) = (true, Kept::NOTHING);
        }
        self.survey_saves();
    }

    /// Writes the game to one file, which leaves no trace on the game or its slots.
    pub fn export(&mut self, name: &str) -> Result<(), SaveError> {
        let mut head = self.head(Title::new())?;
        save::write(self.storage, name, &mut head, (self.game, self.maps, &self.session.annex))
    }

    /// Loads one file from outside the game's own storage.
    pub fn import(&mut self, from: &mut dyn Storage, name: &str) -> Result<(), SaveError> {
        self.load_file(Some(from), name).map(drop)
    }

    fn load_file(
        &mut self,
        mut from: Option<&mut dyn Storage>,
        name: &str,
    ) -> Result<Title, SaveError> {
        let head = match &mut from {
            Some(from) => save::read_head(*from, name),
            None => save::read_head(self.storage, name),
        };
        if save::has_fallen(self.storage, head?.lineage.game_id) {
            return Err(SaveError::Fallen);
        }
        let mut slot = None;
        let into = (&mut slot, &mut *self.maps, &mut self.session.annex);
        let loaded = match from {
            Some(from) => save::load_into(from, name, into),
            None => save::load_into(self.storage, name, into),
        };
        self.adopt(loaded, &mut slot)
    }

    fn adopt(
        &mut self,
        loaded: Result<Head, SaveError>,
        game: &mut Option<Game>,
    ) -> Result<Title, SaveError> {
        self.session.playing &= !matches!(loaded, Err(SaveError::Interrupted));
        let head = loaded?;
        core::mem::swap(self.game, game.as_mut().ok_or(SaveError::Impossible)?);
        let session = &mut *self.session;
        (session.playing, session.unsaved, session.kept) = (true, false, Kept::NOTHING);
        (session.lineage, session.last_save) = (head.lineage, None);
        let mut language = session.language;
        if let Some(saved) = Language::named(&head.language).filter(|_| !session.language_is_chosen)
        {
            language = session.languages.resolve(saved).unwrap_or(language);
        }
        session.destination = None;
        session.log.clear();
        self.set_language(language);
        let session = &mut *self.session;
        session.log.begin_turn();
        self.note(LogEntry::Note(key::LOG_LOADED));
        self.survey_saves();
        Ok(head.summary.title)
    }

    /// Loads an entry of the list, or failing that the save before it. Says whether a later save
    /// may have been lost.
    pub fn load(&mut self, entry: &Entry) -> Result<bool, SaveError> {
        let (title, fell_back) = match (self.load_file(None, &entry.file), entry.backup) {
            (Err(error), Some(backup)) if entry.role != Role::Checkpoint => {
                (self.load_file(None, &backup.name()).or(Err(error))?, true)
            }
            (loaded, _) => (loaded?, entry.has_lost_twin),
        };
        match entry.slot {
            Some(Slot::Auto(_)) => self.session.kept.note_autosave(self.game, Footing::Fighting),
            slot => self.session.last_save = slot.map(|slot| (slot, title)),
        }
        Ok(fell_back)
    }
}

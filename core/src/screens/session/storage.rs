//! Saving and loading on the player's behalf, and what to show them afterwards.

use crate::content::key;
use crate::platform::Storage;
use crate::rules::Game;
use crate::save::{self, Entry, Head, SaveError, Slot, Title};
use crate::screens::saves::notice::Notice;
use crate::screens::words::log::Entry as LogEntry;
use crate::screens::{Context, Flow, TitleScreen};
use crate::text::Language;

impl Context<'_> {
    fn head(&self, title: Title) -> Result<Head, SaveError> {
        if !self.session.playing {
            return Err(SaveError::NoGame);
        }
        let (lineage, language) = (self.session.lineage.clone(), self.session.language);
        Ok(Head::of(self.game, &self.maps.world, lineage, title, language.code()))
    }

    fn save_in(&mut self, slot: Slot, title: Title) -> Result<(), SaveError> {
        let mut head = self.head(title)?;
        slot.save(self.storage, &mut head, (self.game, self.maps, &mut self.session.annex))?;
        (self.session.lineage, self.session.unsaved) = (head.lineage, false);
        Ok(())
    }

    /// Whether saving in `slot` would destroy another game. This asks storage, not the shelf,
    /// since a second window may have saved meanwhile.
    pub fn is_taken(&mut self, slot: Slot) -> bool {
        slot.holds_another(self.storage, self.session.lineage.game_id)
    }

    /// Saves in a numbered slot without asking, or else in the autosave if it has been taken.
    pub fn save(&mut self, slot: Slot, title: Title) -> Result<(), SaveError> {
        if self.is_taken(slot) { self.autosave() } else { self.save_over(slot, title) }
    }

    /// Saves in a numbered slot, whatever it holds. Quicksaves then go to it.
    pub fn save_over(&mut self, slot: Slot, title: Title) -> Result<(), SaveError> {
        self.save_in(slot, title.clone())?;
        self.session.last_save = Some((slot, title));
        self.session.log.begin_turn();
        self.note(LogEntry::Note(key::LOG_SAVED));
        Ok(())
    }

    /// Keeps a game that has moved on since it was last saved.
    pub fn autosave(&mut self) -> Result<(), SaveError> {
        if !(self.session.playing && self.session.unsaved) {
            return Ok(());
        }
        // Nobody can be asked where to save, so a slot that is taken gives way to the next.
        let mut id = self.session.lineage.game_id;
        while self.is_taken(Slot::autosave_of(id)) {
            id = id.wrapping_add(1);
        }
        self.save_in(Slot::autosave_of(id), Title::new())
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
        (session.playing, session.unsaved) = (true, false);
        (session.lineage, session.last_save) = (head.lineage, None);
        if let Some(saved) = Language::named(&head.language).filter(|_| !session.language_is_chosen)
        {
            session.language = session.languages.resolve(saved).unwrap_or(session.language);
        }
        session.destination = None;
        session.log.clear();
        session.log.begin_turn();
        self.note(LogEntry::Note(key::LOG_LOADED));
        Ok(head.summary.title)
    }

    /// Loads an entry of the shelf, or failing that the save before it.
    pub fn load(&mut self, entry: &Entry) -> Flow {
        let was_playing = self.session.playing;
        let (mut loaded, mut fell_back) =
            (self.load_file(None, &entry.file), entry.spare_is_damaged);
        if let (Err(error), Some(spare)) = (&loaded, &entry.spare)
            && !matches!(error, SaveError::Newer(_))
            && let Ok(title) = self.load_file(None, spare)
        {
            (loaded, fell_back) = (Ok(title), true);
        }
        match loaded {
            Ok(title) => {
                let slot = entry.slot.filter(|slot| matches!(slot, Slot::Numbered(_)));
                self.session.last_save = slot.map(|slot| (slot, title));
                Flow::Resume(fell_back.then(|| Notice::FellBack.into()))
            }
            Err(error) if was_playing && !self.session.playing => {
                Flow::restart(TitleScreen::after(self, error))
            }
            Err(error) => Flow::open(Notice::NotLoaded(error)),
        }
    }
}

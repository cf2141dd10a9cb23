//! Lending the text of the current language, and switching to another.

use crate::content::{Gender, key};
use crate::rules::{Game, Maps, Name};
use crate::screens::kit::action::Action;
use crate::screens::kit::naming::Speller;
use crate::screens::words::log::Log;
use crate::screens::{Context, Session, View};
use crate::text::{Hero, Language, Text};

/// Whom messages are about.
pub fn protagonist(name: &str, gender: Gender) -> Hero<'_> {
    Hero { name, is_female: gender == Gender::Female }
}

impl Context<'_> {
    /// Lends the current language's text, which may have to be read from storage.
    pub fn with_text(&mut self, mut work: impl FnMut(Text, &View)) {
        let view = View { session: self.session, game: self.game, maps: self.maps };
        let hero = protagonist(&view.game.hero.name, view.game.hero.gender);
        let Session { languages, language, .. } = view.session;
        languages
            .lend(*language, hero, self.storage, self.assets, false, &mut |text| work(text, &view));
    }

    /// The same, for what is written in the log or the scratch memory.
    pub(super) fn write_up(&mut self, work: &mut dyn FnMut(Text, &Game, &mut Maps, &mut Log)) {
        let Self { session: Session { languages, language, log, .. }, game, maps, .. } = self;
        let hero = protagonist(&game.hero.name, game.hero.gender);
        let work = &mut |text: Text| work(text, game, maps, log);
        languages.lend(*language, hero, self.storage, self.assets, false, work);
    }

    /// Applies an editing action to a name, in the letters of the language.
    pub fn edit_name(&mut self, name: &mut Name, action: Action) {
        let mut groups = heapless::String::<768>::new();
        self.with_text(|text, _| text.append(&key::NAME_LETTERS.into(), groups.as_mut_view()));
        let Session { machine, language, letters, .. } = &*self.session;
        let can_draw = &|character| letters.drawing(character, self.assets).is_some();
        Speller {
            keyboard: machine.keyboard,
            groups: &groups,
            is_turkic: language.is_turkic(),
            can_draw,
        }
        .edit(name, action);
    }

    pub fn set_language(&mut self, language: Language) {
        if language != self.session.language {
            self.adopt_language(language);
        }
    }

    /// Reads all that is kept of a language: its glyphs, its map letters, and the log in its words.
    pub fn adopt_language(&mut self, language: Language) {
        let Self { session, game, maps, .. } = self;
        let Session { languages, letters, map_letters, log, .. } = session;
        let hero = protagonist(&game.hero.name, game.hero.gender);
        languages.lend(language, hero, self.storage, self.assets, false, &mut |text| {
            letters.adopt(&mut text.glyphs(), self.assets);
            map_letters.adopt(text);
            log.reword(text, game, &maps.world);
        });
        session.language = language;
    }

    /// Switches to a language, and makes it the setting.
    pub fn choose_language(&mut self, language: Language) {
        self.set_language(language);
        self.session.language_is_chosen = true;
        self.session.settings.language = language.code().try_into().unwrap_or_default();
    }

    /// Looks for packs again. If the current language has gone, English takes its place.
    pub fn rescan_languages(&mut self) {
        self.session.languages.scan(self.storage, self.assets);
        let language = self.session.languages.resolve(self.session.language);
        self.adopt_language(language.unwrap_or_default());
    }
}

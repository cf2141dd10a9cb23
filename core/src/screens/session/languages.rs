//! Lending the text of the current language, and switching to another.

use crate::content::Gender;
use crate::rules::{Game, Maps};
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
        languages.lend(*language, hero, self.storage, self.assets, &mut |text| work(text, &view));
    }

    /// The same, for what is written in the log or the scratch memory.
    pub(super) fn write_up(&mut self, work: &mut dyn FnMut(Text, &Game, &mut Maps, &mut Log)) {
        let Self { session: Session { languages, language, log, .. }, game, maps, .. } = self;
        let hero = protagonist(&game.hero.name, game.hero.gender);
        let work = &mut |text: Text| work(text, game, maps, log);
        languages.lend(*language, hero, self.storage, self.assets, work);
    }

    pub fn set_language(&mut self, language: Language) {
        self.session.language = language;
        self.write_up(&mut |text, game, maps, log| log.reword(text, game, &maps.world));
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
        self.set_language(language.unwrap_or_default());
    }
}

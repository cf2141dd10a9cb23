//! Lending the text of the current language, and switching to another.

use crate::content::Gender;
use crate::screens::{Context, View};
use crate::text::{Hero, Language, Text};

/// Whom messages are about.
pub fn protagonist(name: &str, gender: Gender) -> Hero<'_> {
    Hero { name, is_female: gender == Gender::Female }
}

impl Context<'_> {
    /// Lends the current language's text, which may have to be read from storage.
    pub fn with_text<T>(&mut self, work: impl FnOnce(Text, &View) -> T) -> T {
        let session = &*self.session;
        let reader = session.languages.reader(session.language, self.storage, self.assets);
        let hero = protagonist(&self.game.hero.name, self.game.hero.gender);
        work(reader.text().about(&hero), &View { session, game: self.game, maps: self.maps })
    }

    pub fn set_language(&mut self, language: Language) {
        let session = &mut *self.session;
        session.language = language;
        let reader = session.languages.reader(language, self.storage, self.assets);
        let hero = protagonist(&self.game.hero.name, self.game.hero.gender);
        session.log.reword(reader.text().about(&hero), self.game, &self.maps.world);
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

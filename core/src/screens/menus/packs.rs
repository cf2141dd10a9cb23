//! Switching between languages, and telling the player of a pack that cannot be used.

use crate::content::{Colour, key};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::CONTINUE;
use crate::screens::kit::page::{Layout, Page};
use crate::screens::{Context, Flow, Painter, View};
use crate::text::{Language, MAX_PACKS, Message, PackError, PackTrouble, Text, msg};

impl Context<'_> {
    /// Lends the current language's text, which may have to be read from storage.
    pub fn with_text<T>(&mut self, work: impl FnOnce(Text, &View) -> T) -> T {
        let session = &*self.session;
        let reader = session.packs.reader(session.language, self.storage, self.assets);
        work(reader.text(), &View { session, game: self.game, maps: self.maps })
    }

    pub fn set_language(&mut self, language: Language) {
        let session = &mut *self.session;
        session.language = language;
        let reader = session.packs.reader(language, self.storage, self.assets);
        session.log.reword(reader.text(), self.game, &self.maps.world);
    }

    /// Switches to a language, and makes it the setting.
    pub fn choose_language(&mut self, language: Language) {
        self.set_language(language);
        self.session.language_is_chosen = true;
        self.session.settings.language = language.code().try_into().unwrap_or_default();
    }

    /// Looks for packs again. If the current language has gone, English takes its place.
    pub fn rescan_packs(&mut self) {
        self.session.packs.scan(self.storage, self.assets);
        let language = self.session.packs.resolve(self.session.language);
        self.set_language(language.unwrap_or_default());
    }
}

pub struct PackNotice(pub PackTrouble);

impl Page for PackNotice {
    fn keys(&self, _: &View) -> &'static [Binding] {
        &[CONTINUE]
    }

    fn layout(&self) -> Layout {
        Layout::Dialog
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        Flow::close_if_dismissed(action)
    }

    fn draw(&self, _: &View, painter: &mut Painter) {
        let cause: Message = match &self.0 {
            PackTrouble::Refused(file, PackError::NotAPack) => msg::PackNotAPack { file }.into(),
            PackTrouble::Refused(file, PackError::Damaged) => msg::PackDamaged { file }.into(),
            PackTrouble::Refused(file, PackError::UnknownVersion(version)) => {
                msg::PackNewer { file, version: (*version).into() }.into()
            }
            PackTrouble::Unreadable(file) => msg::PackUnreadable { file }.into(),
            PackTrouble::TooMany => msg::PackTooMany { limit: MAX_PACKS as i32 }.into(),
            PackTrouble::Missing(language) => msg::PackMissing { code: language.code() }.into(),
            PackTrouble::NotReloaded => key::PACK_NOT_RELOADED.into(),
        };
        let room = painter.dialog(46, 4, key::PACK_TROUBLE);
        painter.paragraph(room, Colour::White, cause);
    }
}

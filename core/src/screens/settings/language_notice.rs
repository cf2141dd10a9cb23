//! Tells the player of a language pack that cannot be used.

use crate::content::{Colour, key};
use crate::screens::Painter;
use crate::screens::page::Popup;
use crate::text::{MAX_PACKS, Message, PackError, PackTrouble, msg};

pub struct LanguageNotice(pub PackTrouble);

impl Popup for LanguageNotice {
    fn draw_box(&self, painter: &mut Painter) {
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

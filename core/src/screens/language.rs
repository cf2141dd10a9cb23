//! The calculator's first question, since it has no locale to go by.

use super::action::{Action, Binding};
use super::cursor::Cursor;
use super::keys::{SELECT, confirm};
use super::stack::Page;
use super::{Context, Flow, Painter, TitleScreen, View};
use crate::content::{art, key};
use crate::geometry::Rect;
use crate::gfx::SCREEN;
use crate::text::Language;

#[derive(Default)]
pub struct LanguageChoice(Cursor);

impl Page for LanguageChoice {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const { &[SELECT, confirm(key::DO_CONFIRM)] }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let chosen = self.0.steer(action, Language::built_in().len());
        let language = Language::built_in().nth(self.0.0).unwrap_or_default();
        if chosen.is_none() {
            // The keys at the foot then read in the language under the cursor.
            cx.set_language(language);
            return Flow::Stay;
        }
        cx.choose_language(language);
        Flow::restart(match cx.session.settings.write(cx.storage) {
            Ok(()) => TitleScreen::new(cx),
            Err(error) => TitleScreen::after(cx, error),
        })
    }

    fn draw(&self, _: &View, painter: &mut Painter) {
        painter.picture(SCREEN, 4, art::TITLE_LOGO);
        let list = Rect::new(23, 14, 20, 10);
        for (index, language) in Language::built_in().enumerate() {
            let name = painter.language_name(language);
            painter.row(list, list.y + index as i16, index, index == self.0.0).write(&name);
        }
    }
}

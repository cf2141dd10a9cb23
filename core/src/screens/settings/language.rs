//! The calculator's first question, since it has no locale to go by.

use crate::content::{art, key};
use crate::geometry::Rect;
use crate::gfx::SCREEN;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{SELECT, confirm};
use crate::screens::page::Page;
use crate::screens::{Context, Flow, Painter, TitleScreen, View};

#[derive(Default)]
pub struct LanguageChoice(Cursor);

impl Page for LanguageChoice {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const { &[SELECT, confirm(key::DO_CONFIRM)] }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let languages = cx.session.languages.languages();
        let chosen = self.0.steer(action, languages.len());
        let language = languages.get(self.0.0).copied().unwrap_or_default();
        if chosen.is_none() && action != Action::Back {
            // The keys at the foot then read in the language under the cursor.
            cx.set_language(language);
            return Flow::Stay;
        }
        cx.choose_language(language);
        Flow::restart(match cx.keep_settings() {
            Ok(()) => TitleScreen::new(cx),
            Err(error) => TitleScreen::after(cx, error),
        })
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        painter.picture(SCREEN, 4, art::TITLE_LOGO);
        let list = Rect::new(23, 14, 20, 10);
        let languages = view.session.languages.languages();
        let window = self.0.window(languages.len(), list.height as usize);
        painter.scroll_marks(list, window.clone(), languages.len());
        for (y, index) in (list.y..).zip(window) {
            let name = view.session.languages.name_of(languages[index], painter.assets);
            painter.row(list, y, index, index == self.0.0).write(&name);
        }
    }
}

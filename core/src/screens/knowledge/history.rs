//! The message history: all that the log remembers, blow by blow, with the latest at the foot.
//!
//! It scrolls by entries, so that only those on show are put into words.

use crate::content::{Colour, key};
use crate::geometry::{Direction, Rect};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::painter::PAGE;
use crate::screens::page::Page;
use crate::screens::widgets::scroll::KEYS;
use crate::screens::words::narration::narrate;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::{Text, wrap};

const AREA: Rect = Rect { height: PAGE.height - 1, ..PAGE };
/// Beside the bullets.
const WIDTH: usize = AREA.width as usize - 2;
const STEP: usize = 3;

#[derive(Default)]
pub struct History {
    /// How many of the latest entries are below the page.
    later: usize,
}

impl History {
    /// How many entries fit on the page, and how many are above it.
    fn extent(&self, text: Text, view: &View) -> (usize, usize) {
        let (entries, mut rows) = (|| view.session.log.entries().skip(self.later), 0);
        let fitting = entries().take_while(|&(entry, _)| {
            rows += wrap(&narrate(entry, text, view.game, &view.maps.world).0, WIDTH).count();
            rows <= AREA.height as usize
        });
        let shown = fitting.count();
        (shown, entries().count() - shown)
    }
}

impl Page for History {
    fn keys(&self, _: &View) -> &'static [Binding] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match action {
            Action::Go(Direction::North) => {
                cx.with_text(|text, view| self.later += self.extent(text, view).1.min(STEP));
            }
            Action::Go(Direction::South) => self.later = self.later.saturating_sub(STEP),
            _ => {}
        }
        Flow::close_if_dismissed(action)
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        painter.page(key::DO_HISTORY);
        let (shown, earlier) = self.extent(painter.text, view);
        if shown == 0 {
            painter.at(AREA.x + 4, AREA.y).ink(Colour::Grey).say(key::HISTORY_EMPTY);
        }
        let mut y = AREA.y;
        for (entry, _) in view.session.log.entries().rev().skip(earlier).take(shown) {
            let (words, colour) = narrate(entry, painter.text, view.game, &view.maps.world);
            painter.at(AREA.x, y).ink(colour).write("•");
            y = painter.wrap_text(
                Rect::new(AREA.x + 2, y, WIDTH as i16, AREA.bottom() + 1 - y),
                colour,
                &words,
                false,
            );
        }
        painter.scroll_marks(AREA, earlier..earlier + shown, earlier + shown + self.later);
    }
}

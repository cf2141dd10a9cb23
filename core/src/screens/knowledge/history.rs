//! The message history: all that the log remembers, blow by blow, with the latest at the foot.

use crate::content::key;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::painter::PAGE;
use crate::screens::page::Page;
use crate::screens::widgets::scroll::{KEYS, Rows, Scroll, Style};
use crate::screens::words::narration::narrate;
use crate::screens::{Context, Flow, Painter, View};

pub struct History(Scroll);

impl History {
    pub fn new(cx: &mut Context) -> Self {
        let mut scroll = Scroll::new(PAGE.y, messages);
        scroll.go_to(usize::MAX, cx);
        Self(scroll)
    }
}

fn messages(rows: &mut Rows) {
    let view = rows.view;
    if view.session.log.entries().next().is_none() {
        rows.say(Style::Note, key::HISTORY_EMPTY, None);
    }
    for (entry, _) in view.session.log.entries().rev() {
        let (words, colour) = narrate(entry, rows.text, view.game, &view.maps.world);
        rows.write(Style::Entry(colour), &words, None);
    }
}

impl Page for History {
    fn keys(&self, _: &View) -> &'static [Binding] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        self.0.steer(action, cx);
        Flow::close_if_dismissed(action)
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        painter.page(key::DO_HISTORY);
        self.0.draw(view, painter);
    }
}

//! The journal: the prophecy heard so far, and the rumours and books found, a topic to a tab.

use crate::content::lore::BOOKS;
use crate::content::{Colour, Kingdom, TextKey, key};
use crate::geometry::{Direction, Rect};
use crate::gfx::Cell;
use crate::rules::Topic;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::cycle;
use crate::screens::kit::keys::{BACK, left_right};
use crate::screens::kit::painter::{PAGE, width_of};
use crate::screens::page::Page;
use crate::screens::widgets::foe::twist_rule;
use crate::screens::widgets::scroll::{Rows, SCROLL, Scroll, Style};
use crate::screens::words::wording::topic_colour;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;

struct Tab {
    name: TextKey,
    rows: fn(&mut Rows),
}

const TABS: [Tab; 5] = [
    Tab { name: key::JOURNAL_PROPHECY, rows: prophecy },
    Tab { name: key::JOURNAL_CLUES, rows: clues },
    Tab { name: key::JOURNAL_TIPS, rows: |rows| rumours(rows, Topic::Tips) },
    Tab { name: key::JOURNAL_PAST, rows: |rows| rumours(rows, Topic::History) },
    Tab { name: key::JOURNAL_BOOKS, rows: books },
];

fn prophecy(rows: &mut Rows) {
    let story = rows.view.game.story;
    let heard = story.count(|realm| realm.pledged).into();
    tally(rows, heard, Kingdom::ALL.len(), key::JOURNAL_PROPHECY_SOURCE);
    for kingdom in Kingdom::ALL {
        let ruler = kingdom.ruler().info().name;
        rows.gap();
        if story.deeds_in(kingdom).pledged {
            rows.say(Style::Done, ruler, None);
            rows.say(Style::Verse, kingdom.prophecy(), None);
        } else {
            rows.say(Style::Later, ruler, None);
            rows.say(Style::Note, key::JOURNAL_UNHEARD, None);
        }
    }
}

/// The twists of bosses come first.
fn clues(rows: &mut Rows) {
    for &(boss, twist) in &rows.view.game.knowledge.twists {
        rows.say(Style::Entry(Colour::Orange), boss.info().name, None);
        rows.say(Style::Indented(Colour::Gold), twist_rule(twist), None);
        rows.gap();
    }
    rumours(rows, Topic::Clues);
}

fn rumours(rows: &mut Rows, topic: Topic) {
    let knowledge = &rows.view.game.knowledge;
    let is_known = |rumour| knowledge.has_heard(topic, rumour);
    list(rows, topic.rumours(), &is_known, topic_colour(topic), key::JOURNAL_RUMOUR_SOURCE);
}

fn books(rows: &mut Rows) {
    let knowledge = &rows.view.game.knowledge;
    list(rows, BOOKS, &|book| knowledge.has_read(book), Colour::Sand, key::JOURNAL_BOOK_SOURCE);
}

fn list(
    rows: &mut Rows,
    all: &[TextKey],
    is_known: &dyn Fn(u8) -> bool,
    ink: Colour,
    source: TextKey,
) {
    let known = (0..).zip(all).filter(|&(index, _)| is_known(index));
    tally(rows, known.clone().count(), all.len(), source);
    for (_, &words) in known {
        rows.gap();
        rows.say(Style::Entry(ink), words, None);
    }
}

/// How many have been found, and where to look for the rest.
fn tally(rows: &mut Rows, found: usize, all: usize, source: TextKey) {
    rows.say(Style::Heading, msg::JournalFound { found: found as i32, all: all as i32 }, None);
    if found < all {
        rows.say(Style::Indented(Colour::Grey), source, None);
    }
}

pub struct Journal {
    tab: usize,
    scroll: Scroll,
}

impl Journal {
    pub fn at(tab: usize) -> Self {
        let tab = tab.min(TABS.len() - 1);
        Self { tab, scroll: Scroll::new(PAGE.y + 2, TABS[tab].rows) }
    }
}

impl Page for Journal {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const { &[left_right(key::DO_TOPIC), SCROLL, BACK] }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        *self = Self::at(match action {
            Action::Go(way @ (Direction::West | Direction::East)) => {
                cycle(self.tab, TABS.len(), way)
            }
            Action::Choose(tab) => tab.into(),
            _ => {
                self.scroll.steer(action, cx);
                return Flow::close_if_dismissed(action);
            }
        });
        Flow::Stay
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        painter.page(key::DO_JOURNAL);
        let mut x = PAGE.x;
        for (index, tab) in TABS.iter().enumerate() {
            let name = painter.line(tab.name);
            let area = Rect::new(x, PAGE.y, width_of(&name) + 3, 1);
            if index != self.tab {
                painter.grid.fill(area, Cell::on(Colour::Charcoal));
            }
            painter.row(area, area.y, index, index == self.tab).write(&name);
            x += area.width + 1;
        }
        self.scroll.draw(view, painter);
    }
}

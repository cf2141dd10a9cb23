//! The title screen, and what the calculator shows after Quit.

use super::creation::Creation;
use super::descent_gate::DescentGate;
use super::scores::HighScores;
use crate::content::{Colour, TextKey, art, key};
use crate::geometry::Rect;
use crate::gfx::{Cell, SCREEN};
use crate::save::{Entry, SaveError};
use crate::screens::help::manual::Help;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{BACK, SELECT, confirm};
use crate::screens::page::Page;
use crate::screens::saves::load::{LoadDialog, resume};
use crate::screens::settings::options::Options;
use crate::screens::trials::menu::TrialMenu;
use crate::screens::{Context, Flow, Painter, Session, View, describe};
use crate::text::msg;

struct Choice {
    label: TextKey,
    go: fn(&mut Context) -> Flow,
}

/// The first is offered only when there is a save, and the second when a practice is waiting.
const CHOICES: &[Choice] = &[
    Choice { label: key::MENU_CONTINUE, go: |cx| resume(0, cx) },
    Choice { label: key::MENU_RESUME_MAZE, go: |_| Flow::ResumePractice },
    Choice { label: key::MENU_NEW_GAME, go: |cx| Flow::open(Creation::new(cx)) },
    Choice { label: key::MENU_DESCENT, go: |cx| Flow::open(DescentGate::new(cx)) },
    Choice { label: key::MENU_LOAD, go: |cx| Flow::open(LoadDialog::new(cx)) },
    Choice { label: key::MENU_TRIALS, go: |_| Flow::open(TrialMenu::default()) },
    Choice { label: key::MENU_OPTIONS, go: |_| Flow::open(Options::default()) },
    Choice { label: key::MENU_HELP, go: |_| Flow::open(Help::manual()) },
    Choice { label: key::MENU_LORE, go: |_| Flow::open(Help::lore()) },
    Choice { label: key::MENU_SCORES, go: |cx| Flow::open(HighScores::new(cx)) },
    Choice { label: key::MENU_QUIT, go: quit },
];

/// The rows on offer: where each is in [`CHOICES`], and its label.
fn rows(session: &Session) -> heapless::Vec<(usize, TextKey), { CHOICES.len() }> {
    let label = |index: usize| match index {
        0 => session.entries.first().map(|_| CHOICES[0].label),
        1 => session.trial.offer,
        _ => Some(CHOICES[index].label),
    };
    (0..CHOICES.len()).filter_map(|index| Some((index, label(index)?))).collect()
}

/// An add-in that ends cannot be started again until another has run, so it only goes blank.
pub fn quit(cx: &mut Context) -> Flow {
    cx.session.playing = false;
    if cx.session.machine.abilities.quitting { Flow::Quit } else { Flow::restart(Farewell) }
}

pub struct TitleScreen {
    /// A place in [`CHOICES`], since rows come and go while other screens stand over this one.
    chosen: usize,
    trouble: Option<SaveError>,
}

impl TitleScreen {
    pub fn new(cx: &mut Context) -> Self {
        cx.session.playing = false;
        cx.drop_trial();
        cx.look_for_practice();
        Self { chosen: 0, trouble: cx.find_latest().err() }
    }

    fn cursor(&self, rows: &[(usize, TextKey)]) -> Cursor {
        Cursor(rows.iter().filter(|row| row.0 < self.chosen).count())
    }

    pub fn after(cx: &mut Context, trouble: SaveError) -> Self {
        Self { trouble: Some(trouble), ..Self::new(cx) }
    }
}

impl Page for TitleScreen {
    fn keys(&self, view: &View) -> &'static [Binding] {
        const KEYS: &[Binding] = &[SELECT, confirm(key::DO_CONFIRM)];
        // The full menu reaches down to the row of keys.
        if rows(view.session).is_full() { &KEYS[..1] } else { KEYS }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let rows = rows(cx.session);
        let mut cursor = self.cursor(&rows);
        let picked = cursor.steer(action, rows.len());
        self.chosen = rows[cursor.0].0;
        picked.map_or(Flow::Stay, |_| (CHOICES[self.chosen].go)(cx))
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let height = painter.height_of(key::TITLE_TAGLINE, 60).clamp(1, 2);
        painter.picture(SCREEN, 2 - height, art::TITLE_LOGO);
        painter.verse(Rect::new(3, 8 - height, 60, height), Colour::Grey, key::TITLE_TAGLINE);
        painter.picture(SCREEN, 8, art::TITLE_SCENE);
        let rows = rows(view.session);
        let cursor = self.cursor(&rows);
        painter.menu(Rect::new(22, 16, 23, 11), cursor, &mut rows.iter().map(|row| row.1));
        let note = Rect::new(1, 15, 64, 1);
        if let Some(trouble) = self.trouble {
            painter.grid.fill(Rect::new(0, 8, 66, 7), Cell::BLANK);
            painter.verse(Rect::new(10, 11, 46, 3), Colour::Orange, describe(trouble));
        } else if let (0, Some(Entry { summary: Ok(summary), .. })) =
            (cursor.0, view.session.entries.first())
        {
            let place = &painter.line(summary.place.message());
            let (hero, level) = (&*summary.hero, summary.level.into());
            painter.verse(note, Colour::Sky, msg::TitleLatest { hero, level, place });
        }
        let version = concat!("v", env!("CARGO_PKG_VERSION"));
        painter.at(64 - version.len() as i16, 26).ink(Colour::Slate).write(version);
    }
}

pub struct Farewell;

impl Page for Farewell {
    fn keys(&self, _: &View) -> &'static [Binding] {
        &[BACK]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match action {
            Action::Confirm | Action::Back => Flow::restart(TitleScreen::new(cx)),
            _ => Flow::Stay,
        }
    }

    fn draw(&self, _: &View, painter: &mut Painter) {
        painter.centre(SCREEN, 12, Colour::Silver, key::FAREWELL);
    }
}

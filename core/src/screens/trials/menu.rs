//! The title screen's way into the trials, for practice.

use crate::content::{Colour, TextKey, key};
use crate::geometry::Rect;
use crate::input::{CalcKey, Key};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{BACK, MENU_KEYS, bind, confirm};
use crate::screens::maze::MazeGate;
use crate::screens::page::{Layout, Page};
use crate::screens::vault::VaultPacks;
use crate::screens::warband::Muster;
use crate::screens::{Context, Flow, Painter, View};
use crate::trials::under_way::Trial;

struct Row {
    name: TextKey,
    about: TextKey,
    open: fn(&mut Context) -> Flow,
}

const TRIALS: &[Row] = &[
    Row {
        name: key::MAZE_TITLE,
        about: key::MAZE_ABOUT,
        open: |cx| Flow::open(MazeGate::practice(cx)),
    },
    Row {
        name: key::VAULTS_TITLE,
        about: key::VAULTS_ABOUT,
        open: |cx| Flow::open(VaultPacks::new(cx)),
    },
    Row { name: key::WAR_TITLE, about: key::WAR_ABOUT, open: |_| Flow::open(Muster::PRACTICE) },
];

/// The rows before this one begin a trial that is kept, in the place of any other.
const WARBAND: usize = 2;

#[derive(Default)]
pub struct TrialMenu {
    cursor: Cursor,
    /// Asking what to do with the practice that is waiting.
    is_asking: bool,
}

impl TrialMenu {
    pub fn at(trial: &Trial) -> Self {
        Self { cursor: Cursor(matches!(trial, Trial::Vault(_)).into()), is_asking: false }
    }
}

impl Page for TrialMenu {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const GIVE_UP: Binding = bind(Action::Drop, Key::Char('d'), CalcKey::Del, key::DO_GIVE_UP);
        if self.is_asking { const { &[confirm(key::DO_RESUME), GIVE_UP, BACK] } } else { MENU_KEYS }
    }

    fn layout(&self) -> Layout {
        Layout::Dialog
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match (self.is_asking, action) {
            (true, Action::Confirm) => return Flow::ResumePractice,
            (true, Action::Drop) => {
                cx.give_up_practice();
                self.is_asking = false;
                return (TRIALS[self.cursor.0].open)(cx);
            }
            (true, _) => self.is_asking = action != Action::Back,
            (false, Action::Back) => return Flow::Close,
            (false, _) => match self.cursor.steer(action, TRIALS.len()) {
                Some(..WARBAND) if cx.session.trial.offer.is_some() => self.is_asking = true,
                Some(row) => return (TRIALS[row].open)(cx),
                None => {}
            },
        }
        Flow::Stay
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        if let Some(offer) = view.session.trial.offer.filter(|_| self.is_asking) {
            let room = painter.dialog(46, 3, offer);
            painter.paragraph(room, Colour::White, key::TRIAL_WAITING);
            return;
        }
        let room = painter.dialog(48, TRIALS.len() as i16 + 5, key::MENU_TRIALS);
        painter.menu(room, self.cursor, &mut TRIALS.iter().map(|trial| trial.name));
        let about = Rect { y: room.bottom() - 3, height: 4, ..room };
        painter.paragraph(about, Colour::Sand, TRIALS[self.cursor.0].about);
    }
}

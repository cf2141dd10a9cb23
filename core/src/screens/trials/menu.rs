//! The title screen's way into the trials, for practice.

use crate::content::{Colour, TextKey, key};
use crate::geometry::Rect;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::MENU_KEYS;
use crate::screens::maze::MazeGate;
use crate::screens::page::{Layout, Page};
use crate::screens::vault::VaultPacks;
use crate::screens::warband::Muster;
use crate::screens::{Context, Flow, Painter, View};

struct Trial {
    name: TextKey,
    about: TextKey,
    open: fn(&mut Context) -> Flow,
}

const TRIALS: &[Trial] = &[
    Trial {
        name: key::MAZE_TITLE,
        about: key::MAZE_ABOUT,
        open: |cx| Flow::open(MazeGate::practice(cx)),
    },
    Trial {
        name: key::VAULTS_TITLE,
        about: key::VAULTS_ABOUT,
        open: |cx| Flow::open(VaultPacks::new(cx)),
    },
    Trial { name: key::WAR_TITLE, about: key::WAR_ABOUT, open: |_| Flow::open(Muster::PRACTICE) },
];

#[derive(Default)]
pub struct TrialMenu(Cursor);

impl Page for TrialMenu {
    fn keys(&self, _: &View) -> &'static [Binding] {
        MENU_KEYS
    }

    fn layout(&self) -> Layout {
        Layout::Dialog
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match self.0.steer(action, TRIALS.len()) {
            Some(row) => (TRIALS[row].open)(cx),
            None if action == Action::Back => Flow::Close,
            None => Flow::Stay,
        }
    }

    fn draw(&self, _: &View, painter: &mut Painter) {
        let room = painter.dialog(46, TRIALS.len() as i16 + 5, key::MENU_TRIALS);
        painter.menu(room, self.0, &mut TRIALS.iter().map(|trial| trial.name));
        let about = Rect { y: room.bottom() - 3, height: 4, ..room };
        painter.paragraph(about, Colour::Sand, TRIALS[self.0.0].about);
    }
}

//! The menu over a running game, and the question it asks before leaving one.

use crate::content::{Colour, TextKey, key};
use crate::geometry::Rect;
use crate::screens::help::manual::Help;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::MENU_KEYS;
use crate::screens::page::{Layout, Page};
use crate::screens::saves::load::LoadDialog;
use crate::screens::saves::notice::Notice;
use crate::screens::saves::saving::SaveDialog;
use crate::screens::settings::options::Options;
use crate::screens::start::title::quit;
use crate::screens::{Context, Flow, Painter, TitleScreen, View};

type Go = fn(&mut Context) -> Flow;

struct Choice {
    label: TextKey,
    go: Go,
    /// It ends the running game.
    leaves: bool,
}

const CHOICES: &[Choice] = &[
    Choice { label: key::MENU_RESUME, go: |_| Flow::Close, leaves: false },
    Choice { label: key::MENU_SAVE, go: save, leaves: false },
    Choice { label: key::MENU_LOAD, go: |cx| Flow::replace(LoadDialog::new(cx)), leaves: true },
    Choice { label: key::MENU_OPTIONS, go: |_| Flow::open(Options::default()), leaves: false },
    Choice { label: key::MENU_HELP, go: |_| Flow::open(Help::manual()), leaves: false },
    Choice { label: key::MENU_LORE, go: |_| Flow::open(Help::lore()), leaves: false },
    Choice {
        label: key::MENU_TITLE_SCREEN,
        go: |cx| Flow::restart(TitleScreen::new(cx)),
        leaves: true,
    },
    Choice { label: key::MENU_QUIT, go: quit, leaves: true },
];

fn save(cx: &mut Context) -> Flow {
    match SaveDialog::open(cx) {
        Flow::Stay => Flow::Close,
        flow => flow.instead(),
    }
}

const ANSWERS: [TextKey; 3] = [key::LEAVE_SAVE, key::LEAVE_DISCARD, key::LEAVE_CANCEL];

#[derive(Default)]
pub struct GameMenu {
    cursor: Cursor,
    /// The cursor among the answers, while asking whether to save first.
    asking: Option<Cursor>,
}

impl GameMenu {
    fn answer(&mut self, answer: TextKey, cx: &mut Context) -> Flow {
        self.asking = None;
        let saved = match (answer, cx.session.last_save.clone()) {
            (key::LEAVE_CANCEL, _) => return Flow::Stay,
            (key::LEAVE_DISCARD, _) => Ok(()),
            // The player may be about to load that very slot.
            (_, Some((slot, title))) if CHOICES[self.cursor.0].label != key::MENU_LOAD => {
                cx.save(slot, title)
            }
            _ => cx.autosave(),
        };
        match saved {
            Ok(()) => (CHOICES[self.cursor.0].go)(cx),
            Err(error) => Flow::open(Notice::NotSaved(error)),
        }
    }
}

impl Page for GameMenu {
    fn keys(&self, _: &View) -> &'static [Binding] {
        MENU_KEYS
    }

    fn layout(&self) -> Layout {
        Layout::Dialog
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match (&mut self.asking, action) {
            (None, Action::Back) => Flow::Close,
            (Some(_), Action::Back) => self.answer(key::LEAVE_CANCEL, cx),
            (Some(cursor), _) => match cursor.steer(action, ANSWERS.len()) {
                Some(row) => self.answer(ANSWERS[row], cx),
                None => Flow::Stay,
            },
            (None, _) => match self.cursor.steer(action, CHOICES.len()).map(|row| &CHOICES[row]) {
                // With one life there is no going back to an earlier save.
                Some(choice) if choice.leaves && cx.game().one_life => {
                    self.answer(key::LEAVE_SAVE, cx)
                }
                Some(choice) if choice.leaves && cx.session.unsaved => {
                    self.asking = Some(Cursor::default());
                    Flow::Stay
                }
                Some(choice) => (choice.go)(cx),
                None => Flow::Stay,
            },
        }
    }

    fn draw(&self, _: &View, painter: &mut Painter) {
        let Some(cursor) = self.asking else {
            let room = painter.dialog(24, CHOICES.len() as i16, key::DO_MENU);
            return painter.menu(room, self.cursor, &mut CHOICES.iter().map(|choice| choice.label));
        };
        let room = painter.dialog(36, 6, CHOICES[self.cursor.0].label);
        painter.paragraph(room, Colour::Sand, key::LEAVE_QUESTION);
        painter.menu(Rect { y: room.y + 3, ..room }, cursor, &mut ANSWERS.into_iter());
    }
}

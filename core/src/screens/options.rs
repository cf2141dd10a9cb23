//! The options.

use super::action::{Action, Binding};
use super::cursor::cycle;
use super::keys::{BACK, left_right};
use super::notice::Notice;
use super::stack::{Layout, Page};
use super::{Context, Flow, Painter, View};
use crate::content::{Colour, key};
use crate::geometry::Direction;
use crate::text::Language;

#[derive(Default)]
pub struct Options {
    /// Saying once that the settings cannot be stored is enough.
    has_warned: bool,
}

impl Page for Options {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const { &[left_right(key::DO_CHANGE), BACK] }
    }

    fn layout(&self) -> Layout {
        Layout::Dialog
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let towards = match action {
            Action::Back => return Flow::Close,
            Action::Go(towards @ (Direction::West | Direction::East)) => towards,
            Action::Confirm | Action::Choose(_) => Direction::East,
            _ => return Flow::Stay,
        };
        let mut languages = Language::built_in();
        let current = languages.clone().position(|language| language == cx.session.language);
        let next = cycle(current.unwrap_or(0), languages.len(), towards);
        match cx.choose_language(languages.nth(next).unwrap_or_default()) {
            Err(error) if !core::mem::replace(&mut self.has_warned, true) => {
                Flow::open(Notice::SettingsNotKept(error))
            }
            _ => Flow::Stay,
        }
    }

    fn draw(&self, _: &View, painter: &mut Painter) {
        let room = painter.dialog(36, 1, key::MENU_OPTIONS);
        let mut pen = painter.row(room, room.y, 0, true);
        pen.say(key::OPTION_LANGUAGE).to(room.x + 15).ink(Colour::Gold).write("◄ ");
        pen.ink(Colour::White).say(key::LANGUAGE_NAME).ink(Colour::Gold).write(" ►");
    }
}

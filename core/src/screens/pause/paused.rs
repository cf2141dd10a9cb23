//! What stands over a real-time screen while it is paused.

use crate::content::{Colour, key};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::{CONTINUE, back};
use crate::screens::page::{Layout, Page, Reply};
use crate::screens::{Context, Flow, Painter, View};

pub struct Paused;

impl Page for Paused {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const { &[CONTINUE, back(key::DO_GIVE_UP)] }
    }

    fn layout(&self) -> Layout {
        Layout::Dialog
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        match action {
            Action::Confirm => Flow::Reply(Reply::Unpaused),
            Action::Back => Flow::Reply(Reply::GaveUp),
            _ => Flow::Stay,
        }
    }

    fn draw(&self, _: &View, painter: &mut Painter) {
        let room = painter.dialog(30, 1, key::PAUSED_TITLE);
        painter.centre(room, room.y, Colour::White, key::PAUSED);
    }
}

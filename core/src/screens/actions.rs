//! A menu of everything that can be done on the map, with its key.

use super::action::{Action, Binding};
use super::cursor::Cursor;
use super::keys::MENU_KEYS;
use super::stack::{Layout, Page};
use super::{Context, Flow, Painter, View, map};
use crate::content::key;

#[derive(Default)]
pub struct Actions(Cursor);

fn bindings() -> impl Iterator<Item = &'static Binding> {
    map::KEYS.iter().filter(|binding| binding.action != Action::AllActions)
}

impl Page for Actions {
    fn keys(&self, _: &View) -> &'static [Binding] {
        MENU_KEYS
    }

    fn layout(&self) -> Layout {
        Layout::Dialog
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        match self.0.steer(action, bindings().count()).and_then(|row| bindings().nth(row)) {
            Some(binding) => Flow::Relay(binding.action),
            None if action == Action::Back => Flow::Close,
            None => Flow::Stay,
        }
    }

    fn draw(&self, _: &View, painter: &mut Painter) {
        let room = painter.dialog(38, bindings().count() as i16, key::ACTIONS_TITLE);
        for (index, binding) in bindings().enumerate() {
            let machine = painter.machine;
            let mut pen = painter.row(room, room.y + index as i16, index, index == self.0.0);
            pen.say(binding.label).to(room.right() - 6);
            binding.write_key(machine, &mut pen);
        }
    }
}

//! A menu of everything that can be done on a screen, with its key.

use crate::content::key;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::MENU_KEYS;
use crate::screens::page::{Layout, Page};
use crate::screens::{Context, Flow, Painter, View};

pub struct Actions {
    cursor: Cursor,
    /// Those of the screen beneath.
    keys: &'static [Binding],
}

impl Actions {
    pub fn of(keys: &'static [Binding]) -> Self {
        Self { cursor: Cursor::default(), keys }
    }

    fn bindings(&self) -> impl Iterator<Item = &'static Binding> + use<> {
        self.keys.iter().filter(|it| !matches!(it.action, Action::AllActions | Action::Go(_)))
    }
}

impl Page for Actions {
    fn keys(&self, _: &View) -> &'static [Binding] {
        MENU_KEYS
    }

    fn layout(&self) -> Layout {
        Layout::Dialog
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        match self
            .cursor
            .steer(action, self.bindings().count())
            .and_then(|row| self.bindings().nth(row))
        {
            Some(binding) => Flow::Press(binding.action),
            None if action == Action::Back => Flow::Close,
            None => Flow::Stay,
        }
    }

    fn draw(&self, _: &View, painter: &mut Painter) {
        let room = painter.dialog(38, self.bindings().count() as i16, key::ACTIONS_TITLE);
        for (index, binding) in self.bindings().enumerate() {
            let (binding, machine) = (painter.bound(binding), painter.machine);
            let mut pen = painter.row(room, room.y + index as i16, index, index == self.cursor.0);
            pen.say(binding.label).to(room.right() - 6);
            binding.write_key(machine, &mut pen);
        }
    }
}

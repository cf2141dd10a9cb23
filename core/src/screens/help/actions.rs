//! A menu of everything that can be done on a screen, with its key.

use crate::content::key;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::MENU_KEYS;
use crate::screens::page::{Layout, Page};
use crate::screens::{Context, Flow, Painter, View};

/// The most that a dialog holds.
const MOST_ROWS: usize = 22;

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
        let count = self.bindings().count();
        let window = self.cursor.window(count, MOST_ROWS);
        let room = painter.dialog(38, window.len() as i16, key::ACTIONS_TITLE);
        painter.scroll_marks(room, window.clone(), count);
        let shown = self.bindings().enumerate().take(window.end).skip(window.start);
        for (y, (index, binding)) in (room.y..).zip(shown) {
            let (binding, machine) = (painter.bound(binding), painter.machine);
            let mut pen = painter.row(room, y, index, index == self.cursor.0);
            pen.say(binding.label).to(room.right() - 6);
            binding.write_key(machine, &mut pen);
        }
    }
}

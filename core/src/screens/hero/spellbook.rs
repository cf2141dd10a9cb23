//! The list of spells, opened from the map to cast one.

use crate::rules::Command;
use crate::screens::explore::map;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::page::{Layout, Page};
use crate::screens::widgets::spell_list::{HEIGHT, KEYS, SpellList};
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;

pub struct Spellbook(pub SpellList);

impl Page for Spellbook {
    fn keys(&self, _: &View) -> &'static [Binding] {
        KEYS
    }

    fn layout(&self) -> Layout {
        Layout::Dialog
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match self.0.choose(action, cx.game()) {
            Some(spell) => {
                map::play(Command::Cast(spell), cx);
                Flow::Close
            }
            None if action == Action::Back => Flow::Close,
            None => Flow::Stay,
        }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let room = painter.dialog(60, HEIGHT, msg::SpellbookTitle { mp: view.game.hero.mp.into() });
        self.0.draw(room, view.game, painter);
    }
}

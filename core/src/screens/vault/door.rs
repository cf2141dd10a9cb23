//! A rune door in a castle: its story, and the way to its next seal.

use super::puzzle::{Puzzle, Setting};
use crate::content::vaults::SEALS;
use crate::content::{Colour, key};
use crate::geometry::Rect;
use crate::rules::{Command, Game};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::{back, confirm};
use crate::screens::page::{Layout, Page, Reply};
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;
use crate::trials::vault::{Scores, built_in};

const KEYS: &[Binding] = &[confirm(key::DO_GO_DOWN), back(key::DO_LEAVE)];

/// The door of the vault with this index.
pub struct RuneDoor(pub u8);

impl RuneDoor {
    pub fn setting(&self, game: &Game) -> Setting {
        Setting::Seal { vault: self.0, seal: game.seals[usize::from(self.0)] }
    }

    fn go_down(&self, cx: &mut Context) -> Option<Flow> {
        let (vault, seal) = (cx.game().vault(self.0), cx.game().seals[usize::from(self.0)]);
        let level = built_in(cx.assets, *vault.levels.get(usize::from(seal))?)?;
        let (storage, scratch) = cx.files();
        let scores = Scores::read(storage, scratch);
        Some(Flow::open(Puzzle::new(level.board, self.setting(cx.game()), scores)))
    }
}

impl Page for RuneDoor {
    fn keys(&self, _: &View) -> &'static [Binding] {
        KEYS
    }

    fn layout(&self) -> Layout {
        Layout::Dialog
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match action {
            Action::Back => Flow::Close,
            Action::Confirm => self.go_down(cx).unwrap_or(Flow::Close),
            _ => Flow::Stay,
        }
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context) -> Flow {
        if reply == Reply::Solved {
            cx.play(Command::BreakSeal);
        }
        self.go_down(cx).unwrap_or(Flow::Close)
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let room = painter.dialog(46, 10, key::THING_RUNE_DOOR);
        painter.paragraph(room, Colour::Sand, key::VAULT_STORY);
        let left = SEALS.saturating_sub(view.game.seals[usize::from(self.0)]).into();
        let prize = view.game.vault(self.0).prize.info().name;
        let foot = Rect { y: room.bottom() - 1, height: 2, ..room };
        painter.paragraph(foot, Colour::White, msg::VaultSealsLeft { left, prize });
    }
}

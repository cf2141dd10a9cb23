//! The packs of puzzles: the game's own, then those found in storage.

use super::levels::VaultLevels;
use super::puzzle::Setting;
use crate::content::{Colour, key};
use crate::geometry::Rect;
use crate::input::Keyboard;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::MENU_KEYS;
use crate::screens::kit::painter::PAGE;
use crate::screens::page::Page;
use crate::screens::{Context, Flow, Painter, Screen, View};
use crate::text::msg;
use crate::trials::under_way::VaultRun;
use crate::trials::vault::{MAX_PACK_BYTES, Origin, Pack, Refusal, Workspace};

const LIST: Rect = Rect { height: 18, ..PAGE };

pub struct VaultPacks {
    workspace: Workspace,
    cursor: Cursor,
}

impl VaultPacks {
    pub fn new(cx: &mut Context) -> Self {
        let (assets, (storage, scratch)) = (cx.assets, cx.files());
        let workspace = Workspace::find_packs(storage, assets, scratch);
        Self { workspace, cursor: Cursor::default() }
    }

    /// Opens the lists that lead to the level of `run`, as far as they still do.
    pub fn reopen(run: &VaultRun, cx: &mut Context, open: &mut dyn FnMut(Screen)) -> Setting {
        let workspace = Self::new(cx).workspace;
        let mut origins = (0..workspace.packs as u8).map(Origin);
        let origin = origins.find(|&it| Pack::at(&cx.maps().scratch, it).name == run.pack);
        open(Self { workspace, cursor: Cursor(origin.map_or(0, |it| it.0.into())) }.into());
        let Some(origin) = origin else { return Setting::Stray };
        let mut levels = VaultLevels::new(workspace, origin, cx);
        let Some(setting) = levels.find(run, cx) else { return Setting::Stray };
        open(levels.into());
        setting
    }
}

impl Page for VaultPacks {
    fn keys(&self, _: &View) -> &'static [Binding] {
        MENU_KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match self.cursor.steer(action, self.workspace.packs).map(|row| Origin(row as u8)) {
            Some(origin) if Pack::at(&cx.maps().scratch, origin).levels.is_ok() => {
                Flow::open(VaultLevels::new(self.workspace, origin, cx))
            }
            None if action == Action::Back => Flow::Close,
            _ => Flow::Stay,
        }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        painter.page(key::VAULTS_TITLE);
        let window = self.cursor.window(self.workspace.packs, LIST.height as usize);
        for (row, y) in window.clone().zip(LIST.y..) {
            let pack = Pack::at(&view.maps.scratch, Origin(row as u8));
            let mut pen = painter.row(LIST, y, row, row == self.cursor.0);
            if row == 0 {
                pen.say(key::VAULT_OWN_PACK);
            }
            pen.write(pack.name).to(38);
            pen.ink(if pack.levels.is_ok() { Colour::Grey } else { Colour::Orange });
            match pack.levels {
                Ok(count) => pen.say(msg::VaultLevelCount { count: count as i32 }),
                Err(Refusal::TooLarge) => {
                    pen.say(msg::VaultPackTooLarge { limit: (MAX_PACK_BYTES / 1024) as i32 })
                }
                Err(Refusal::Unreadable) => pen.say(key::VAULT_PACK_UNREADABLE),
                Err(Refusal::Damaged) => pen.say(key::VAULT_PACK_DAMAGED),
                Err(Refusal::NoLevel) => pen.say(key::VAULT_PACK_EMPTY),
            };
        }
        painter.scroll_marks(LIST, window, self.workspace.packs);
        let advice = match painter.machine.keyboard {
            _ if self.workspace.overflows => key::VAULT_LIST_FULL,
            Keyboard::Desktop => key::VAULT_PACKS_DESKTOP,
            Keyboard::Calculator => key::VAULT_PACKS_CALCULATOR,
        };
        painter.paragraph(Rect { y: LIST.bottom() + 2, height: 3, ..PAGE }, Colour::Sand, advice);
    }
}

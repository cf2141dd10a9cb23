//! Reopens the screens of a maze or a vault that was left under way.

use super::menu::TrialMenu;
use crate::screens::maze::{ArcadeScreen, MazeScreen};
use crate::screens::vault::{Puzzle, RuneDoor, VaultPacks};
use crate::screens::{Context, Screen};
use crate::trials::maze::Panel;
use crate::trials::under_way::Trial;

/// Gives `open` each screen in turn, from the one over the map or the title.
pub fn reopen(cx: &mut Context, open: &mut dyn FnMut(Screen)) {
    let Some(trial) = cx.take_up_trial() else { return };
    if !cx.session.playing {
        open(TrialMenu::at(&trial).into());
    }
    match trial {
        Trial::Maze(run) => {
            let (game, panel, is_easy) = (run.game, run.maze.faced_panel(), run.maze.is_easy);
            open(MazeScreen::resume(run, cx).into());
            if let (Some(game), Some(Panel::Game(kind))) = (game, panel) {
                open(ArcadeScreen::resume(kind, is_easy, game, cx).into());
            }
        }
        Trial::Vault(run) => {
            let setting = match run.door {
                Some(vault) => {
                    let door = RuneDoor(vault);
                    let setting = door.setting(cx.game());
                    open(door.into());
                    setting
                }
                None => VaultPacks::reopen(&run, cx, open),
            };
            open(Puzzle::resume(run, setting, cx).into());
        }
    }
}

//! A maze or a vault that is under way, and the bytes in which it is kept.
//!
//! They lie in the scratch area, where a save finds them: a record padded with zeros, then the
//! ring of a vault's moves.

use serde::{Deserialize, Serialize};

use super::maze::{Maze, Panel};
use super::vault::{Attempt, Board, Squares, UNDO_MOVES};
use crate::content::vaults::VAULTS;
use crate::geometry::Pos;
use crate::save::{FileName, TRIAL_AREA};
use crate::world::Scratch;

/// The largest maze takes 360 of them.
const RECORD_BYTES: usize = TRIAL_AREA.end - TRIAL_AREA.start - UNDO_MOVES;

/// Files depend on the order of these, and of the fields of all that they hold.
#[derive(Serialize, Deserialize)]
pub enum Trial {
    Maze(MazeRun),
    Vault(VaultRun),
}

#[derive(Serialize, Deserialize)]
pub struct MazeRun {
    pub maze: Maze,
    /// The time spent in it, in 1/128 s.
    pub ticks: u32,
    /// The game behind the panel ahead, if that is open.
    pub game: Option<GameRun>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct GameRun {
    pub points: u16,
    pub is_over: bool,
}

/// It holds its whole level, and so outlives a pack that changes or goes.
#[derive(Serialize, Deserialize)]
pub struct VaultRun {
    pub attempt: Attempt,
    /// The boxes and the player at the start.
    pub start: (Squares, Pos),
    /// The vault whose rune door it seals.
    pub door: Option<u8>,
    /// Otherwise, the pack that listed it, and where. The game's own has no name.
    pub pack: FileName,
    pub level: u16,
}

impl VaultRun {
    pub fn first_board(&self) -> Board {
        Board { boxes: self.start.0, player: self.start.1, ..self.attempt.board }
    }
}

impl Trial {
    /// Leaves it in the scratch area. Gives its length there, and whether it was any different.
    pub fn write(&self, scratch: &mut Scratch) -> (u16, bool) {
        let mut record = [0; RECORD_BYTES];
        let fits = postcard::to_slice(self, &mut record).is_ok();
        debug_assert!(fits);
        let kept = &mut scratch.bytes()[TRIAL_AREA][..RECORD_BYTES];
        let differs = *kept != record;
        kept.copy_from_slice(&record);
        let moves = if let Self::Vault(run) = self { run.attempt.moves.into() } else { 0 };
        ((RECORD_BYTES + UNDO_MOVES.min(moves)) as u16, differs)
    }

    /// The trial that a file has left in the scratch area, unless it could not be played.
    pub fn read(scratch: &Scratch, length: u16) -> Option<Self> {
        let (record, ring) = scratch.view()[TRIAL_AREA].split_at(RECORD_BYTES);
        let moves = usize::from(length).checked_sub(RECORD_BYTES)?;
        let trial = crate::save::decode_start(record).ok()?.0;
        let is_sound = match &trial {
            Self::Maze(MazeRun { maze, game, .. }) => {
                maze.is_sound()
                    && (game.is_none() || matches!(maze.faced_panel(), Some(Panel::Game(_))))
            }
            Self::Vault(run) => {
                moves == UNDO_MOVES.min(run.attempt.moves.into())
                    && run.door.is_none_or(|vault| usize::from(vault) < VAULTS.len())
                    && run.first_board().is_sound()
                    && run.attempt.is_sound(ring)
            }
        };
        is_sound.then_some(trial)
    }

    /// A number, never 0, that changes when a trial begins and when something is won in it.
    pub fn stage(&self) -> u32 {
        match self {
            Self::Maze(run) => 1 + run.maze.points + u32::from(run.game.unwrap_or_default().points),
            Self::Vault(run) => {
                run.first_board().fingerprint() << 2 | 2 | u32::from(run.attempt.board.is_solved())
            }
        }
    }
}

//! When the game is saved without being asked.

use super::context::Context;
use crate::content::key;
use crate::platform::StorageError;
use crate::rules::{Footing, Game};
use crate::save::{SaveError, Title};
use crate::screens::words::log::Entry;

/// A crash loses no more steps, blows and other moves than this.
const MOST_UNSAVED_MOVES: u32 = 300;
/// After this many, the next safe moment is taken, so that the checkpoint keeps up.
const MOVES_PER_CHECKPOINT: u32 = 250;
/// After a failure, storage is left alone for this many.
const MOVES_BEFORE_RETRY: u32 = 50;

/// How near the hero has come to a boss. Each stage is saved once.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Approach {
    Away,
    OnItsFloor,
    /// Two steps short of being seen.
    Near,
}

impl Approach {
    fn of(game: &Game) -> Self {
        match game.boss_on_floor() {
            None => Self::Away,
            Some((_, far)) if far > (u32::from(game.sight.1) + 2).pow(2) => Self::OnItsFloor,
            Some(_) => Self::Near,
        }
    }
}

/// What storage already holds of the running game.
pub struct Kept {
    /// Since any save, and since the last safe autosave.
    unsaved_moves: u32,
    unsafe_moves: u32,
    /// The best that this branch can go back to.
    footing: Footing,
    approach: Approach,
    /// The hero has not moved since the game began, was loaded or came to this floor.
    is_untouched: bool,
    /// The last autosave failed, and the player has been told. The next waits this many moves.
    retry_in: Option<u32>,
}

impl Kept {
    pub const NOTHING: Self = Self {
        unsaved_moves: 0,
        unsafe_moves: 0,
        footing: Footing::Fighting,
        approach: Approach::Away,
        is_untouched: true,
        retry_in: None,
    };

    /// The game as it stands is in an autosave.
    pub(super) fn note_autosave(&mut self, game: &Game, best: Footing) {
        let footing = game.footing();
        // With one life there is nothing to go back to, so no better footing is waited for.
        self.footing = if game.one_life { Footing::Safe } else { best.max(footing) };
        if footing == Footing::Safe {
            self.unsafe_moves = 0;
        }
        if footing.can_go_on() {
            self.approach = Approach::of(game);
        }
        self.note_save();
    }

    pub(super) fn note_save(&mut self) {
        (self.unsaved_moves, self.retry_in) = (0, None);
    }

    fn is_due(&mut self, game: &Game) -> bool {
        let (footing, approach) = (game.footing(), Approach::of(game));
        if approach == Approach::Away {
            self.approach = approach;
        }
        let is_better = footing > self.footing || approach > self.approach;
        self.retry_in.is_none_or(|moves| moves == 0)
            && (self.unsaved_moves >= MOST_UNSAVED_MOVES
                || footing.can_go_on() && is_better
                || footing == Footing::Safe && self.unsafe_moves >= MOVES_PER_CHECKPOINT)
    }
}

impl Context<'_> {
    /// The first move may be the one that loses the game, so its way back is kept beforehand.
    pub(super) fn prepare_to_move(&mut self) {
        if core::mem::take(&mut self.session.kept.is_untouched) {
            self.checkpoint_if_due();
        }
    }

    pub(super) fn note_progress(&mut self, moves: u32) {
        let kept = &mut self.session.kept;
        kept.unsaved_moves = kept.unsaved_moves.saturating_add(moves);
        kept.unsafe_moves = kept.unsafe_moves.saturating_add(moves);
        kept.retry_in = kept.retry_in.map(|left| left.saturating_sub(moves));
        self.session.unsaved = true;
    }

    /// Making a floor is work enough for one key, so its save waits until the next move begins.
    pub(super) fn finish_move(&mut self, is_milestone: bool, is_new_floor: bool) {
        if is_milestone {
            // If this moment is not safe, the next that is must be kept, or death would undo it.
            if !self.game.one_life {
                self.session.kept.unsafe_moves = MOVES_PER_CHECKPOINT;
            }
            self.checkpoint();
        } else if is_new_floor {
            self.session.kept.is_untouched = true;
            // A Descent is short, so a crash must never cost it more than the floor in hand.
            if self.game.descent.is_some() {
                self.session.kept.unsaved_moves = MOST_UNSAVED_MOVES;
            }
        } else {
            self.checkpoint_if_due();
        }
    }

    fn checkpoint_if_due(&mut self) {
        if self.session.playing && self.session.kept.is_due(self.game) {
            self.checkpoint();
        }
    }

    /// Autosaves now. Play goes on after a failure, which is told once.
    #[inline(never)]
    fn checkpoint(&mut self) {
        let Err(error) = self.save_in(None, Title::new()) else { return };
        if error != SaveError::NoGame
            && self.session.kept.retry_in.replace(MOVES_BEFORE_RETRY).is_none()
        {
            let is_full = error == StorageError::Full.into();
            self.note(Entry::Note(if is_full {
                key::LOG_STORAGE_FULL
            } else {
                key::LOG_AUTOSAVE_FAILED
            }));
        }
    }

    /// Keeps a game that has moved on since it was last saved.
    pub fn autosave(&mut self) -> Result<(), SaveError> {
        if self.session.playing && self.session.unsaved {
            self.save_in(None, Title::new())?;
        }
        Ok(())
    }
}

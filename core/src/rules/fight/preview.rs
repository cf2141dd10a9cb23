//! What the player is shown of the round to come.

use super::modifiers::Case;
use super::round::{Luck, Round};
use super::{End, Fight, HERO};
use crate::content::EnemyMove;
use crate::rules::{Game, Move};

/// What a move would come to, as far as the hero can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The damage of the move itself.
    pub dealt: u16,
    /// The hero's hit points after the round, and after it with the worst of luck.
    pub hp: u16,
    pub worst_hp: u16,
    pub mp: u16,
    pub fight: Fight,
    pub end: Option<End>,
}

impl Fight {
    /// What the target will do after the hero's move, and its damage if nothing is done about it.
    pub fn intent(&self, game: &Game) -> (EnemyMove, u16) {
        let round = Round::new(self, game, Luck::USUAL);
        let intent = round.intent(round.target());
        (intent, round.damage_of_move(Case::of(round.target(), HERO), intent))
    }

    /// The damage of the target's ordinary blow.
    pub fn threat(&self, game: &Game) -> u16 {
        let round = Round::new(self, game, Luck::USUAL);
        round.damage_of_move(Case::of(round.target(), HERO), EnemyMove::Strike)
    }

    /// The damage that `choice` would deal.
    pub fn damage_of(&self, choice: Move, game: &Game) -> u16 {
        Round::guess(self, game).damage_of_choice(choice)
    }

    /// One round of `choice`, allowed or not. A weakness not yet learnt is left out of it.
    pub fn preview(&self, choice: Move, game: &Game) -> Preview {
        let mut usual = Round::guess(self, game);
        let mut worst = usual.trial(Luck::WORST);
        usual.play(choice);
        worst.play(choice);
        let Round { hp, mp, fight, end, .. } = usual;
        Preview { dealt: usual.figures[HERO].dealt, hp, worst_hp: worst.hp, mp, fight, end }
    }
}

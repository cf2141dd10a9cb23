//! Sizing up an enemy before the fight.

use crate::rules::{Fight, Game, Move};

/// How a fight would go for the hero as they are now, with no help from the inventory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// It can be won with one key.
    Trivial,
    /// It should cost under a quarter of the hero's hit points.
    Easy,
    /// Under a half.
    Fair,
    /// Not quite all.
    Dangerous,
    Deadly,
}

impl Fight {
    pub fn verdict(&self, game: &Game) -> Verdict {
        if self.allows(Move::Rout, game).is_ok() {
            return Verdict::Trivial;
        }
        let expected = self.toll(game) * (100 + u32::from(self.foe.kind.info().ferocity)) / 100;
        match expected * 4 / u32::from(game.hero.hp.max(1)) {
            0 => Verdict::Easy,
            1 => Verdict::Fair,
            2 | 3 => Verdict::Dangerous,
            _ => Verdict::Deadly,
        }
    }
}

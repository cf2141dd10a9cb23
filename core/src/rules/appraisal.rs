//! Sizing up an enemy before the fight.

use super::{Fight, Game, Move, SPELL_COST};

/// How a fight would go for the hero as they are now, with no help from the pack.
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

    /// What ordinary blows take from a hero who always makes the hardest move, until either falls.
    fn toll(mut self, game: &Game) -> u32 {
        let skill = &game.hero.class.info().skill;
        let (mut left, mut mp, mut toll) = (self.foe.hp(game.difficulty), game.hero.mp, 0);
        while toll < u32::from(game.hero.hp) {
            let (mut best, mut cost) = (Move::Attack, 0);
            for (choice, price) in [(Move::Magic, SPELL_COST), (Move::Skill, skill.mp_cost)] {
                let is_ready = price <= mp && (choice != Move::Skill || self.cooldown == 0);
                if is_ready && self.damage_of(choice, game) > self.damage_of(best, game) {
                    (best, cost) = (choice, price);
                }
            }
            left = left.saturating_sub(self.damage_of(best, game));
            if left == 0 {
                break;
            }
            let is_skill = best == Move::Skill;
            toll += u32::from(self.threat(game, is_skill && skill.reckless));
            self.cooldown = if is_skill { skill.cooldown } else { self.cooldown.saturating_sub(1) };
            (mp, self.opening) = (mp - cost, false);
        }
        toll
    }
}

//! Poison, wards and the like: how they begin, what they do each turn, and how they end.

use serde::{Deserialize, Serialize};

use super::damage::percent;
use super::round::{FightEvent, Round};
use crate::content::Condition::{self, Breach, Regrowth, Stun, Ward};

/// The turns after a stun in which an enemy cannot be stunned again.
const WARY_TURNS: u8 = 3;
/// What regrowth gives back each turn, in percent.
const REGROWTH: u16 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Hero,
    Foe,
}

/// The turns left of each condition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conditions([u8; Condition::ALL.len()]);

impl Conditions {
    pub fn turns(&self, condition: Condition) -> u8 {
        self.0[condition as usize]
    }

    pub fn set(&mut self, condition: Condition, turns: u8) {
        self.0[condition as usize] = turns;
    }

    pub fn active(self) -> impl Iterator<Item = (Condition, u8)> {
        Condition::ALL.iter().copied().zip(self.0).filter(|(_, turns)| *turns > 0)
    }
}

impl Round<'_> {
    /// `caster` puts a harmful condition on the other side, or a helpful one on itself.
    pub fn cast(&mut self, caster: Side, condition: Condition) {
        let info = condition.info();
        let side = if (caster == Side::Hero) == info.is_harmful { Side::Foe } else { Side::Hero };
        let is_safe = match side {
            Side::Hero => self.is_guarding,
            Side::Foe => condition == Stun && self.fight.wary > 0,
        };
        let is_warded = self.fight.is_under(side, Ward) && condition != Breach;
        if info.is_harmful && (is_safe || is_warded || self.resists(side, info.element)) {
            return self.tell(FightEvent::Shrugged(side, condition));
        }
        // The round that ends now counts one off, though these have yet to be felt.
        let is_early =
            matches!((side, condition), (_, Breach) | (Side::Foe, Ward) | (Side::Hero, Stun));
        let conditions = &mut self.fight.conditions[side as usize];
        conditions.set(condition, info.turns + u8::from(is_early));
        match (side, condition) {
            (_, Breach) => conditions.set(Ward, 0),
            (Side::Foe, Stun) => self.fight.wary = WARY_TURNS + 1,
            _ => {}
        }
        self.tell(FightEvent::Began(side, condition));
    }

    pub fn cure(&mut self) {
        if self.fight.is_ailing(Side::Hero) {
            for &condition in Condition::ALL.iter().filter(|condition| condition.info().is_harmful)
            {
                self.fight.conditions[Side::Hero as usize].set(condition, 0);
            }
            self.tell(FightEvent::Cured);
        }
    }

    /// The enemy suffers first, so that a hero whose poison has won the fight outlives it.
    pub fn endure_conditions(&mut self) {
        self.fight.wary = self.fight.wary.saturating_sub(1);
        for side in [Side::Foe, Side::Hero] {
            for (condition, turns) in self.fight.conditions[side as usize].active() {
                if self.end.is_none() {
                    self.endure(side, condition);
                }
                self.fight.conditions[side as usize].set(condition, turns - 1);
            }
        }
    }

    fn endure(&mut self, side: Side, condition: Condition) {
        let (power, health) = match side {
            Side::Hero => (self.plain_threat(), self.stats.hp),
            Side::Foe => {
                (self.game.hero.spell_damage(), self.fight.foe.usual_hp(self.game.difficulty))
            }
        };
        match percent(power, condition.info().toll) {
            _ if condition == Regrowth => self.heal(side, percent(health, REGROWTH)),
            0 => {}
            damage => {
                self.tell(FightEvent::Suffered(side, condition, damage));
                self.hurt(side, damage);
            }
        }
    }
}

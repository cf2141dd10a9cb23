//! Every formula of damage: the hero's weapon, the hero's magic, and the enemy's blow.

use super::Side;
use super::round::Round;
use crate::content::{Condition, Element, Family, Quirk};
use crate::rules::Carry;

const LARGEST_BLOW: u32 = 9_999;
const WEAKNESS: u16 = 150;
const RESISTANCE: u16 = 50;
/// What is left of a blow of the element that the hero's armour resists.
const PROOFED: u16 = 66;
const GUARDED: u16 = 33;
const FURY: u16 = 150;
/// The first blow of a weapon that was already drawn, and of one that was wrapped.
const READY: u16 = 125;
const FUMBLED: u16 = 50;
/// What is left of a blow that a blade parries, and of a first blow against a long weapon.
const PARRIED: u16 = 80;
const KEPT_OFF: u16 = 50;

/// Rounds up, so that no blow comes to nothing.
pub fn percent(amount: u16, percent: u16) -> u16 {
    (u32::from(amount) * u32::from(percent)).div_ceil(100).min(LARGEST_BLOW) as u16
}

fn scaled(amount: u16, factors: &[(bool, u16)]) -> u16 {
    factors.iter().filter(|factor| factor.0).fold(amount, |sum, factor| percent(sum, factor.1))
}

fn difference(attack: u16, defence: u16) -> u16 {
    attack.saturating_sub(defence).max(1)
}

impl Round<'_> {
    /// The hero's attack, before a skill or the state of either fighter changes it.
    pub fn plain_attack(&self) -> u16 {
        let foe = self.fight.foe;
        let crushed = if self.wields(Family::Heavy) { foe.kind.info().armour } else { 0 };
        difference(self.stats.attack, foe.defence().saturating_sub(crushed))
    }

    pub fn wields(&self, family: Family) -> bool {
        self.game.hero.family() == Some(family)
    }

    /// The hero's blow with a weapon, at a strength in percent.
    pub fn weapon_blow(&self, strength: u16) -> u16 {
        let fight = &self.fight;
        let is_shelled = fight.has_quirk(Quirk::Shell)
            && !fight.is_under(Side::Foe, Condition::Breach)
            && !self.wields(Family::Heavy);
        let is_stunned = fight.is_under(Side::Hero, Condition::Stun);
        let blow = percent(self.plain_attack(), strength);
        let hero = &self.game.hero;
        let factors = [
            (is_shelled, 50),
            (is_stunned, 50),
            (fight.opening && hero.is_drawn(), READY),
            (fight.opening && hero.carry == Carry::Wrapped, FUMBLED),
        ];
        self.felt_by(Side::Foe, scaled(blow, &factors))
    }

    /// A spell or a bomb, which ignores defence.
    pub fn magic_blow(&self, damage: u16, element: Option<Element>) -> u16 {
        let behaviour = self.fight.behaviour();
        let is = |affinity| element.is_some() && affinity == element && !self.is_guess;
        let factors = [(is(behaviour.weak_to), WEAKNESS), (is(behaviour.resists), RESISTANCE)];
        self.felt_by(Side::Foe, scaled(damage, &factors))
    }

    /// The enemy's attack, before its act or the state of either fighter changes it.
    pub fn plain_threat(&self) -> u16 {
        let defence = if self.is_reckless { self.stats.defence / 2 } else { self.stats.defence };
        difference(self.fight.foe.attack(self.game.difficulty), defence)
    }

    /// The enemy's blow, at a strength in percent.
    pub fn enemy_blow(&self, strength: u16) -> u16 {
        let (fight, difficulty) = (&self.fight, self.game.difficulty);
        let is_furious =
            fight.has_quirk(Quirk::Fury) && fight.foe.wounds >= fight.foe.hp(difficulty);
        let is_proof = self.resists(Side::Hero, fight.behaviour().element);
        let factors = [
            (is_furious, FURY),
            (is_proof, PROOFED),
            (self.is_guarding, GUARDED),
            (self.is_parrying, PARRIED),
            (fight.opening && self.wields(Family::Long), KEPT_OFF),
        ];
        let blow = scaled(percent(self.plain_threat(), strength), &factors);
        let blocked = (u32::from(blow) * u32::from(self.game.hero.block()) + 50) / 100;
        self.felt_by(Side::Hero, blow - blocked as u16)
    }

    fn felt_by(&self, side: Side, damage: u16) -> u16 {
        let is_under = |condition| self.fight.is_under(side, condition);
        scaled(damage, &[(is_under(Condition::Ward), 50), (is_under(Condition::Breach), 150)])
    }

    pub fn resists(&self, side: Side, element: Option<Element>) -> bool {
        let resisted = match side {
            Side::Hero => self.game.hero.resistance(),
            Side::Foe => self.fight.behaviour().resists.filter(|_| !self.is_guess),
        };
        element.is_some() && resisted == element
    }
}

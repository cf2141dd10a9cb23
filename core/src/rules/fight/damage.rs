//! Every formula of damage, and the loss and return of hit points. The bearer of a case deals it.

use super::modifiers::Case;
use super::round::Round;
use super::{FightEvent, HERO, Presence, Slot, Who};
use crate::content::modifier::{Quantity::*, Trigger};
use crate::content::{Damage, Effect, Element, EnemyMove};

const LARGEST_BLOW: u32 = 9_999;

/// Rounds up, so that no blow comes to nothing.
pub fn percent(amount: u16, percent: u16) -> u16 {
    (u32::from(amount) * u32::from(percent)).div_ceil(100).min(LARGEST_BLOW) as u16
}

impl Round<'_> {
    /// ATK less DEF, and at least 1. A rank of the Descent adds to a foe's.
    pub fn plain_blow(&self, case: Case) -> u16 {
        let (combatants, target) = (&self.fight.combatants, &self.figures[case.opponent]);
        let attack = self.figures[case.bearer].attack + combatants[case.bearer].might;
        let mut defence = target.defence + combatants[case.opponent].toughness;
        if target.armour > 0 {
            defence =
                defence.saturating_sub(percent(target.armour, self.adjust(Piercing, case, 0)));
        }
        let blow = attack.saturating_sub(self.adjust(Defence, case.turned(), defence)).max(1);
        match &self.game.descent {
            Some(descent) if case.bearer != HERO => descent.hardened(blow),
            _ => blow,
        }
    }

    fn blow(&self, case: Case, strength: u16) -> u16 {
        let target = case.turned();
        let mut blow = percent(self.plain_blow(case), self.adjust(Strength, case, strength));
        blow = self.adjust(BlowDealt, case, self.adjust(BlowMet, target, blow));
        blow = self.as_move(case, blow);
        let element = self.figures[case.bearer].element;
        blow = self.adjust(BlowTaken, Case { element, ..target }, blow);
        self.adjust(DamageTaken, target, blow)
    }

    fn blast(&self, case: Case, element: Option<Element>, damage: Damage) -> u16 {
        let (power, strength) = match damage {
            Damage::Fixed(damage) => (damage, 100),
            Damage::OfSpell(strength) => (self.power(case), strength),
            Damage::OfBlow(strength) => (self.plain_blow(case), strength),
        };
        let (blast, target) =
            (percent(power, self.adjust(Strength, case, strength)), case.turned());
        let blast = self.as_move(Case { element, ..case }, blast);
        self.adjust(DamageTaken, target, self.adjust(BlastTaken, Case { element, ..target }, blast))
    }

    /// What strengthens the hero's move does not also strengthen the answers to it.
    fn as_move(&self, case: Case, damage: u16) -> u16 {
        let is_move = case.bearer == HERO && !self.answers.is_under_way();
        if is_move { self.adjust(DamageDealt, case, damage) } else { damage }
    }

    /// What spells and the conditions that hurt are measured by.
    pub fn power(&self, case: Case) -> u16 {
        if case.bearer == HERO { self.game.hero.spell_damage() } else { self.plain_blow(case) }
    }

    /// What an effect would deal, short of a heavy blow.
    pub fn damage_of(&self, case: Case, effect: Effect) -> u16 {
        match effect {
            Effect::Strike | Effect::Ambush => self.blow(case, 100),
            Effect::Blow { strength, hits } => self.blow(case, strength).saturating_mul(hits),
            Effect::Smash(strength) => self.blow(case, strength),
            Effect::Blast(element, damage) => self.blast(case, element, damage),
            Effect::Prick(strength) => percent(self.plain_blow(case), strength),
            Effect::Echo(share) => percent(self.figures[case.bearer].dealt, share),
            Effect::Return(share) => percent(self.answers.blow, share),
            Effect::Burst(condition) => {
                let turns = 1..=self.fight.combatants[case.opponent].conditions.turns(condition);
                turns.fold(0, |sum, left| self.toll_of(case, condition, left).saturating_add(sum))
            }
            Effect::Finish(share) => {
                let target = self.fight.combatants[case.opponent].foe();
                let share = share >> u8::from(target.is_some_and(|foe| foe.kind.is_boss()));
                let hp = self.hp_of(case.opponent);
                if hp <= percent(self.figures[case.opponent].max_hp, share) { hp } else { 0 }
            }
            _ => 0,
        }
    }

    pub fn damage_of_move(&self, case: Case, enemy_move: EnemyMove) -> u16 {
        let effects = enemy_move.info().effects.iter();
        effects.fold(0, |sum: u16, &effect| sum.saturating_add(self.damage_of(case, effect)))
    }

    /// The bearer takes hit points from their opponent.
    pub fn hurt(&mut self, case: Case, damage: u16) {
        let is_fatal = damage >= self.hp_of(case.opponent);
        if is_fatal && case.opponent == HERO && self.is_spared(case.turned()) {
            self.hp = 1;
            return;
        }
        match &mut self.fight.combatants[case.opponent].who {
            Who::Foe(_) if is_fatal => {}
            Who::Foe(foe) => foe.wounds += damage,
            _ => (self.hp, self.slayer) = (self.hp.saturating_sub(damage), case.bearer),
        }
        if is_fatal {
            self.leave(case.opponent, Presence::Slain);
            // One that rises again has not been slain.
            if !self.is_standing(case.opponent) {
                self.answer(Trigger::Kills, case);
            }
        }
    }

    /// How many hit points a combatant can still regain.
    pub fn curable(&self, slot: Slot) -> u16 {
        let (combatant, figures) = (&self.fight.combatants[slot], &self.figures[slot]);
        match combatant.who {
            Who::Foe(foe) => foe.wounds.min(figures.health.saturating_sub(combatant.mended)),
            _ => figures.max_hp.saturating_sub(self.hp),
        }
    }

    /// The bearer regains up to this many hit points.
    pub fn heal(&mut self, case: Case, most: u16) {
        let allowed = self.adjust(Healing, case, most);
        if allowed == 0 && most > 0 {
            return self.tell(case.bearer, FightEvent::CouldNotHeal);
        }
        let gain = allowed.min(self.curable(case.bearer));
        let combatant = &mut self.fight.combatants[case.bearer];
        match &mut combatant.who {
            _ if gain == 0 => return,
            Who::Foe(foe) => {
                foe.wounds -= gain;
                combatant.mended += gain;
            }
            _ => self.hp += gain,
        }
        self.tell(case.bearer, FightEvent::Healed(case.side(), gain));
    }
}

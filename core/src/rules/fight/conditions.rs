//! Poison, wards and the like: how they begin, what they do each turn, and how they end.

use serde::{Deserialize, Serialize};

use super::damage::percent;
use super::modifiers::Case;
use super::round::Round;
use super::{FightEvent, HERO, Slot};
use crate::content::Condition::{self, Stun};
use crate::content::modifier::{Quantity, Trigger};
use crate::content::{MOST_DOSES, Wear};

/// The turns after a stun in which an enemy cannot be stunned again.
const WARY_TURNS: u8 = 3;
/// The kinds of condition that a save has room for.
const MAX_CONDITIONS: usize = 12;
const _: () =
    assert!(Condition::ALL.len() <= MAX_CONDITIONS, "more conditions need a new save version");

/// The turns left of each condition, by its ID.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[repr(align(4))]
pub struct Conditions([u8; MAX_CONDITIONS]);

impl Conditions {
    pub fn turns(&self, condition: Condition) -> u8 {
        self.0[condition as usize]
    }

    pub fn set(&mut self, condition: Condition, turns: u8) {
        self.0[condition as usize] = turns;
    }

    /// Every modifier asks this, so it goes a word at a time.
    pub fn is_empty(&self) -> bool {
        self.0.as_chunks().0.iter().all(|&word| u32::from_le_bytes(word) == 0)
    }

    pub fn active(self) -> impl Iterator<Item = (Condition, u8)> {
        Condition::ALL.iter().copied().zip(self.0).filter(|(_, turns)| *turns > 0)
    }
}

impl Round<'_> {
    /// Puts the bearer under a condition, unless they shrug it off.
    pub fn put_under(&mut self, case: Case, condition: Condition) {
        let (info, slot, side) = (condition.info(), case.bearer, case.side());
        let case = Case { element: info.element, condition: Some(condition), ..case };
        let is_wary = condition == Stun && self.fight.combatants[slot].wary > 0;
        if info.is_harmful && (is_wary || self.adjust(Quantity::Immunity, case, 0) > 0) {
            return self.tell(slot, FightEvent::Shrugged(side, condition));
        }
        let stacks = info.wear != Wear::Fades
            || slot != HERO && self.adjust(Quantity::Stacking, case.turned(), 0) > 0;
        let bearer = &mut self.fight.combatants[slot];
        let left = if stacks { bearer.conditions.turns(condition) } else { 0 };
        // The round that ends now counts one off everything.
        let turns = left + info.turns + u8::from(info.late_on.contains(&side));
        bearer.conditions.set(condition, turns.min(MOST_DOSES * info.turns));
        if let Some(ended) = info.ends {
            bearer.conditions.set(ended, 0);
        }
        if condition == Stun && slot != HERO {
            bearer.wary = WARY_TURNS + 1;
        }
        self.answers.momentum += u8::from(condition == Condition::Momentum);
        self.tell(slot, FightEvent::Began(side, condition));
        if info.is_harmful {
            self.answer(Trigger::Inflicts, case.turned());
        }
    }

    /// No round ends after a shot, so this counts off the turn that was allowed for one.
    pub fn start_count(&mut self, slot: Slot) {
        let conditions = &mut self.fight.combatants[slot].conditions;
        for (condition, turns) in conditions.active() {
            let is_late = condition.info().late_on.contains(&Case::of(slot, HERO).side());
            conditions.set(condition, turns - u8::from(is_late));
        }
    }

    pub fn cure(&mut self, slot: Slot) {
        let combatant = &mut self.fight.combatants[slot];
        if combatant.is_ailing() {
            for &condition in Condition::ALL.iter().filter(|it| it.info().is_harmful) {
                combatant.conditions.set(condition, 0);
            }
            self.tell(slot, FightEvent::Cured);
        }
    }

    /// Ends the round for one combatant: its conditions take their toll, and a turn is counted off.
    pub fn endure_conditions(&mut self, slot: Slot, opponent: Slot) {
        let combatant = &mut self.fight.combatants[slot];
        combatant.wary = combatant.wary.saturating_sub(1);
        combatant.cooldown = combatant.cooldown.saturating_sub(1);
        for (condition, _) in combatant.conditions.active() {
            if self.end.is_none() && self.is_standing(slot) {
                self.endure(Case::of(slot, opponent), condition);
            }
            let conditions = &mut self.fight.combatants[slot].conditions;
            let passed = u8::from(condition.info().wear != Wear::Stays);
            conditions.set(condition, conditions.turns(condition).saturating_sub(passed));
        }
        if slot == HERO {
            self.end_round_of_hero();
        }
    }

    fn endure(&mut self, case: Case, condition: Condition) {
        let info = condition.info();
        if info.mends > 0 {
            self.heal(case, percent(self.figures[case.bearer].health, info.mends));
        }
        if info.toll > 0 {
            let turns = self.fight.combatants[case.bearer].conditions.turns(condition);
            let damage = self.toll_of(case.turned(), condition, turns);
            self.tell(case.bearer, FightEvent::Suffered(case.side(), condition, damage));
            self.hurt(case.turned(), damage);
            self.answer(Trigger::Festers, Case { condition: Some(condition), ..case.turned() });
        }
    }

    /// What a condition of the bearer's making takes in a round, with so many turns left.
    pub fn toll_of(&self, case: Case, condition: Condition, turns: u8) -> u16 {
        let info = condition.info();
        let doses = u16::from(turns.div_ceil(info.turns));
        self.adjust(Quantity::Toll, case, percent(self.power(case), info.toll * doses))
    }
}

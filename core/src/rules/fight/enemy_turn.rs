//! Enemy AI in a fight: the move that each shows, and its turn to make it.

use super::damage::percent;
use super::modifiers::Case;
use super::round::Round;
use super::state::FOES;
use super::{FightEvent, HERO, Slot};
use crate::content::modifier::Trigger;
use crate::content::{Condition, Effect, EnemyMove, Stance};

/// What rage can add to an attack.
const MOST_MIGHT: u16 = 999;

impl Round<'_> {
    fn routine(&self, slot: Slot) -> &'static [EnemyMove] {
        self.fight.combatants[slot].behaviour().map_or(&[], |behaviour| behaviour.routine)
    }

    fn duty(&self, slot: Slot) -> Option<(EnemyMove, u8)> {
        self.fight.combatants[slot].foe()?.role().info().duty
    }

    /// Its duty to its band, if that is due. Else the next move of its routine, or a plain blow
    /// where that would be pointless.
    pub fn intent(&self, slot: Slot) -> EnemyMove {
        if self.fight.scene.is_off_guard(slot) {
            return EnemyMove::Startle;
        }
        let combatant = &self.fight.combatants[slot];
        let is_pointless = |effect: &Effect| match effect {
            Effect::Steal => self.gold == 0,
            Effect::Escape => combatant.stolen == 0,
            Effect::Heal(_) => self.curable(slot) == 0,
            Effect::Tend(_) => self.patient(slot).is_none(),
            Effect::Summon => self.summons(slot).is_none(),
            _ => false,
        };
        let next = self.routine(slot).get(usize::from(combatant.beat)).copied();
        let is_free = combatant.cooldown == 0 && next != Some(EnemyMove::Smash);
        let duty = self.duty(slot).filter(|_| is_free).map(|duty| duty.0);
        let next = if self.fight.is_queued(slot) { Some(EnemyMove::Wait) } else { next };
        let mut moves = [duty, next].into_iter().flatten();
        moves.find(|it| !it.info().effects.iter().any(is_pointless)).unwrap_or(EnemyMove::Strike)
    }

    /// The enemies have begun the fight, and do what they can before the hero moves.
    pub fn ambush(&mut self) {
        for slot in FOES {
            if self.is_fighting_foe(slot) && !self.fight.is_queued(slot) {
                self.react(Trigger::Attacks, Case::of(slot, HERO));
            }
        }
    }

    pub fn take_turn(&mut self, slot: Slot, intent: EnemyMove) {
        let (case, effects) = (Case::of(slot, HERO), intent.info().effects);
        if matches!(intent, EnemyMove::Wait | EnemyMove::Startle) {
            return;
        }
        match self.duty(slot) {
            Some((duty, turns)) if duty == intent => self.fight.combatants[slot].cooldown = turns,
            _ => self.next_beat(slot),
        }
        self.figures[slot].dealt = 0;
        if self.fight.combatants[slot].is_under(Condition::Stun) {
            if effects.contains(&Effect::WindUp) {
                self.next_beat(slot);
            }
            self.tell(slot, FightEvent::Reeled);
        } else if self.figures[HERO].stance == Stance::Hidden
            && self.damage_of_move(case, intent) > 0
        {
            self.tell(slot, FightEvent::Vanished);
        } else {
            self.perform(case, None, effects);
            if self.end.is_none() && self.is_fighting_foe(slot) {
                self.react(Trigger::Acted, case);
            }
        }
    }

    pub fn rouse(&mut self, case: Case, share: u16) {
        let gain = percent(self.plain_blow(case), share);
        let might = &mut self.fight.combatants[case.bearer].might;
        *might = (*might + gain).min(MOST_MIGHT);
        self.tell(case.bearer, FightEvent::Roused);
    }

    fn next_beat(&mut self, slot: Slot) {
        let length = self.routine(slot).len();
        let beat = &mut self.fight.combatants[slot].beat;
        *beat = if usize::from(*beat) + 1 >= length { 0 } else { *beat + 1 };
    }
}

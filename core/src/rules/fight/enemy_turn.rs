//! Enemy AI in a fight: the move that each shows, and its turn to make it.

use super::modifiers::Case;
use super::round::Round;
use super::state::FOES;
use super::{FightEvent, HERO, Slot};
use crate::content::modifier::Trigger;
use crate::content::{Condition, Effect, EnemyMove, Stance};

impl Round<'_> {
    fn routine(&self, slot: Slot) -> &'static [EnemyMove] {
        self.fight.combatants[slot].behaviour().map_or(&[], |behaviour| behaviour.routine)
    }

    /// The next move of its routine, or a plain blow where that would be pointless.
    pub fn intent(&self, slot: Slot) -> EnemyMove {
        let combatant = &self.fight.combatants[slot];
        let is_pointless = |effect: &Effect| match effect {
            Effect::Steal => self.gold == 0,
            Effect::Escape => combatant.stolen == 0,
            Effect::Heal(_) => self.curable(slot) == 0,
            _ => false,
        };
        let next = self.routine(slot).get(usize::from(combatant.beat)).copied();
        next.filter(|it| !it.info().effects.iter().any(is_pointless)).unwrap_or(EnemyMove::Strike)
    }

    /// The enemies have begun the fight, and do what they can before the hero moves.
    pub fn ambush(&mut self) {
        for slot in FOES {
            if self.is_fighting_foe(slot) {
                self.react(Trigger::Attacks, Case::of(slot, HERO));
            }
        }
    }

    pub fn take_turn(&mut self, slot: Slot, intent: EnemyMove) {
        let (case, effects) = (Case::of(slot, HERO), intent.info().effects);
        self.next_beat(slot);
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
        }
    }

    fn next_beat(&mut self, slot: Slot) {
        let length = self.routine(slot).len();
        let beat = &mut self.fight.combatants[slot].beat;
        *beat = if usize::from(*beat) + 1 >= length { 0 } else { *beat + 1 };
    }
}

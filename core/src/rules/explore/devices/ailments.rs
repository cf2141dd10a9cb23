//! The conditions that a trap leaves, which wait for the next fight.

use serde::{Deserialize, Serialize};

use crate::content::{Condition, key};
use crate::rules::turn::Turn;
use crate::rules::{Fight, Game, HERO};

/// A set of conditions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ailments(u16);

impl Ailments {
    pub fn insert(&mut self, condition: Condition) {
        self.0 |= 1 << condition as u8;
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Condition> {
        Condition::ALL.iter().copied().filter(move |&it| self.0 >> it as u8 & 1 == 1)
    }
}

impl Game {
    /// Puts those who have met a trap under its condition. A foe that resists it is spared.
    pub(in crate::rules) fn bring_ailments(&self, fight: &mut Fight) {
        for condition in self.ailments.iter() {
            fight.combatants[HERO].conditions.set(condition, condition.info().turns);
        }
        for combatant in &mut fight.combatants {
            let actor = combatant.actor.and_then(|index| self.actors.get(usize::from(index)));
            let resists = combatant.behaviour().and_then(|behaviour| behaviour.resists);
            if let Some(condition) = actor.and_then(|actor| actor.ailment)
                && (resists.is_none() || resists != condition.info().element)
            {
                combatant.conditions.set(condition, condition.info().turns);
            }
        }
    }

    /// The fight that has begun holds them now.
    pub(in crate::rules) fn spend_ailments(&mut self, fight: &Fight) {
        self.ailments = Ailments::default();
        for index in fight.combatants.iter().filter_map(|combatant| combatant.actor) {
            self.actors[usize::from(index)].ailment = None;
        }
    }
}

impl Turn<'_> {
    pub(super) fn air_ailments(&mut self) {
        if !core::mem::take(&mut self.game.ailments).is_empty() {
            self.say(key::LOG_AILMENTS_END);
        }
    }
}

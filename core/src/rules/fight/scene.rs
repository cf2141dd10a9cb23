//! What the map has made of a fight: who stands on what, who must wait, and who is caught off guard.

use serde::{Deserialize, Serialize};

use super::round::Round;
use super::{Fight, HERO, Slot};
use crate::content::modifier::Modifiers;
use crate::content::{Ground, Space};

/// It is fixed as the fight begins, so that no round need look at the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub hero_ground: Option<Ground>,
    pub foe_ground: Option<Ground>,
    pub space: Space,
    /// A bit for each place whose foe loses the first round.
    pub off_guard: u8,
}

impl Scene {
    pub fn ground_of(&self, slot: Slot) -> Option<Ground> {
        if slot == HERO { self.hero_ground } else { self.foe_ground }
    }

    pub fn is_off_guard(&self, slot: Slot) -> bool {
        self.off_guard >> slot & 1 == 1
    }
}

impl Fight {
    /// The place is narrow, and another foe is in front of this one.
    pub fn is_queued(&self, slot: Slot) -> bool {
        let queue = self.foes().filter(|(_, foe)| !foe.role().info().shoots);
        self.scene.space == Space::Narrow && queue.skip(1).any(|(other, _)| other == slot)
    }
}

impl Round<'_> {
    /// Visits the modifiers that a combatant has by where they and their opponent stand.
    pub fn each_ground_source(&self, slot: Slot, opponent: Slot, visit: &mut dyn FnMut(Modifiers)) {
        let scene = &self.fight.scene;
        if let Some(ground) = scene.ground_of(slot) {
            visit(ground.info().modifiers);
        }
        if let Some(ground) = scene.ground_of(opponent) {
            visit(ground.info().against);
        }
    }

    /// Whether the modifiers of the fight's space apply to a combatant.
    pub fn is_hemmed_in(&self, slot: Slot) -> bool {
        let fight = &self.fight;
        match fight.scene.space {
            _ if slot == HERO || !self.is_band_fight => false,
            Space::Wide => false,
            Space::Room => fight.is_outnumbered(),
            Space::Narrow => fight.is_queued(slot),
        }
    }
}

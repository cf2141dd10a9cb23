//! One of those in a fight: all that is true of them until it ends.

use serde::{Deserialize, Serialize};

use super::{Conditions, Foe};
use crate::content::{Behaviour, Condition};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Who {
    /// The place is empty.
    #[default]
    Nobody,
    /// Their figures outlast the fight, and so are kept in the game.
    Hero,
    Foe(Foe),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    #[default]
    Standing,
    Slain,
    Fled,
    /// It has left with its leader or its summoner.
    Routed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Combatant {
    pub who: Who,
    pub presence: Presence,
    /// The index of its actor on the map, unless it came from nowhere.
    pub actor: Option<u8>,
    pub conditions: Conditions,
    /// Attack and defence added by draughts.
    pub might: u16,
    pub toughness: u16,
    /// Turns until their skill is ready, or a foe's duty.
    pub cooldown: u8,
    /// Turns until they can be stunned again.
    pub wary: u8,
    /// How many times a boss has changed.
    pub stage: u8,
    /// The place of its next move in its routine.
    pub beat: u8,
    pub stolen: u32,
    /// Hit points that an enemy has regained. They are limited, so that every fight ends.
    pub mended: u16,
    pub has_risen: bool,
}

impl Combatant {
    pub fn of(foe: Foe, actor: Option<u8>) -> Self {
        Self { who: Who::Foe(foe), actor, ..Self::default() }
    }

    pub fn foe(&self) -> Option<Foe> {
        if let Who::Foe(foe) = self.who { Some(foe) } else { None }
    }

    /// The enemy that this is, while it still fights.
    pub fn standing_foe(&self) -> Option<Foe> {
        self.foe().filter(|_| self.presence == Presence::Standing)
    }

    /// An enemy's, at the stage that it has reached.
    pub fn behaviour(&self) -> Option<&'static Behaviour> {
        let kind = self.foe()?.kind;
        let stage = (self.stage > 0).then(|| kind.stage(self.stage)).flatten();
        Some(stage.map_or(&kind.info().behaviour, |stage| &stage.behaviour))
    }

    pub fn is_under(&self, condition: Condition) -> bool {
        self.conditions.turns(condition) > 0
    }

    pub fn is_ailing(&self) -> bool {
        self.conditions.active().any(|(condition, _)| condition.info().is_harmful)
    }
}

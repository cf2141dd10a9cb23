//! What the game reports after a command.

use super::Phase;
use crate::content::key::TextKey;
use crate::content::{Enemy, Item};
use crate::world::SiteId;

/// The events of one command, in order.
pub type Events = heapless::Vec<Event, 24>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nothing happened, and no time passed.
    Refused(Refusal),
    Reached(SiteId),
    PhaseBegan(Phase),
    RunningLow(Need),
    RanOut(Need),
    DrankFromRiver,
    Rested,
    Used(Item),
    Equipped(Item),
    Got(Item, u8),
    FightBegan(Enemy),
    /// The hero dealt damage, with the spell, skill or item of this name if not by a plain attack.
    Struck {
        with: Option<TextKey>,
        damage: u16,
    },
    Hurt {
        enemy: Enemy,
        damage: u16,
        heavy: bool,
    },
    Escaped,
    FailedToEscape,
    Slew {
        enemy: Enemy,
        xp: u32,
        gold: u32,
    },
    LevelledUp(u8),
    Died,
    WokeInSafety,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Energy,
    Hydration,
}

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotNow,
    DeepWater,
    EmptySlot,
    NoNeed,
    OnlyInFights,
    OnlyForCrafting,
    NotEnoughMp,
    SkillNotReady,
    NoEscape,
    PackFull,
}

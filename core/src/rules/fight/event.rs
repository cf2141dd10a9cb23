//! What happens in a fight, and how one ends.

use crate::content::{Condition, Side, TextKey};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Won,
    Lost,
    Escaped,
    /// A thief has got away.
    Robbed,
}

/// What happens in a fight besides plain blows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FightEvent {
    Ambushed,
    /// An archer has shot before contact.
    Loosed,
    Guarded,
    Vanished,
    Cured,
    /// The hero has learnt what the enemy is weak to, and what it resists.
    Studied,
    Began(Side, Condition),
    Shrugged(Side, Condition),
    Suffered(Side, Condition, u16),
    Healed(Side, u16),
    CouldNotHeal,
    Pricked(u16),
    WoundUp,
    Smashed(u16),
    /// A stunned enemy has lost its turn.
    Reeled,
    Sapped(u16),
    Stole(u16),
    Fled,
    GoldRecovered,
    /// A boss has begun this stage.
    Changed(u8),
    /// What the talent, relic or brand of this name has done, besides conditions.
    Answered(TextKey, u16),
    Readied(TextKey),
    RegainedMp(TextKey, u16),
    Paid(TextKey, u16),
    Outlived,
    Dodged,
    /// One more of a band is there as the fight begins.
    Joined,
    /// The rule of a role or an affix.
    Explained(TextKey),
    /// It has lost this much to what was aimed at another.
    Swept(u16),
    /// It is slain, and the fight goes on.
    Fell,
    Routed,
    Summoned,
    Rose,
    Roused,
    Burst(u16),
}

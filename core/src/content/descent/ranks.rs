//! The ranks. Each turns one knob, and keeps the rules of those below it.

use crate::content::key::{self, TextKey};
use crate::content::table::table;

/// A figure that a rank may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    /// The level from which an elite has two affixes.
    TwoAffixesFrom,
    /// The percentage of a landing's ration that is left.
    Ration,
    /// The percentage of the usual sleepers that sleep.
    Sleepers,
    /// The gold added to the price of food and medicine.
    Carriage,
    /// The most staircases on a floor.
    Stairs,
    /// The percentage of the hero's wounds that a level heals.
    LevelHealing,
    /// Levels added to an elite.
    EliteLevels,
    /// The healing draughts that can be drunk in one fight.
    Draughts,
    /// The relics that the hero sets out with.
    Heirlooms,
    /// Levels added to the last boss.
    LastBossLevels,
}

pub struct RankInfo {
    pub name: TextKey,
    pub about: TextKey,
    /// The knob, and its value from this rank on.
    pub sets: Option<(Knob, u8)>,
}

table! {
    Rank: RankInfo;

    Open = 0 { name: key::RANK_OPEN, about: key::ABOUT_RANK_OPEN, sets: None }
    Champions = 1 {
        name: key::RANK_CHAMPIONS, about: key::ABOUT_RANK_CHAMPIONS,
        sets: Some((Knob::TwoAffixesFrom, 1)),
    }
    Tolls = 2 {
        name: key::RANK_TOLLS, about: key::ABOUT_RANK_TOLLS, sets: Some((Knob::Carriage, 20)),
    }
    Watchful = 3 {
        name: key::RANK_WATCHFUL, about: key::ABOUT_RANK_WATCHFUL, sets: Some((Knob::Sleepers, 50)),
    }
    Narrow = 4 { name: key::RANK_NARROW, about: key::ABOUT_RANK_NARROW, sets: Some((Knob::Stairs, 2)) }
    Lean = 5 { name: key::RANK_LEAN, about: key::ABOUT_RANK_LEAN, sets: Some((Knob::Ration, 75)) }
    Veterans = 6 {
        name: key::RANK_VETERANS, about: key::ABOUT_RANK_VETERANS, sets: Some((Knob::EliteLevels, 1)),
    }
    Scars = 7 {
        name: key::RANK_SCARS, about: key::ABOUT_RANK_SCARS, sets: Some((Knob::LevelHealing, 50)),
    }
    Disowned = 8 {
        name: key::RANK_DISOWNED, about: key::ABOUT_RANK_DISOWNED, sets: Some((Knob::Heirlooms, 0)),
    }
    Dregs = 9 { name: key::RANK_DREGS, about: key::ABOUT_RANK_DREGS, sets: Some((Knob::Draughts, 2)) }
    Abyss = 10 {
        name: key::RANK_ABYSS, about: key::ABOUT_RANK_ABYSS, sets: Some((Knob::LastBossLevels, 2)),
    }
}

impl Rank {
    pub fn value_of(self, knob: Knob) -> u8 {
        let rules = Self::ALL[..=self as usize].iter().filter_map(|rank| rank.info().sets);
        rules.rev().find(|rule| rule.0 == knob).map_or(super::balance::usual(knob), |rule| rule.1)
    }
}

//! Who has an opinion of the hero, and the grades of that opinion.

use crate::content::key::{self, TextKey};
use crate::content::table::table;
use crate::content::{Colour, Kingdom};

pub struct FactionInfo {
    pub name: TextKey,
    pub colour: Colour,
    /// Resents a share of every favour done to this faction.
    pub rival: Faction,
    /// What it grants to a hero who is liked, and to one who is honoured.
    pub perks: [TextKey; 2],
    /// What its people confide to a friend.
    pub confidence: TextKey,
}

table! {
    /// A kingdom has the same ID here as in [`Kingdom`].
    Faction: FactionInfo;

    Ironhold = 0 {
        name: key::FACTION_IRONHOLD, colour: Colour::Silver, rival: Faction::Verdania,
        perks: [key::PERK_MANHUNTS, key::PERK_INNS], confidence: key::TRUST_IRONHOLD,
    }
    Verdania = 1 {
        name: key::FACTION_VERDANIA, colour: Colour::Lime, rival: Faction::Ironhold,
        perks: [key::PERK_MANHUNTS, key::PERK_INNS], confidence: key::TRUST_VERDANIA,
    }
    Sandhaven = 2 {
        name: key::FACTION_SANDHAVEN, colour: Colour::Sand, rival: Faction::Wayfarers,
        perks: [key::PERK_MANHUNTS, key::PERK_INNS], confidence: key::TRUST_SANDHAVEN,
    }
    Wayfarers = 3 {
        name: key::FACTION_WAYFARERS, colour: Colour::Cyan, rival: Faction::Sandhaven,
        perks: [key::PERK_FARES, key::PERK_STORMS], confidence: key::TRUST_WAYFARERS,
    }
    League = 4 {
        name: key::FACTION_LEAGUE, colour: Colour::Yellow, rival: Faction::Seers,
        perks: [key::PERK_DRAUGHTS, key::PERK_ELIXIRS], confidence: key::TRUST_LEAGUE,
    }
    Seers = 5 {
        name: key::FACTION_SEERS, colour: Colour::Violet, rival: Faction::League,
        perks: [key::PERK_TEA, key::PERK_BLESSINGS], confidence: key::TRUST_SEERS,
    }
}

impl Faction {
    pub const fn of(kingdom: Kingdom) -> Self {
        Self::ALL[kingdom as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Hated,
    Distrusted,
    Neutral,
    Liked,
    Honoured,
}

impl Standing {
    pub fn at(reputation: i8) -> Self {
        let grades = [Self::Honoured, Self::Liked, Self::Neutral, Self::Distrusted];
        grades.into_iter().find(|grade| reputation >= grade.least()).unwrap_or(Self::Hated)
    }

    /// The reputation at which it begins.
    pub const fn least(self) -> i8 {
        [i8::MIN, -39, -14, 20, 50][self as usize]
    }

    /// What it takes off prices, in percent.
    pub const fn discount(self) -> i32 {
        [-30, -15, 0, 5, 10][self as usize]
    }

    /// What the Wayfarers ask for a passage, in halves of the usual fare.
    pub const fn fare_halves(self) -> u32 {
        [4, 3, 2, 1, 1][self as usize]
    }

    pub const fn name(self) -> TextKey {
        [
            key::STANDING_HATED,
            key::STANDING_DISTRUSTED,
            key::STANDING_NEUTRAL,
            key::STANDING_LIKED,
            key::STANDING_HONOURED,
        ][self as usize]
    }
}

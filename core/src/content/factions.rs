//! Who has an opinion of the hero, and the grades of that opinion.

use super::key::{self, TextKey};
use super::table::table;
use super::{Colour, Kingdom};

pub struct FactionInfo {
    pub name: TextKey,
    pub colour: Colour,
    /// Resents a share of every favour done to this faction.
    pub rival: Faction,
}

table! {
    /// The kingdoms come first, in the order of [`Kingdom`].
    Faction: FactionInfo;

    Ironhold { name: key::FACTION_IRONHOLD, colour: Colour::Silver, rival: Faction::Verdania }
    Verdania { name: key::FACTION_VERDANIA, colour: Colour::Lime, rival: Faction::Ironhold }
    Sandhaven { name: key::FACTION_SANDHAVEN, colour: Colour::Sand, rival: Faction::Wayfarers }
    Wayfarers { name: key::FACTION_WAYFARERS, colour: Colour::Cyan, rival: Faction::Sandhaven }
    League { name: key::FACTION_LEAGUE, colour: Colour::Yellow, rival: Faction::Seers }
    Seers { name: key::FACTION_SEERS, colour: Colour::Violet, rival: Faction::League }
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
    pub const fn at(reputation: i8) -> Self {
        match reputation {
            ..=-40 => Self::Hated,
            -39..=-15 => Self::Distrusted,
            -14..=19 => Self::Neutral,
            20..=49 => Self::Liked,
            50.. => Self::Honoured,
        }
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

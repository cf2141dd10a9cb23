//! What describes an enemy, and where each is met. The enemies themselves are in `enemies/`.

use super::enemies::STAGES;
use crate::content::art::ArtId;
use crate::content::key::{self, TextKey};
use crate::content::{Behaviour, Colour, Enemy, Item, Terrain};

/// Where an enemy is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Land(Terrain),
    Caves,
    Catacombs,
    Ashenfell,
    /// Placed to guard something.
    Post,
    /// A boss: there is one of it, and no running from it.
    Lair,
    /// Among the raiders who take villages.
    Raiders,
}

impl Home {
    pub const fn name(self) -> TextKey {
        match self {
            Self::Land(terrain) => terrain.look().name,
            Self::Caves => key::HOME_CAVES,
            Self::Catacombs => key::HOME_CATACOMBS,
            Self::Ashenfell => key::SITE_ASHENFELL,
            Self::Post => key::HOME_POST,
            Self::Lair => key::HOME_LAIR,
            Self::Raiders => key::HOME_WARBAND,
        }
    }
}

/// An enemy's figures follow from its level; these say how it differs from others of that level.
pub struct EnemyInfo {
    pub name: TextKey,
    pub about: TextKey,
    pub art: ArtId,
    pub glyph: char,
    pub colour: Colour,
    pub home: Home,
    /// Levels above the weakest enemies of its home, up to 3. Higher ranks are met later.
    pub rank: u8,
    /// Hit points, in percent of the usual.
    pub vigour: u16,
    /// Damage, in percent of the usual.
    pub might: u16,
    /// Added to its defence.
    pub armour: u16,
    /// On the map, it moves on this many turns in three.
    pub speed: u8,
    /// The chance in percent that a blow does double damage.
    pub ferocity: u8,
    pub drops: Option<Item>,
    pub behaviour: Behaviour,
}

/// A later stage of a boss's fight. Its first is its own row.
pub struct BossStage {
    pub boss: Enemy,
    /// How many times the boss has changed by then, from 1. Saves hold it.
    pub number: u8,
    /// It begins when the boss has this percentage of its hit points left.
    pub from: u16,
    pub art: ArtId,
    pub words: TextKey,
    pub behaviour: Behaviour,
}

/// For each rank, the least level at which it is met.
const LEAST_LEVELS: [u8; 4] = [1, 2, 4, 6];

impl Enemy {
    pub fn least_level(self) -> u8 {
        LEAST_LEVELS[usize::from(self.info().rank)]
    }

    /// Those of a home that come out at a level: the hero's in the open, the floor's indoors.
    pub fn met_in(home: Home, level: u8) -> impl Iterator<Item = Self> + Clone {
        Self::of(home).filter(move |enemy| enemy.least_level() <= level)
    }

    pub fn of(home: Home) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(move |enemy| enemy.info().home == home)
    }

    /// The stage that follows this many changes. None follows no change, or too many.
    pub fn stage(self, changes: u8) -> Option<&'static BossStage> {
        STAGES.iter().find(|stage| stage.boss == self && stage.number == changes)
    }

    /// It does not wander when it knows nothing of the hero.
    pub fn keeps_its_post(self) -> bool {
        self.info().speed == 0 || matches!(self.info().home, Home::Post | Home::Raiders)
    }

    pub fn is_boss(self) -> bool {
        self.info().home == Home::Lair
    }
}

//! The three kingdoms, and their parts in the story. Saves hold their numbers.

use serde::{Deserialize, Serialize};

use crate::content::Enemy;
use crate::content::key::{self, TextKey};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kingdom {
    /// The mountainous north-west.
    Ironhold,
    /// The wooded north-east.
    Verdania,
    /// The desert south.
    Sandhaven,
}

impl Kingdom {
    pub const ALL: [Self; 3] = [Self::Ironhold, Self::Verdania, Self::Sandhaven];

    pub const fn name(self) -> TextKey {
        match self {
            Self::Ironhold => key::KINGDOM_IRONHOLD,
            Self::Verdania => key::KINGDOM_VERDANIA,
            Self::Sandhaven => key::KINGDOM_SANDHAVEN,
        }
    }

    /// The monster in its lair.
    pub const fn boss(self) -> Enemy {
        [Enemy::IronColossus, Enemy::ThornWitch, Enemy::SandWyrm][self as usize]
    }

    /// The keeper of its shard, in the Sanctum under its castle.
    pub const fn guardian(self) -> Enemy {
        [Enemy::BarrowKing, Enemy::HollowStag, Enemy::Sphinx][self as usize]
    }

    /// Its third of Oma's Prophecy.
    pub const fn prophecy(self) -> TextKey {
        [key::PROPHECY_IRON, key::PROPHECY_WOOD, key::PROPHECY_SAND][self as usize]
    }
}

//! The three kinds of village, which follow from the ground that each stands on.

use crate::content::key::{self, TextKey};
use crate::content::{Item, Terrain, Usage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VillageTheme {
    ForestHamlet,
    MiningCamp,
    TradingPost,
}

impl VillageTheme {
    pub const fn on(ground: Terrain) -> Self {
        match ground {
            Terrain::Forest | Terrain::DenseForest => Self::ForestHamlet,
            Terrain::Hills | Terrain::Mountain => Self::MiningCamp,
            _ => Self::TradingPost,
        }
    }

    pub const fn name(self) -> TextKey {
        match self {
            Self::ForestHamlet => key::THEME_FOREST_HAMLET,
            Self::MiningCamp => key::THEME_MINING_CAMP,
            Self::TradingPost => key::THEME_TRADING_POST,
        }
    }

    /// Whether such villages sell a finished item more cheaply than others do.
    pub fn is_known_for(self, item: Item) -> bool {
        match item.info().usage {
            Usage::Material => false,
            Usage::Weapon { .. } | Usage::Armour { .. } | Usage::Shield { .. } => {
                self == Self::MiningCamp
            }
            Usage::Restore(_) => self == Self::ForestHamlet,
            _ => self == Self::TradingPost,
        }
    }
}

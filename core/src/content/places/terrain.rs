//! How the overworld looks, and how dangerous it is to walk on.

use crate::content::key::{self, TextKey};
use crate::content::{Colour, SiteKind, Terrain, WorldKind, WorldSize};

/// How something shows on the map.
#[derive(Clone, Copy)]
pub struct Look {
    pub name: TextKey,
    pub about: TextKey,
    pub glyph: char,
    pub colour: Colour,
}

const fn look(name: TextKey, about: TextKey, glyph: char, colour: Colour) -> Look {
    Look { name, about, glyph, colour }
}

impl Terrain {
    pub const fn look(self) -> Look {
        match self {
            Self::Ocean => look(key::TERRAIN_OCEAN, key::ABOUT_TERRAIN_OCEAN, '~', Colour::Blue),
            Self::Coast => look(key::TERRAIN_COAST, key::ABOUT_TERRAIN_COAST, '.', Colour::Sand),
            Self::Plains | Self::Site => {
                look(key::TERRAIN_PLAINS, key::ABOUT_TERRAIN_PLAINS, '.', Colour::Olive)
            }
            Self::Forest => {
                look(key::TERRAIN_FOREST, key::ABOUT_TERRAIN_FOREST, '!', Colour::Green)
            }
            Self::DenseForest => {
                look(key::TERRAIN_DENSE_FOREST, key::ABOUT_TERRAIN_DENSE_FOREST, 'T', Colour::Pine)
            }
            Self::Hills => look(key::TERRAIN_HILLS, key::ABOUT_TERRAIN_HILLS, 'n', Colour::Tan),
            Self::Mountain => {
                look(key::TERRAIN_MOUNTAIN, key::ABOUT_TERRAIN_MOUNTAIN, '^', Colour::Silver)
            }
            Self::Desert => look(key::TERRAIN_DESERT, key::ABOUT_TERRAIN_DESERT, ',', Colour::Gold),
            Self::River => look(key::TERRAIN_RIVER, key::ABOUT_TERRAIN_RIVER, '~', Colour::Sky),
            Self::Road => look(key::TERRAIN_ROAD, key::ABOUT_TERRAIN_ROAD, '░', Colour::Brown),
        }
    }

    /// The chance in percent of a fight at each roll.
    pub const fn encounter_chance(self) -> u32 {
        match self {
            Self::Ocean | Self::River | Self::Site => 0,
            Self::Road => 5,
            Self::Coast => 8,
            Self::Mountain => 10,
            Self::Plains | Self::Desert => 12,
            Self::Hills => 15,
            Self::Forest => 18,
            Self::DenseForest => 25,
        }
    }
}

impl SiteKind {
    /// It is entered by stepping on it.
    pub const fn is_cave(self) -> bool {
        matches!(self, Self::Cave | Self::BossCave)
    }

    /// Its name in JSON.
    pub const fn id(self) -> &'static str {
        ["village", "castle", "ashenfell", "harbour", "cave", "boss_cave", "camp"][self as usize]
    }

    pub const fn look(self) -> Look {
        match self {
            Self::Village => look(key::SITE_VILLAGE, key::ABOUT_SITE_VILLAGE, 'H', Colour::Yellow),
            Self::Castle => look(key::SITE_CASTLE, key::ABOUT_SITE_CASTLE, 'C', Colour::White),
            Self::Ashenfell => {
                look(key::SITE_ASHENFELL, key::ABOUT_SITE_ASHENFELL, 'C', Colour::Violet)
            }
            Self::Harbour => look(key::SITE_HARBOUR, key::ABOUT_SITE_HARBOUR, 'P', Colour::Cyan),
            Self::Cave => look(key::SITE_CAVE, key::ABOUT_SITE_CAVE, '>', Colour::Pink),
            Self::BossCave => {
                look(key::SITE_BOSS_CAVE, key::ABOUT_SITE_BOSS_CAVE, '!', Colour::Red)
            }
            Self::Camp => look(key::SITE_CAMP, key::ABOUT_SITE_CAMP, 'M', Colour::Orange),
        }
    }
}

impl WorldKind {
    pub const fn name(self) -> TextKey {
        match self {
            Self::Continental => key::WORLD_CONTINENTAL,
            Self::Archipelago => key::WORLD_ARCHIPELAGO,
        }
    }

    pub const fn about(self) -> TextKey {
        match self {
            Self::Continental => key::WORLD_CONTINENTAL_ABOUT,
            Self::Archipelago => key::WORLD_ARCHIPELAGO_ABOUT,
        }
    }
}

impl WorldSize {
    pub const fn name(self) -> TextKey {
        match self {
            Self::Standard => key::SIZE_STANDARD,
            Self::Vast => key::SIZE_VAST,
        }
    }
}

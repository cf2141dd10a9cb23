//! The ground of the overworld: how it looks, how dangerous it is, and what lies about on it.

use crate::content::Item::{self, Berries, Bone, Crystal, Herb, IronOre, Water, Wood};
use crate::content::TileAction::{self, ReachSite, Sip};
use crate::content::key::{self, TextKey};
use crate::content::table::table;
use crate::content::{Colour, Ground};

/// How something shows on the map.
#[derive(Clone, Copy)]
pub struct Look {
    pub name: TextKey,
    pub about: TextKey,
    pub glyph: char,
    pub colour: Colour,
}

pub(super) const fn look(name: TextKey, about: TextKey, glyph: char, colour: Colour) -> Look {
    Look { name, about, glyph, colour }
}

pub struct TerrainInfo {
    look: Look,
    /// The chance in percent of a fight at each roll.
    pub encounter_chance: u32,
    /// What lies about, to be picked up.
    pub forage: &'static [Item],
    pub action: Option<&'static TileAction>,
    /// What it does to a fight on it.
    pub ground: Option<Ground>,
}

table! {
    /// What covers a tile of the overworld. It fits in four bits.
    #[derive(Default)]
    Terrain[11]: TerrainInfo;

    #[default]
    Ocean = 0 {
        look: look(key::TERRAIN_OCEAN, key::ABOUT_TERRAIN_OCEAN, '~', Colour::Blue),
        encounter_chance: 0, forage: &[], action: None, ground: None,
    }
    Coast = 1 {
        look: look(key::TERRAIN_COAST, key::ABOUT_TERRAIN_COAST, '.', Colour::Sand),
        encounter_chance: 8, forage: &[Wood], action: None, ground: None,
    }
    Plains = 2 {
        look: look(key::TERRAIN_PLAINS, key::ABOUT_TERRAIN_PLAINS, '.', Colour::Olive),
        encounter_chance: 12, forage: &[Herb, Berries], action: None, ground: None,
    }
    Forest = 3 {
        look: look(key::TERRAIN_FOREST, key::ABOUT_TERRAIN_FOREST, '!', Colour::Green),
        encounter_chance: 18, forage: &[Herb, Berries, Wood], action: None, ground: None,
    }
    DenseForest = 4 {
        look: look(key::TERRAIN_DENSE_FOREST, key::ABOUT_TERRAIN_DENSE_FOREST, 'T', Colour::Pine),
        encounter_chance: 25, forage: &[Herb, Berries, Wood], action: None,
        ground: Some(Ground::Dark),
    }
    Hills = 5 {
        look: look(key::TERRAIN_HILLS, key::ABOUT_TERRAIN_HILLS, 'n', Colour::Tan),
        encounter_chance: 15, forage: &[Herb, IronOre], action: None, ground: None,
    }
    Mountain = 6 {
        look: look(key::TERRAIN_MOUNTAIN, key::ABOUT_TERRAIN_MOUNTAIN, '^', Colour::Silver),
        encounter_chance: 10, forage: &[IronOre, Crystal], action: None,
        ground: Some(Ground::Rubble),
    }
    Desert = 7 {
        look: look(key::TERRAIN_DESERT, key::ABOUT_TERRAIN_DESERT, ',', Colour::Gold),
        encounter_chance: 12, forage: &[Bone, Water], action: None, ground: None,
    }
    River = 8 {
        look: look(key::TERRAIN_RIVER, key::ABOUT_TERRAIN_RIVER, '~', Colour::Sky),
        encounter_chance: 0, forage: &[], action: Some(&Sip), ground: Some(Ground::Water),
    }
    Road = 9 {
        look: look(key::TERRAIN_ROAD, key::ABOUT_TERRAIN_ROAD, '░', Colour::Brown),
        encounter_chance: 5, forage: &[], action: None, ground: None,
    }
    /// A village, a cave or the like: the world's list of sites says which.
    Site = 10 {
        look: look(key::TERRAIN_PLAINS, key::ABOUT_TERRAIN_PLAINS, '.', Colour::Olive),
        encounter_chance: 0, forage: &[], action: Some(&ReachSite), ground: None,
    }
}

impl Terrain {
    pub const fn look(self) -> Look {
        self.info().look
    }
}

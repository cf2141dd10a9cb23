//! What can be hunted and gathered on the overworld.

use crate::content::key::{self, TextKey};
use crate::content::table::table;
use crate::content::{Colour, Item, Terrain};

pub struct AnimalInfo {
    pub name: TextKey,
    pub about: TextKey,
    pub glyph: char,
    pub colour: Colour,
    pub homes: &'static [Terrain],
    /// It moves on this many turns in three.
    pub speed: u8,
    pub yields: &'static [(Item, u8)],
}

table! {
    Animal: AnimalInfo;

    Hare {
        name: key::ANIMAL_HARE, about: key::ABOUT_ANIMAL_HARE,
        glyph: 'l', colour: Colour::Sand, speed: 2,
        homes: &[Terrain::Plains, Terrain::Desert], yields: &[(Item::Meat, 1)],
    }
    Deer {
        name: key::ANIMAL_DEER, about: key::ABOUT_ANIMAL_DEER,
        glyph: 'y', colour: Colour::Tan, speed: 1,
        homes: &[Terrain::Plains, Terrain::Forest], yields: &[(Item::Meat, 2), (Item::Hide, 1)],
    }
    Boar {
        name: key::ANIMAL_BOAR, about: key::ABOUT_ANIMAL_BOAR,
        glyph: 'c', colour: Colour::Pink, speed: 1,
        homes: &[Terrain::Forest, Terrain::DenseForest], yields: &[(Item::Meat, 3)],
    }
    Goat {
        name: key::ANIMAL_GOAT, about: key::ABOUT_ANIMAL_GOAT,
        glyph: 'f', colour: Colour::White, speed: 1,
        homes: &[Terrain::Hills, Terrain::Mountain], yields: &[(Item::Meat, 1), (Item::Hide, 1)],
    }
}

impl Terrain {
    /// What lies about here, to be picked up.
    pub const fn forage(self) -> &'static [Item] {
        match self {
            Self::Plains => &[Item::Herb, Item::Berries],
            Self::Forest | Self::DenseForest => &[Item::Herb, Item::Berries, Item::Wood],
            Self::Coast => &[Item::Wood],
            Self::Hills => &[Item::Herb, Item::IronOre],
            Self::Mountain => &[Item::IronOre, Item::Crystal],
            Self::Desert => &[Item::Bone, Item::Water],
            Self::Ocean | Self::River | Self::Road | Self::Site => &[],
        }
    }
}

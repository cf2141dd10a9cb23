//! What can be hunted on the overworld.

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

    Hare = 0 {
        name: key::ANIMAL_HARE, about: key::ABOUT_ANIMAL_HARE,
        glyph: 'l', colour: Colour::Sand, speed: 2,
        homes: &[Terrain::Plains, Terrain::Desert], yields: &[(Item::Meat, 1)],
    }
    Deer = 1 {
        name: key::ANIMAL_DEER, about: key::ABOUT_ANIMAL_DEER,
        glyph: 'y', colour: Colour::Tan, speed: 1,
        homes: &[Terrain::Plains, Terrain::Forest], yields: &[(Item::Meat, 2), (Item::Hide, 1)],
    }
    Boar = 2 {
        name: key::ANIMAL_BOAR, about: key::ABOUT_ANIMAL_BOAR,
        glyph: 'c', colour: Colour::Pink, speed: 1,
        homes: &[Terrain::Forest, Terrain::DenseForest], yields: &[(Item::Meat, 3)],
    }
    Goat = 3 {
        name: key::ANIMAL_GOAT, about: key::ABOUT_ANIMAL_GOAT,
        glyph: 'f', colour: Colour::White, speed: 1,
        homes: &[Terrain::Hills, Terrain::Mountain], yields: &[(Item::Meat, 1), (Item::Hide, 1)],
    }
}

//! The three acts: how their floors are built, who lives there, and who may end them.

use crate::content::Enemy::{self, *};
use crate::content::Home::{self, *};
use crate::content::Terrain::{self, *};
use crate::content::key::{self, TextKey};
use crate::content::table::table;
use crate::content::{Colour, Item, Kingdom};

pub const FLOORS_PER_ACT: u8 = 4;
pub const FLOORS: u8 = FLOORS_PER_ACT * Act::ALL.len() as u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Eroded chambers and winding tunnels, with nests.
    Caverns,
    /// Glades that run into one another, with no door to hold.
    Glades,
    /// Walled rooms and corridors, and a lock before the stairs.
    Halls,
}

pub struct ActInfo {
    pub name: TextKey,
    /// What sets it apart. It is told on arrival.
    pub about: TextKey,
    pub colour: Colour,
    pub layout: Layout,
    /// Whose arms are found there.
    pub kingdom: Kingdom,
    /// It gives the act its colours, and its shops their wares, as it does a village.
    pub ground: Terrain,
    /// They are dealt to its floors, one each.
    pub homes: [Home; FLOORS_PER_ACT as usize],
    /// One of them ends it.
    pub bosses: [Enemy; 3],
    /// Its vault is sealed by one of these levels of `assets/vaults/levels.xsb`.
    pub seals: [u8; 4],
    /// What its vault holds.
    pub prize: Item,
}

table! {
    Act[3]: ActInfo;

    Delving = 0 {
        name: key::DESCENT_DELVING, about: key::ABOUT_DESCENT_DELVING, colour: Colour::Orange,
        layout: Layout::Caverns, kingdom: Kingdom::Ironhold, ground: Mountain,
        homes: [Caves, Caves, Land(Hills), Land(Mountain)],
        bosses: [IronColossus, SandWyrm, CinderDrake],
        seals: [4, 5, 7, 8], prize: Item::MightDraught,
    }
    Garden = 1 {
        name: key::DESCENT_GARDEN, about: key::ABOUT_DESCENT_GARDEN, colour: Colour::Lime,
        layout: Layout::Glades, kingdom: Kingdom::Verdania, ground: Forest,
        homes: [Land(Forest), Land(DenseForest), Land(DenseForest), Land(Coast)],
        bosses: [ThornWitch, HollowStag, MireHydra],
        seals: [3, 9, 10, 11], prize: Item::GreatPotion,
    }
    Halls = 2 {
        name: key::DESCENT_HALLS, about: key::ABOUT_DESCENT_HALLS, colour: Colour::Violet,
        layout: Layout::Halls, kingdom: Kingdom::Sandhaven, ground: Desert,
        homes: [Catacombs, Land(Desert), Ashenfell, Ashenfell],
        bosses: [BarrowKing, Sphinx, DarkLord],
        seals: [12, 13, 14, 16], prize: Item::Elixir,
    }
}

impl Act {
    /// That of a floor, counted from 1.
    pub fn at(depth: u8) -> Self {
        Self::ALL[usize::from((depth.clamp(1, FLOORS) - 1) / FLOORS_PER_ACT)]
    }

    /// That of a site of the Descent.
    pub fn on(ground: Terrain) -> Self {
        Self::ALL.into_iter().find(|act| act.info().ground == ground).unwrap_or(Self::Delving)
    }
}

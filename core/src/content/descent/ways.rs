//! The ways down: what a staircase promises, and what the floor under it holds.

use crate::content::key::{self, TextKey};
use crate::content::table::table;
use crate::content::{Colour, RoomKind};

pub const MOST_STAIRS: usize = 3;

pub struct WayInfo {
    pub name: TextKey,
    /// It is read on the stairs, or on arrival if they did not tell.
    pub about: TextKey,
    pub glyph: char,
    pub colour: Colour,
    /// It may be written over a staircase.
    pub is_labelled: bool,
    /// How often it lies under the unknown stairs, against the others.
    pub weight: u8,
    /// The room that it adds. `world/interior/descent/features.rs` furnishes it.
    pub room: Option<RoomKind>,
    /// Added to the floor's number of foes.
    pub foes: i8,
}

const HIDDEN: WayInfo = WayInfo {
    name: key::WAY_UNKNOWN,
    about: key::ABOUT_WAY_UNKNOWN,
    glyph: '?',
    colour: Colour::Violet,
    is_labelled: false,
    weight: 0,
    room: None,
    foes: 0,
};
const LABELLED: WayInfo = WayInfo { is_labelled: true, weight: 1, ..HIDDEN };

table! {
    Way: WayInfo;

    /// The first floor.
    Gate = 0 {
        name: key::WAY_GATE, about: key::ABOUT_WAY_GATE, glyph: '∩', colour: Colour::Silver, ..HIDDEN
    }
    Elite = 1 {
        name: key::WAY_ELITE, about: key::ABOUT_WAY_ELITE, glyph: '★', colour: Colour::Red,
        room: Some(RoomKind::Barracks), ..LABELLED
    }
    Shop = 2 {
        name: key::WAY_SHOP, about: key::ABOUT_WAY_SHOP, glyph: '¢', colour: Colour::Yellow,
        room: Some(RoomKind::Shop), ..LABELLED
    }
    Shrine = 3 {
        name: key::WAY_SHRINE, about: key::ABOUT_WAY_SHRINE, glyph: '†', colour: Colour::Cyan,
        room: Some(RoomKind::Chapel), ..LABELLED
    }
    Vault = 4 {
        name: key::WAY_VAULT, about: key::ABOUT_WAY_VAULT, glyph: 'Þ', colour: Colour::Sky,
        room: Some(RoomKind::Gallery), weight: 0, ..LABELLED
    }
    /// It is only ever a label.
    Unknown = 5 { weight: 0, ..LABELLED }
    Hoard = 6 {
        name: key::WAY_HOARD, about: key::ABOUT_WAY_HOARD, glyph: '$', colour: Colour::Gold,
        room: Some(RoomKind::TreasureVault), weight: 3, foes: -1, ..HIDDEN
    }
    Hunt = 7 {
        name: key::WAY_HUNT, about: key::ABOUT_WAY_HUNT, glyph: '!', colour: Colour::Orange,
        room: Some(RoomKind::StoreRoom), weight: 3, foes: 1, ..HIDDEN
    }
    Library = 8 {
        name: key::WAY_LIBRARY, about: key::ABOUT_WAY_LIBRARY, glyph: '§', colour: Colour::Pink,
        room: Some(RoomKind::Library), weight: 2, ..HIDDEN
    }
    Forge = 9 {
        name: key::WAY_FORGE, about: key::ABOUT_WAY_FORGE, glyph: '¥', colour: Colour::Tan,
        room: Some(RoomKind::Forge), weight: 2, ..HIDDEN
    }
    Encounter = 10 {
        name: key::WAY_ENCOUNTER, about: key::ABOUT_WAY_ENCOUNTER, glyph: '☾', colour: Colour::Lime,
        weight: 6, ..HIDDEN
    }
}

//! The tiles that interiors are built from.

use super::{mechanisms, traps};
use crate::content::Catch::*;
use crate::content::Colour::{self, *};
use crate::content::Condition::{Bleed, Breach, Burn, Chill, Poison, Stun};
use crate::content::Nature::{self, *};
use crate::content::TileAction::{self, *};
use crate::content::Working::*;
use crate::content::art::{self, ArtId};
use crate::content::key::{self, TextKey};
use crate::content::look::{Material, Palette};
use crate::content::table::{gather, table};
use crate::content::{Device, Effect::Restore, Ground, NO_RELIEF, Relief};
use Material::*;

/// How a tile looks and behaves.
#[derive(Clone, Copy, Debug)]
pub struct TileInfo {
    pub name: TextKey,
    pub about: TextKey,
    pub glyph: char,
    /// Its colour away from any site; see [`Tile::colour_in`].
    pub colour: Colour,
    pub walkable: bool,
    pub opaque: bool,
    /// Does something when bumped, so generators leave a way to it.
    pub usable: bool,
    pub action: Option<&'static TileAction>,
    /// What it does to a fight on it.
    pub ground: Option<Ground>,
    material: Option<Material>,
}

const OPEN: TileInfo = TileInfo {
    name: key::TILE_VOID,
    about: key::ABOUT_TILE_VOID,
    glyph: ' ',
    colour: Black,
    material: None,
    walkable: true,
    opaque: false,
    usable: false,
    action: None,
    ground: None,
};
const LOW: TileInfo = TileInfo { walkable: false, ..OPEN };
const USABLE: TileInfo = TileInfo { usable: true, ..LOW };
const SOLID: TileInfo = TileInfo { opaque: true, ..LOW };

const WALL: TileInfo = TileInfo {
    name: key::TILE_WALL,
    about: key::ABOUT_TILE_WALL,
    glyph: '▓',
    colour: Silver,
    material: Some(Material::Masonry),
    ..SOLID
};

const PRAYER: TileAction =
    Apply(&[Restore(Relief { hp: u16::MAX, mp: u16::MAX, ..NO_RELIEF })], key::LOG_PRAYED);
const DRINK: TileAction =
    Apply(&[Restore(Relief { hydration: u16::MAX, ..NO_RELIEF })], key::LOG_DRANK);

const FITTING: Device =
    Device { nature: Fitting, catches: One, workings: &[], leaves: None, words: None };
const TRAP: Device = Device { nature: Trap, leaves: Some(Tile::Floor), ..FITTING };
const PRIZE: Device = Device { nature: Prize, leaves: Some(Tile::Plinth), ..FITTING };

gather! {
    [table
        /// What covers a tile of an interior.
        #[derive(Default)]
        Tile: TileInfo;
    ]
    [traps mechanisms]
    []

    /// Nothing: what lies beyond the outer walls.
    #[default]
    Void = 0 { ..SOLID }
    Floor = 1 {
        name: key::TILE_FLOOR, about: key::ABOUT_TILE_FLOOR, glyph: '·', colour: Grey,
        material: Some(Paving), ..OPEN
    }
    Wall = 2 { ..WALL }
    /// An open doorway.
    Door = 3 {
        name: key::TILE_DOOR, about: key::ABOUT_TILE_DOOR, glyph: '\'', colour: Orange, ..OPEN
    }
    LockedDoor = 4 {
        name: key::TILE_LOCKED_DOOR, about: key::ABOUT_TILE_LOCKED_DOOR, glyph: '+', colour: Yellow,
        action: Some(&Unlock), ..SOLID
    }
    /// Looks like [`Tile::Wall`] until it is found.
    SecretDoor = 5 { action: Some(&RevealPassage), ..WALL }
    /// Leads back to the overworld.
    Exit = 6 {
        name: key::TILE_EXIT, about: key::ABOUT_TILE_EXIT, glyph: '<', colour: White,
        action: Some(&GoOutside), ..OPEN
    }
    StairsUp = 7 {
        name: key::TILE_STAIRS_UP, about: key::ABOUT_TILE_STAIRS_UP, glyph: '<', colour: White,
        action: Some(&GoUp), ..OPEN
    }
    StairsDown = 8 {
        name: key::TILE_STAIRS_DOWN, about: key::ABOUT_TILE_STAIRS_DOWN, glyph: '>', colour: White,
        action: Some(&GoDown), ..OPEN
    }
    Shrine = 9 {
        name: key::TILE_SHRINE, about: key::ABOUT_TILE_SHRINE, glyph: '†', colour: Cyan,
        action: Some(&PRAYER), ..USABLE
    }
    Bookshelf = 10 {
        name: key::TILE_BOOKSHELF, about: key::ABOUT_TILE_BOOKSHELF, glyph: '§', colour: Violet,
        action: Some(&ReadBook), ..USABLE
    }
    NoticeBoard = 11 {
        name: key::TILE_NOTICE_BOARD, about: key::ABOUT_TILE_NOTICE_BOARD, glyph: 'N',
        colour: Yellow, action: Some(&ReadBoard), ..USABLE
    }
    Well = 12 {
        name: key::TILE_WELL, about: key::ABOUT_TILE_WELL, glyph: '¤', colour: Sky,
        action: Some(&DRINK), ..USABLE
    }
    Carpet = 13 {
        name: key::TILE_CARPET, about: key::ABOUT_TILE_CARPET, glyph: '░', colour: Red,
        material: Some(Cloth), ..OPEN
    }
    Pillar = 14 {
        name: key::TILE_PILLAR, about: key::ABOUT_TILE_PILLAR, glyph: '•', colour: Silver,
        material: Some(Masonry), ..LOW
    }
    Statue = 15 {
        name: key::TILE_STATUE, about: key::ABOUT_TILE_STATUE, glyph: '&', colour: Grey, ..LOW
    }
    Brazier = 16 {
        name: key::TILE_BRAZIER, about: key::ABOUT_TILE_BRAZIER, glyph: '☼', colour: Orange, ..LOW
    }
    Throne = 17 {
        name: key::TILE_THRONE, about: key::ABOUT_TILE_THRONE, glyph: 'Ω', colour: Gold, ..LOW
    }
    Table = 18 {
        name: key::TILE_TABLE, about: key::ABOUT_TILE_TABLE, glyph: '■', colour: Brown, ..LOW
    }
    Bench = 19 {
        name: key::TILE_BENCH, about: key::ABOUT_TILE_BENCH, glyph: '-', colour: Tan, ..OPEN
    }
    Bed = 20 {
        name: key::TILE_BED, about: key::ABOUT_TILE_BED, glyph: '▬', colour: Red,
        material: Some(Cloth), ..LOW
    }
    Barrel = 21 {
        name: key::TILE_BARREL, about: key::ABOUT_TILE_BARREL, glyph: '0', colour: Brown, ..LOW
    }
    WeaponRack = 22 {
        name: key::TILE_WEAPON_RACK, about: key::ABOUT_TILE_WEAPON_RACK, glyph: '¥', colour: Silver,
        ..LOW
    }
    Bars = 23 { name: key::TILE_BARS, about: key::ABOUT_TILE_BARS, glyph: '¦', colour: Grey, ..LOW }
    Tomb = 24 {
        name: key::TILE_TOMB, about: key::ABOUT_TILE_TOMB, glyph: '∩', colour: Silver, ..LOW
    }
    Bones = 25 {
        name: key::TILE_BONES, about: key::ABOUT_TILE_BONES, glyph: '÷', colour: Grey, ..OPEN
    }
    Roof = 26 {
        name: key::TILE_ROOF, about: key::ABOUT_TILE_ROOF, glyph: '^', colour: Slate, ..LOW
    }
    Water = 27 {
        name: key::TILE_WATER, about: key::ABOUT_TILE_WATER, glyph: '≈', colour: Blue,
        material: Some(Liquid), ..LOW
    }
    Rock = 28 {
        name: key::TILE_ROCK, about: key::ABOUT_TILE_ROCK, glyph: '#', colour: Brown, ..SOLID
    }
    Stalagmite = 29 {
        name: key::TILE_STALAGMITE, about: key::ABOUT_TILE_STALAGMITE, glyph: '▲', colour: Tan,
        ..LOW
    }
    Rubble = 30 {
        name: key::TILE_RUBBLE, about: key::ABOUT_TILE_RUBBLE, glyph: ':', colour: Slate,
        ground: Some(Ground::Rubble), ..OPEN
    }
    Mushrooms = 31 {
        name: key::TILE_MUSHROOMS, about: key::ABOUT_TILE_MUSHROOMS, glyph: '"', colour: Teal,
        ..OPEN
    }
    Grass = 32 {
        name: key::TILE_GRASS, about: key::ABOUT_TILE_GRASS, glyph: '·', colour: Pine,
        material: Some(Turf), ..OPEN
    }
    Path = 33 {
        name: key::TILE_PATH, about: key::ABOUT_TILE_PATH, glyph: '░', colour: Brown, ..OPEN
    }
    Flowers = 34 {
        name: key::TILE_FLOWERS, about: key::ABOUT_TILE_FLOWERS, glyph: '"', colour: Pink, ..OPEN
    }
    Crops = 35 {
        name: key::TILE_CROPS, about: key::ABOUT_TILE_CROPS, glyph: '"', colour: Gold, ..OPEN
    }
    Tree = 36 {
        name: key::TILE_TREE, about: key::ABOUT_TILE_TREE, glyph: '♣', colour: Green,
        material: Some(Foliage), ..LOW
    }
    Palisade = 37 {
        name: key::TILE_PALISADE, about: key::ABOUT_TILE_PALISADE, glyph: '║', colour: Brown,
        ..SOLID
    }
    Stall = 38 {
        name: key::TILE_STALL, about: key::ABOUT_TILE_STALL, glyph: '▒', colour: Red,
        material: Some(Cloth), ..LOW
    }
    Anvil = 39 {
        name: key::TILE_ANVIL, about: key::ABOUT_TILE_ANVIL, glyph: '¬', colour: Silver, ..LOW
    }
    Rails = 40 {
        name: key::TILE_RAILS, about: key::ABOUT_TILE_RAILS, glyph: '═', colour: Grey, ..OPEN
    }
    Cart = 41 {
        name: key::TILE_CART, about: key::ABOUT_TILE_CART, glyph: '■', colour: Silver, ..LOW
    }
    Ore = 42 { name: key::TILE_ORE, about: key::ABOUT_TILE_ORE, glyph: '♦', colour: Teal, ..LOW }
    /// The floor of a room in which a band hides.
    Infested = 43 {
        name: key::TILE_INFESTED, about: key::ABOUT_TILE_INFESTED, glyph: '×', colour: Olive, ..OPEN
    }
    Shallows = 44 {
        name: key::TILE_SHALLOWS, about: key::ABOUT_TILE_SHALLOWS, glyph: '~', colour: Sky,
        ground: Some(Ground::Water), ..OPEN
    }
    DryGrass = 45 {
        name: key::TILE_DRY_GRASS, about: key::ABOUT_TILE_DRY_GRASS, glyph: ';', colour: Gold,
        ground: Some(Ground::DryGrass), ..OPEN
    }
    DarkFloor = 46 {
        name: key::TILE_DARK_FLOOR, about: key::ABOUT_TILE_DARK_FLOOR, glyph: '…', colour: Purple,
        ground: Some(Ground::Dark), ..OPEN
    }
}

impl Tile {
    pub fn from_byte(byte: u8) -> Option<Self> {
        byte.try_into().ok()
    }

    pub const fn portrait(self) -> Option<ArtId> {
        match self {
            Self::Shrine => Some(art::PROP_SHRINE),
            Self::Bookshelf => Some(art::PROP_BOOK),
            Self::NoticeBoard => Some(art::PROP_BOARD),
            _ => None,
        }
    }

    /// It leads to another map.
    pub const fn is_way_out(self) -> bool {
        matches!(self.info().action, Some(GoOutside | GoUp | GoDown))
    }

    pub const fn device(self) -> Option<&'static Device> {
        if let Some(Work(device)) = self.info().action { Some(device) } else { None }
    }

    pub fn is(self, nature: Nature) -> bool {
        self.device().is_some_and(|device| device.nature == nature)
    }

    /// A step onto it sets something off, so no journey takes one unasked.
    pub const fn is_hazard(self) -> bool {
        self.device().is_some() && self.info().walkable
    }

    /// What it is once it has been worked, or for a locked or secret door, opened.
    pub fn spent(self) -> Self {
        self.device().map_or(Self::Door, |device| device.leaves.unwrap_or(self))
    }

    pub fn colour_in(self, palette: &Palette) -> Colour {
        self.info().material.map_or(self.info().colour, |material| palette.colour_of(material))
    }
}

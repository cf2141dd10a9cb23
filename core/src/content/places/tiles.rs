//! The tiles that interiors are built from. Saves hold their numbers, so add only at the end.

use crate::content::Colour::{self, *};
use crate::content::art::{self, ArtId};
use crate::content::key::{self, TextKey};
use crate::content::look::{Material, Palette};

/// What covers a tile of an interior.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u8)]
pub enum Tile {
    /// Nothing: what lies beyond the outer walls.
    #[default]
    Void,
    Floor,
    Wall,
    /// An open doorway.
    Door,
    LockedDoor,
    /// Looks like [`Tile::Wall`] until it is found.
    SecretDoor,
    /// Leads back to the overworld.
    Exit,
    StairsUp,
    StairsDown,
    Shrine,
    Bookshelf,
    NoticeBoard,
    Well,
    Carpet,
    Pillar,
    Statue,
    Brazier,
    Throne,
    Table,
    Bench,
    Bed,
    Barrel,
    WeaponRack,
    Bars,
    Tomb,
    Bones,
    Roof,
    Water,
    Rock,
    Stalagmite,
    Rubble,
    Mushrooms,
    Grass,
    Path,
    Flowers,
    Crops,
    Tree,
    Palisade,
    Stall,
    Anvil,
    Rails,
    Cart,
    Ore,
}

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
    tile: Tile,
    material: Option<Material>,
}

const OPEN: TileInfo = TileInfo {
    tile: Tile::Void,
    name: key::TILE_VOID,
    about: key::ABOUT_TILE_VOID,
    glyph: ' ',
    colour: Black,
    material: None,
    walkable: true,
    opaque: false,
    usable: false,
};
const LOW: TileInfo = TileInfo { walkable: false, ..OPEN };
const USABLE: TileInfo = TileInfo { usable: true, ..LOW };
const SOLID: TileInfo = TileInfo { opaque: true, ..LOW };

const WALL: TileInfo = TileInfo {
    tile: Tile::Wall,
    name: key::TILE_WALL,
    about: key::ABOUT_TILE_WALL,
    glyph: '▓',
    colour: Silver,
    material: Some(Material::Masonry),
    ..SOLID
};

#[rustfmt::skip]
static TILES: [TileInfo; 43] = {
    use {Material::*, Tile::*, key::*};
    [
        TileInfo { tile: Void, ..SOLID },
        TileInfo { tile: Floor, name: TILE_FLOOR, about: ABOUT_TILE_FLOOR,
            glyph: '·', colour: Grey, material: Some(Paving), ..OPEN },
        WALL,
        TileInfo { tile: Door, name: TILE_DOOR, about: ABOUT_TILE_DOOR,
            glyph: '\'', colour: Orange, ..OPEN },
        TileInfo { tile: LockedDoor, name: TILE_LOCKED_DOOR, about: ABOUT_TILE_LOCKED_DOOR,
            glyph: '+', colour: Yellow, ..SOLID },
        TileInfo { tile: SecretDoor, ..WALL },
        TileInfo { tile: Exit, name: TILE_EXIT, about: ABOUT_TILE_EXIT,
            glyph: '<', colour: White, ..OPEN },
        TileInfo { tile: StairsUp, name: TILE_STAIRS_UP, about: ABOUT_TILE_STAIRS_UP,
            glyph: '<', colour: White, ..OPEN },
        TileInfo { tile: StairsDown, name: TILE_STAIRS_DOWN, about: ABOUT_TILE_STAIRS_DOWN,
            glyph: '>', colour: White, ..OPEN },
        TileInfo { tile: Shrine, name: TILE_SHRINE, about: ABOUT_TILE_SHRINE,
            glyph: '†', colour: Cyan, ..USABLE },
        TileInfo { tile: Bookshelf, name: TILE_BOOKSHELF, about: ABOUT_TILE_BOOKSHELF,
            glyph: '§', colour: Violet, ..USABLE },
        TileInfo { tile: NoticeBoard, name: TILE_NOTICE_BOARD, about: ABOUT_TILE_NOTICE_BOARD,
            glyph: 'N', colour: Yellow, ..USABLE },
        TileInfo { tile: Well, name: TILE_WELL, about: ABOUT_TILE_WELL,
            glyph: '¤', colour: Sky, ..USABLE },
        TileInfo { tile: Carpet, name: TILE_CARPET, about: ABOUT_TILE_CARPET,
            glyph: '░', colour: Red, material: Some(Cloth), ..OPEN },
        TileInfo { tile: Pillar, name: TILE_PILLAR, about: ABOUT_TILE_PILLAR,
            glyph: '•', colour: Silver, material: Some(Masonry), ..LOW },
        TileInfo { tile: Statue, name: TILE_STATUE, about: ABOUT_TILE_STATUE,
            glyph: '&', colour: Grey, ..LOW },
        TileInfo { tile: Brazier, name: TILE_BRAZIER, about: ABOUT_TILE_BRAZIER,
            glyph: '☼', colour: Orange, ..LOW },
        TileInfo { tile: Throne, name: TILE_THRONE, about: ABOUT_TILE_THRONE,
            glyph: 'Ω', colour: Gold, ..LOW },
        TileInfo { tile: Table, name: TILE_TABLE, about: ABOUT_TILE_TABLE,
            glyph: '■', colour: Brown, ..LOW },
        TileInfo { tile: Bench, name: TILE_BENCH, about: ABOUT_TILE_BENCH,
            glyph: '-', colour: Tan, ..OPEN },
        TileInfo { tile: Bed, name: TILE_BED, about: ABOUT_TILE_BED,
            glyph: '▬', colour: Red, material: Some(Cloth), ..LOW },
        TileInfo { tile: Barrel, name: TILE_BARREL, about: ABOUT_TILE_BARREL,
            glyph: '0', colour: Brown, ..LOW },
        TileInfo { tile: WeaponRack, name: TILE_WEAPON_RACK, about: ABOUT_TILE_WEAPON_RACK,
            glyph: '¥', colour: Silver, ..LOW },
        TileInfo { tile: Bars, name: TILE_BARS, about: ABOUT_TILE_BARS,
            glyph: '#', colour: Grey, ..LOW },
        TileInfo { tile: Tomb, name: TILE_TOMB, about: ABOUT_TILE_TOMB,
            glyph: '∩', colour: Silver, ..LOW },
        TileInfo { tile: Bones, name: TILE_BONES, about: ABOUT_TILE_BONES,
            glyph: '÷', colour: Grey, ..OPEN },
        TileInfo { tile: Roof, name: TILE_ROOF, about: ABOUT_TILE_ROOF,
            glyph: '^', colour: Slate, ..LOW },
        TileInfo { tile: Water, name: TILE_WATER, about: ABOUT_TILE_WATER,
            glyph: '≈', colour: Blue, material: Some(Liquid), ..LOW },
        TileInfo { tile: Rock, name: TILE_ROCK, about: ABOUT_TILE_ROCK,
            glyph: '#', colour: Brown, ..SOLID },
        TileInfo { tile: Stalagmite, name: TILE_STALAGMITE, about: ABOUT_TILE_STALAGMITE,
            glyph: '▲', colour: Tan, ..LOW },
        TileInfo { tile: Rubble, name: TILE_RUBBLE, about: ABOUT_TILE_RUBBLE,
            glyph: ':', colour: Slate, ..OPEN },
        TileInfo { tile: Mushrooms, name: TILE_MUSHROOMS, about: ABOUT_TILE_MUSHROOMS,
            glyph: '"', colour: Teal, ..OPEN },
        TileInfo { tile: Grass, name: TILE_GRASS, about: ABOUT_TILE_GRASS,
            glyph: '·', colour: Pine, material: Some(Turf), ..OPEN },
        TileInfo { tile: Path, name: TILE_PATH, about: ABOUT_TILE_PATH,
            glyph: '░', colour: Brown, ..OPEN },
        TileInfo { tile: Flowers, name: TILE_FLOWERS, about: ABOUT_TILE_FLOWERS,
            glyph: '"', colour: Pink, ..OPEN },
        TileInfo { tile: Crops, name: TILE_CROPS, about: ABOUT_TILE_CROPS,
            glyph: '"', colour: Gold, ..OPEN },
        TileInfo { tile: Tree, name: TILE_TREE, about: ABOUT_TILE_TREE,
            glyph: '♣', colour: Green, material: Some(Foliage), ..LOW },
        TileInfo { tile: Palisade, name: TILE_PALISADE, about: ABOUT_TILE_PALISADE,
            glyph: '║', colour: Brown, ..SOLID },
        TileInfo { tile: Stall, name: TILE_STALL, about: ABOUT_TILE_STALL,
            glyph: '▒', colour: Red, material: Some(Cloth), ..LOW },
        TileInfo { tile: Anvil, name: TILE_ANVIL, about: ABOUT_TILE_ANVIL,
            glyph: '¬', colour: Silver, ..LOW },
        TileInfo { tile: Rails, name: TILE_RAILS, about: ABOUT_TILE_RAILS,
            glyph: '═', colour: Grey, ..OPEN },
        TileInfo { tile: Cart, name: TILE_CART, about: ABOUT_TILE_CART,
            glyph: '■', colour: Silver, ..LOW },
        TileInfo { tile: Ore, name: TILE_ORE, about: ABOUT_TILE_ORE,
            glyph: '♦', colour: Teal, ..LOW },
    ]
};

impl Tile {
    /// In the order of their discriminants.
    pub const ALL: [Self; TILES.len()] = {
        let mut all = [Self::Void; TILES.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = TILES[index].tile;
            assert!(all[index] as usize == index, "TILES must follow the order of Tile");
            index += 1;
        }
        all
    };

    pub fn from_byte(byte: u8) -> Option<Self> {
        TILES.get(usize::from(byte)).map(|info| info.tile)
    }

    pub fn info(self) -> &'static TileInfo {
        &TILES[self as usize]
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
        matches!(self, Self::Exit | Self::StairsUp | Self::StairsDown)
    }

    pub fn colour_in(self, palette: &Palette) -> Colour {
        self.info().material.map_or(self.info().colour, |material| palette.colour_of(material))
    }
}

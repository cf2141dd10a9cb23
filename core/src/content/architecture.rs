//! What interiors are built from: tiles, their colours, kinds of room and the people in them.
//! Saves hold the numbers of these enums, so add only at the end.

use serde::{Deserialize, Serialize};

use super::Colour::{self, *};
use super::{Kingdom, SiteKind, Terrain};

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

/// The parts of a site that take their colour from its [`Palette`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Material {
    Masonry,
    Paving,
    Turf,
    Foliage,
    Cloth,
    Liquid,
}

/// How a tile looks and behaves.
#[derive(Clone, Copy, Debug)]
pub struct TileInfo {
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

static TILES: [TileInfo; 43] = {
    use {Material::*, Tile::*};
    [
        TileInfo { tile: Void, ..SOLID },
        TileInfo { tile: Floor, glyph: '·', colour: Grey, material: Some(Paving), ..OPEN },
        TileInfo { tile: Wall, glyph: '▓', colour: Silver, material: Some(Masonry), ..SOLID },
        TileInfo { tile: Door, glyph: '\'', colour: Orange, ..OPEN },
        TileInfo { tile: LockedDoor, glyph: '+', colour: Yellow, ..SOLID },
        TileInfo {
            tile: SecretDoor, glyph: '▓', colour: Silver, material: Some(Masonry), ..SOLID
        },
        TileInfo { tile: Exit, glyph: '<', colour: White, ..OPEN },
        TileInfo { tile: StairsUp, glyph: '<', colour: White, ..OPEN },
        TileInfo { tile: StairsDown, glyph: '>', colour: White, ..OPEN },
        TileInfo { tile: Shrine, glyph: '†', colour: Cyan, ..USABLE },
        TileInfo { tile: Bookshelf, glyph: '§', colour: Violet, ..USABLE },
        TileInfo { tile: NoticeBoard, glyph: 'N', colour: Yellow, ..USABLE },
        TileInfo { tile: Well, glyph: '¤', colour: Sky, ..USABLE },
        TileInfo { tile: Carpet, glyph: '░', colour: Red, material: Some(Cloth), ..OPEN },
        TileInfo { tile: Pillar, glyph: '•', colour: Silver, material: Some(Masonry), ..LOW },
        TileInfo { tile: Statue, glyph: '&', colour: Grey, ..LOW },
        TileInfo { tile: Brazier, glyph: '☼', colour: Orange, ..LOW },
        TileInfo { tile: Throne, glyph: 'Ω', colour: Gold, ..LOW },
        TileInfo { tile: Table, glyph: '■', colour: Brown, ..LOW },
        TileInfo { tile: Bench, glyph: '-', colour: Tan, ..OPEN },
        TileInfo { tile: Bed, glyph: '▬', colour: Red, material: Some(Cloth), ..LOW },
        TileInfo { tile: Barrel, glyph: '0', colour: Brown, ..LOW },
        TileInfo { tile: WeaponRack, glyph: '¥', colour: Silver, ..LOW },
        TileInfo { tile: Bars, glyph: '#', colour: Grey, ..LOW },
        TileInfo { tile: Tomb, glyph: '∩', colour: Silver, ..LOW },
        TileInfo { tile: Bones, glyph: '÷', colour: Grey, ..OPEN },
        TileInfo { tile: Roof, glyph: '^', colour: Slate, ..LOW },
        TileInfo { tile: Water, glyph: '≈', colour: Blue, material: Some(Liquid), ..LOW },
        TileInfo { tile: Rock, glyph: '#', colour: Brown, ..SOLID },
        TileInfo { tile: Stalagmite, glyph: '▲', colour: Tan, ..LOW },
        TileInfo { tile: Rubble, glyph: ':', colour: Slate, ..OPEN },
        TileInfo { tile: Mushrooms, glyph: '"', colour: Teal, ..OPEN },
        TileInfo { tile: Grass, glyph: '·', colour: Pine, material: Some(Turf), ..OPEN },
        TileInfo { tile: Path, glyph: '░', colour: Brown, ..OPEN },
        TileInfo { tile: Flowers, glyph: '"', colour: Pink, ..OPEN },
        TileInfo { tile: Crops, glyph: '"', colour: Gold, ..OPEN },
        TileInfo { tile: Tree, glyph: '♣', colour: Green, material: Some(Foliage), ..LOW },
        TileInfo { tile: Palisade, glyph: '║', colour: Brown, ..SOLID },
        TileInfo { tile: Stall, glyph: '▒', colour: Red, material: Some(Cloth), ..LOW },
        TileInfo { tile: Anvil, glyph: '¬', colour: Silver, ..LOW },
        TileInfo { tile: Rails, glyph: '═', colour: Grey, ..OPEN },
        TileInfo { tile: Cart, glyph: '■', colour: Silver, ..LOW },
        TileInfo { tile: Ore, glyph: '♦', colour: Teal, ..LOW },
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

    pub fn colour_in(self, palette: &Palette) -> Colour {
        match self.info().material {
            None => self.info().colour,
            Some(Material::Masonry) => palette.masonry,
            Some(Material::Paving) => palette.paving,
            Some(Material::Turf) => palette.turf,
            Some(Material::Foliage) => palette.foliage,
            Some(Material::Cloth) => palette.cloth,
            Some(Material::Liquid) => palette.liquid,
        }
    }
}

/// The colours of one site: a village's follow its biome, a castle's its kingdom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    masonry: Colour,
    paving: Colour,
    turf: Colour,
    foliage: Colour,
    cloth: Colour,
    liquid: Colour,
}

impl Palette {
    const PLAIN: Self =
        Self { masonry: Tan, paving: Grey, turf: Pine, foliage: Green, cloth: Red, liquid: Blue };

    pub const fn of(kind: SiteKind, kingdom: Kingdom, ground: Terrain) -> Self {
        let plain = Self::PLAIN;
        match kind {
            SiteKind::Castle => match kingdom {
                Kingdom::Ironhold => Self { masonry: Grey, foliage: Pine, ..plain },
                Kingdom::Verdania => Self { masonry: Olive, cloth: Sky, ..plain },
                Kingdom::Sandhaven => Self { masonry: Sand, turf: Olive, cloth: Cyan, ..plain },
            },
            SiteKind::Ashenfell => Self {
                masonry: Slate,
                paving: Slate,
                turf: Maroon,
                foliage: Purple,
                cloth: Violet,
                liquid: Red,
            },
            SiteKind::BossCave => Self { paving: Tan, liquid: Red, ..plain },
            SiteKind::Cave => Self { paving: Tan, ..plain },
            SiteKind::Village | SiteKind::Harbour | SiteKind::Camp => match ground {
                Terrain::Forest => Self { turf: Green, ..plain },
                Terrain::DenseForest => Self { foliage: Pine, ..plain },
                Terrain::Hills => Self { masonry: Grey, turf: Olive, foliage: Pine, ..plain },
                Terrain::Mountain => Self { masonry: Slate, turf: Silver, foliage: Teal, ..plain },
                Terrain::Desert => Self { masonry: Sand, turf: Gold, foliage: Olive, ..plain },
                Terrain::Coast => Self { masonry: White, turf: Sand, cloth: Sky, ..plain },
                _ => Self { masonry: Silver, turf: Lime, foliage: Lime, ..plain },
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomKind {
    // Villages.
    Square,
    Shop,
    Inn,
    Forge,
    EldersHouse,
    HerbalistsHut,
    Temple,
    Cottage,
    // Caves.
    Cavern,
    Lair,
    // A castle's Entry Level.
    Gatehouse,
    Tower,
    Courtyard,
    EntryHall,
    Barracks,
    Armory,
    Chapel,
    StoreRoom,
    GreatHall,
    Labyrinth,
    Kitchen,
    Garden,
    // Its Throne Level.
    Landing,
    Gallery,
    PrisonWing,
    Cell,
    TreasureVault,
    ThroneRoom,
    Library,
    Bedchamber,
    CouncilChamber,
    // Its Catacombs.
    Spine,
    Crypt,
    Sanctum,
}

/// Someone to talk to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Person {
    Merchant,
    Innkeeper,
    Forgemaster,
    Elder,
    Herbalist,
    /// Sings in every village, and also wanders the overworld.
    Bard,
    Priest,
    Villager,
    Guard,
    EliteGuard,
    King,
    Queen,
    Caliph,
    Prisoner,
    Hermit,
    Trader,
    Scout,
    Refugee,
}

impl Person {
    /// Those met on the overworld.
    pub const WANDERERS: [Self; 5] =
        [Self::Hermit, Self::Trader, Self::Scout, Self::Bard, Self::Refugee];

    pub const fn ruler_of(kingdom: Kingdom) -> Self {
        match kingdom {
            Kingdom::Ironhold => Self::King,
            Kingdom::Verdania => Self::Queen,
            Kingdom::Sandhaven => Self::Caliph,
        }
    }
}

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
}

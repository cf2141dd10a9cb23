//! The kinds of room, and their words. Saves hold their numbers, so add only at the end.

use serde::{Deserialize, Serialize};

use crate::content::key::{self, TextKey};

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

impl RoomKind {
    pub const fn name(self) -> TextKey {
        self.words().0
    }

    pub const fn about(self) -> TextKey {
        self.words().1
    }

    const fn words(self) -> (TextKey, TextKey) {
        use key::*;
        match self {
            Self::Square => (ROOM_SQUARE, ABOUT_ROOM_SQUARE),
            Self::Shop => (ROOM_SHOP, ABOUT_ROOM_SHOP),
            Self::Inn => (ROOM_INN, ABOUT_ROOM_INN),
            Self::Forge => (ROOM_FORGE, ABOUT_ROOM_FORGE),
            Self::EldersHouse => (ROOM_ELDERS_HOUSE, ABOUT_ROOM_ELDERS_HOUSE),
            Self::HerbalistsHut => (ROOM_HERBALISTS_HUT, ABOUT_ROOM_HERBALISTS_HUT),
            Self::Temple => (ROOM_TEMPLE, ABOUT_ROOM_TEMPLE),
            Self::Cottage => (ROOM_COTTAGE, ABOUT_ROOM_COTTAGE),
            Self::Cavern => (ROOM_CAVERN, ABOUT_ROOM_CAVERN),
            Self::Lair => (ROOM_LAIR, ABOUT_ROOM_LAIR),
            Self::Gatehouse => (ROOM_GATEHOUSE, ABOUT_ROOM_GATEHOUSE),
            Self::Tower => (ROOM_TOWER, ABOUT_ROOM_TOWER),
            Self::Courtyard => (ROOM_COURTYARD, ABOUT_ROOM_COURTYARD),
            Self::EntryHall => (ROOM_ENTRY_HALL, ABOUT_ROOM_ENTRY_HALL),
            Self::Barracks => (ROOM_BARRACKS, ABOUT_ROOM_BARRACKS),
            Self::Armory => (ROOM_ARMORY, ABOUT_ROOM_ARMORY),
            Self::Chapel => (ROOM_CHAPEL, ABOUT_ROOM_CHAPEL),
            Self::StoreRoom => (ROOM_STORE_ROOM, ABOUT_ROOM_STORE_ROOM),
            Self::GreatHall => (ROOM_GREAT_HALL, ABOUT_ROOM_GREAT_HALL),
            Self::Labyrinth => (ROOM_LABYRINTH, ABOUT_ROOM_LABYRINTH),
            Self::Kitchen => (ROOM_KITCHEN, ABOUT_ROOM_KITCHEN),
            Self::Garden => (ROOM_GARDEN, ABOUT_ROOM_GARDEN),
            Self::Landing => (ROOM_LANDING, ABOUT_ROOM_LANDING),
            Self::Gallery => (ROOM_GALLERY, ABOUT_ROOM_GALLERY),
            Self::PrisonWing => (ROOM_PRISON_WING, ABOUT_ROOM_PRISON_WING),
            Self::Cell => (ROOM_CELL, ABOUT_ROOM_CELL),
            Self::TreasureVault => (ROOM_TREASURE_VAULT, ABOUT_ROOM_TREASURE_VAULT),
            Self::ThroneRoom => (ROOM_THRONE_ROOM, ABOUT_ROOM_THRONE_ROOM),
            Self::Library => (ROOM_LIBRARY, ABOUT_ROOM_LIBRARY),
            Self::Bedchamber => (ROOM_BEDCHAMBER, ABOUT_ROOM_BEDCHAMBER),
            Self::CouncilChamber => (ROOM_COUNCIL_CHAMBER, ABOUT_ROOM_COUNCIL_CHAMBER),
            Self::Spine => (ROOM_SPINE, ABOUT_ROOM_SPINE),
            Self::Crypt => (ROOM_CRYPT, ABOUT_ROOM_CRYPT),
            Self::Sanctum => (ROOM_SANCTUM, ABOUT_ROOM_SANCTUM),
        }
    }
}

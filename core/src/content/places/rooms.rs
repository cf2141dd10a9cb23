//! The kinds of room, and their words.

use crate::content::key::{self, TextKey};
use crate::content::table::table;

pub struct RoomInfo {
    pub name: TextKey,
    pub about: TextKey,
}

table! {
    RoomKind: RoomInfo;

    // Villages.
    Square = 0 { name: key::ROOM_SQUARE, about: key::ABOUT_ROOM_SQUARE }
    Shop = 1 { name: key::ROOM_SHOP, about: key::ABOUT_ROOM_SHOP }
    Inn = 2 { name: key::ROOM_INN, about: key::ABOUT_ROOM_INN }
    Forge = 3 { name: key::ROOM_FORGE, about: key::ABOUT_ROOM_FORGE }
    EldersHouse = 4 { name: key::ROOM_ELDERS_HOUSE, about: key::ABOUT_ROOM_ELDERS_HOUSE }
    HerbalistsHut = 5 { name: key::ROOM_HERBALISTS_HUT, about: key::ABOUT_ROOM_HERBALISTS_HUT }
    Temple = 6 { name: key::ROOM_TEMPLE, about: key::ABOUT_ROOM_TEMPLE }
    Cottage = 7 { name: key::ROOM_COTTAGE, about: key::ABOUT_ROOM_COTTAGE }
    // Caves.
    Cavern = 8 { name: key::ROOM_CAVERN, about: key::ABOUT_ROOM_CAVERN }
    Lair = 9 { name: key::ROOM_LAIR, about: key::ABOUT_ROOM_LAIR }
    // A castle's Entry Level.
    Gatehouse = 10 { name: key::ROOM_GATEHOUSE, about: key::ABOUT_ROOM_GATEHOUSE }
    Tower = 11 { name: key::ROOM_TOWER, about: key::ABOUT_ROOM_TOWER }
    Courtyard = 12 { name: key::ROOM_COURTYARD, about: key::ABOUT_ROOM_COURTYARD }
    EntryHall = 13 { name: key::ROOM_ENTRY_HALL, about: key::ABOUT_ROOM_ENTRY_HALL }
    Barracks = 14 { name: key::ROOM_BARRACKS, about: key::ABOUT_ROOM_BARRACKS }
    Armory = 15 { name: key::ROOM_ARMORY, about: key::ABOUT_ROOM_ARMORY }
    Chapel = 16 { name: key::ROOM_CHAPEL, about: key::ABOUT_ROOM_CHAPEL }
    StoreRoom = 17 { name: key::ROOM_STORE_ROOM, about: key::ABOUT_ROOM_STORE_ROOM }
    GreatHall = 18 { name: key::ROOM_GREAT_HALL, about: key::ABOUT_ROOM_GREAT_HALL }
    Labyrinth = 19 { name: key::ROOM_LABYRINTH, about: key::ABOUT_ROOM_LABYRINTH }
    Kitchen = 20 { name: key::ROOM_KITCHEN, about: key::ABOUT_ROOM_KITCHEN }
    Garden = 21 { name: key::ROOM_GARDEN, about: key::ABOUT_ROOM_GARDEN }
    // Its Throne Level.
    Landing = 22 { name: key::ROOM_LANDING, about: key::ABOUT_ROOM_LANDING }
    Gallery = 23 { name: key::ROOM_GALLERY, about: key::ABOUT_ROOM_GALLERY }
    PrisonWing = 24 { name: key::ROOM_PRISON_WING, about: key::ABOUT_ROOM_PRISON_WING }
    Cell = 25 { name: key::ROOM_CELL, about: key::ABOUT_ROOM_CELL }
    TreasureVault = 26 { name: key::ROOM_TREASURE_VAULT, about: key::ABOUT_ROOM_TREASURE_VAULT }
    ThroneRoom = 27 { name: key::ROOM_THRONE_ROOM, about: key::ABOUT_ROOM_THRONE_ROOM }
    Library = 28 { name: key::ROOM_LIBRARY, about: key::ABOUT_ROOM_LIBRARY }
    Bedchamber = 29 { name: key::ROOM_BEDCHAMBER, about: key::ABOUT_ROOM_BEDCHAMBER }
    CouncilChamber = 30 { name: key::ROOM_COUNCIL_CHAMBER, about: key::ABOUT_ROOM_COUNCIL_CHAMBER }
    // Its Catacombs.
    Spine = 31 { name: key::ROOM_SPINE, about: key::ABOUT_ROOM_SPINE }
    Crypt = 32 { name: key::ROOM_CRYPT, about: key::ABOUT_ROOM_CRYPT }
    Sanctum = 33 { name: key::ROOM_SANCTUM, about: key::ABOUT_ROOM_SANCTUM }
    // Set pieces, which `assets/rooms/` draws.
    Gauntlet = 34 { name: key::ROOM_GAUNTLET, about: key::ABOUT_ROOM_GAUNTLET }
    Dormitory = 35 { name: key::ROOM_DORMITORY, about: key::ABOUT_ROOM_DORMITORY }
    IdolShrine = 36 { name: key::ROOM_IDOL_SHRINE, about: key::ABOUT_ROOM_IDOL_SHRINE }
    ThreeGifts = 37 { name: key::ROOM_THREE_GIFTS, about: key::ABOUT_ROOM_THREE_GIFTS }
    WinchRoom = 38 { name: key::ROOM_WINCH_ROOM, about: key::ABOUT_ROOM_WINCH_ROOM }
    IceHall = 39 { name: key::ROOM_ICE_HALL, about: key::ABOUT_ROOM_ICE_HALL }
    BrokenBridge = 40 { name: key::ROOM_BROKEN_BRIDGE, about: key::ABOUT_ROOM_BROKEN_BRIDGE }
    Furnace = 41 { name: key::ROOM_FURNACE, about: key::ABOUT_ROOM_FURNACE }
    Quarry = 42 { name: key::ROOM_QUARRY, about: key::ABOUT_ROOM_QUARRY }
    WeighingRoom = 43 { name: key::ROOM_WEIGHING_ROOM, about: key::ABOUT_ROOM_WEIGHING_ROOM }
    SigilHall = 44 { name: key::ROOM_SIGIL_HALL, about: key::ABOUT_ROOM_SIGIL_HALL }
    Hayloft = 45 { name: key::ROOM_HAYLOFT, about: key::ABOUT_ROOM_HAYLOFT }
    Cistern = 46 { name: key::ROOM_CISTERN, about: key::ABOUT_ROOM_CISTERN }
    WalledCell = 47 { name: key::ROOM_WALLED_CELL, about: key::ABOUT_ROOM_WALLED_CELL }
    TollGate = 48 { name: key::ROOM_TOLL_GATE, about: key::ABOUT_ROOM_TOLL_GATE }
    TrappersDen = 49 { name: key::ROOM_TRAPPERS_DEN, about: key::ABOUT_ROOM_TRAPPERS_DEN }
    ShadowHall = 50 { name: key::ROOM_SHADOW_HALL, about: key::ABOUT_ROOM_SHADOW_HALL }
    BloodChapel = 51 { name: key::ROOM_BLOOD_CHAPEL, about: key::ABOUT_ROOM_BLOOD_CHAPEL }
    HoardRoom = 52 { name: key::ROOM_HOARD_ROOM, about: key::ABOUT_ROOM_HOARD_ROOM }
}

impl RoomKind {
    pub const fn is_set_piece(self) -> bool {
        self as u8 >= Self::Gauntlet as u8
    }
}

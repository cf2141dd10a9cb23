//! What rooms are called.

use super::RoomKind;
use super::key::{self, TextKey};

impl RoomKind {
    pub const fn name(self) -> TextKey {
        match self {
            Self::Square => key::ROOM_SQUARE,
            Self::Shop => key::ROOM_SHOP,
            Self::Inn => key::ROOM_INN,
            Self::Forge => key::ROOM_FORGE,
            Self::EldersHouse => key::ROOM_ELDERS_HOUSE,
            Self::HerbalistsHut => key::ROOM_HERBALISTS_HUT,
            Self::Temple => key::ROOM_TEMPLE,
            Self::Cottage => key::ROOM_COTTAGE,
            Self::Cavern => key::ROOM_CAVERN,
            Self::Lair => key::ROOM_LAIR,
            Self::Gatehouse => key::ROOM_GATEHOUSE,
            Self::Tower => key::ROOM_TOWER,
            Self::Courtyard => key::ROOM_COURTYARD,
            Self::EntryHall => key::ROOM_ENTRY_HALL,
            Self::Barracks => key::ROOM_BARRACKS,
            Self::Armory => key::ROOM_ARMORY,
            Self::Chapel => key::ROOM_CHAPEL,
            Self::StoreRoom => key::ROOM_STORE_ROOM,
            Self::GreatHall => key::ROOM_GREAT_HALL,
            Self::Labyrinth => key::ROOM_LABYRINTH,
            Self::Kitchen => key::ROOM_KITCHEN,
            Self::Garden => key::ROOM_GARDEN,
            Self::Landing => key::ROOM_LANDING,
            Self::Gallery => key::ROOM_GALLERY,
            Self::PrisonWing => key::ROOM_PRISON_WING,
            Self::Cell => key::ROOM_CELL,
            Self::TreasureVault => key::ROOM_TREASURE_VAULT,
            Self::ThroneRoom => key::ROOM_THRONE_ROOM,
            Self::Library => key::ROOM_LIBRARY,
            Self::Bedchamber => key::ROOM_BEDCHAMBER,
            Self::CouncilChamber => key::ROOM_COUNCIL_CHAMBER,
            Self::Spine => key::ROOM_SPINE,
            Self::Crypt => key::ROOM_CRYPT,
            Self::Sanctum => key::ROOM_SANCTUM,
        }
    }
}

//! The land, its kingdoms and sites, and what interiors are built from.

mod device;
mod ground;
mod kingdoms;
mod mechanisms;
mod place_names;
mod rooms;
mod sites;
mod terrain;
mod tile_action;
mod tiles;
mod traps;
mod village_themes;
mod worlds;

pub use device::{Catch, Device, FOE_HARM, FOE_HOLD, Nature, Working};
pub use ground::{EARSHOT, Ground, Space};
pub use kingdoms::Kingdom;
pub use rooms::RoomKind;
pub use sites::SiteKind;
pub use terrain::{Look, Terrain};
pub use tile_action::TileAction;
pub use tiles::{Tile, TileInfo};
pub use village_themes::VillageTheme;
pub use worlds::{WorldKind, WorldSize};

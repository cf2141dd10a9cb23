//! The land, its kingdoms and sites, and what interiors are built from.

mod geography;
mod kingdoms;
mod place_names;
mod rooms;
mod terrain;
mod tiles;
mod village_themes;

pub use geography::{SiteKind, Terrain, WorldKind, WorldSize};
pub use kingdoms::Kingdom;
pub use rooms::RoomKind;
pub use terrain::Look;
pub use tiles::{Tile, TileInfo};
pub use village_themes::VillageTheme;

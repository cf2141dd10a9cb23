//! What the game is made of, as tables with named fields.

mod architecture;
pub mod art;
mod colour;
mod gender;
mod geography;
pub mod key;
mod syllables;

pub use architecture::{Palette, Person, RoomKind, Tile, TileInfo, VillageTheme};
pub use colour::Colour;
pub use gender::Gender;
pub use geography::{Kingdom, SiteKind, Terrain, WorldKind, WorldSize};
pub use key::TextKey;

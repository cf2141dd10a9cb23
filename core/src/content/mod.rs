//! What the game is made of, as tables with named fields.

mod architecture;
pub mod art;
mod classes;
mod colour;
pub mod dialogue;
mod difficulty;
mod enemies;
mod gender;
mod geography;
mod items;
pub mod key;
mod landscape;
pub mod lore;
mod people;
mod recipes;
mod room_names;
pub mod rumours;
mod scheme;
mod syllables;
mod table;
mod wildlife;

pub use architecture::{Palette, Person, RoomKind, Tile, TileInfo, VillageTheme};
pub use classes::{Class, Stats, preset_names};
pub use colour::Colour;
pub use difficulty::Difficulty;
pub use enemies::{Enemy, Home};
pub use gender::Gender;
pub use geography::{Kingdom, SiteKind, Terrain, WorldKind, WorldSize};
pub use items::{Item, NO_RELIEF, Relief, Tactic, Usage};
pub use key::TextKey;
pub use landscape::Look;
pub use people::Service;
pub use recipes::{RECIPES, Recipe, TREASURES};
pub use scheme::Scheme;
pub use wildlife::Animal;

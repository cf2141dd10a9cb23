//! What the game is made of, as tables with named fields.

pub mod art;
mod colour;
mod gender;
pub mod key;
mod geography;
mod syllables;

pub use colour::Colour;
pub use gender::Gender;
pub use key::TextKey;
pub use geography::{Kingdom, SiteKind, Terrain, WorldKind, WorldSize};

//! What the game is made of, as tables with named fields.

mod colour;
mod gender;

pub use colour::Colour;
pub use gender::Gender;

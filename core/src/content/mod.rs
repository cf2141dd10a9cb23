//! What the game is made of, as tables with named fields.

mod creatures;
mod elements;
mod hero;
mod items;
pub mod key;
mod look;
mod places;
mod story;
mod table;
mod trade;
mod trials;

pub use creatures::*;
pub use elements::{Condition, Element};
pub use hero::*;
pub use items::*;
pub use key::TextKey;
pub use look::*;
pub use places::*;
pub use story::*;
pub use trade::*;
pub use trials::*;

//! What the game is made of, as tables with named fields.

pub mod balance;
mod builds;
mod conditions;
mod creatures;
pub mod descent;
mod dilemmas;
mod effect;
mod elements;
mod hero;
mod items;
pub mod key;
mod look;
pub mod modifier;
mod places;
mod story;
mod table;
mod trade;
mod trials;

pub use builds::*;
pub use conditions::{Condition, MOST_DOSES, Side, Stance, Wear};
pub use creatures::*;
pub use dilemmas::*;
pub use effect::{Damage, Effect};
pub use elements::Element;
pub use hero::*;
pub use items::*;
pub use key::TextKey;
pub use look::*;
pub use places::*;
pub use story::*;
pub use trade::*;
pub use trials::*;

//! What a hero is made of, and the choices that a game begins with.

mod classes;
mod difficulty;
mod gender;
mod spells;

pub use classes::{Class, STARTING_GOLD, STARTING_KIT, Stats};
pub use difficulty::Difficulty;
pub use gender::Gender;
pub use spells::{HALF_TO_OTHERS, Spell, Teacher};

//! Passages of the story, and the end of a game.

pub mod ending;
pub mod finale;
mod tale;

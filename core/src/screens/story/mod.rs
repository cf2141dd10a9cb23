//! Passages of the story, and the end of a game.

pub mod ending;
pub mod finale;
mod run_summary;
mod tale;

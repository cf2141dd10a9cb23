//! The title screen and its high scores, and the way into a new game.

pub mod creation;
pub mod descent_gate;
pub mod generating;
pub mod ranks;
pub mod scores;
pub mod title;

//! Pieces of the game that several screens draw.

pub mod arms;
mod ground;
pub mod looks;
pub mod panel;
pub mod scenery;
pub mod scroll;

//! What lasts from launch to exit, and the only ways in which a screen can change the game.

pub mod context;
mod languages;
pub mod storage;

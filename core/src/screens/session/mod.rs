//! What lasts from launch to exit, and the only ways in which a screen can change the game.

mod access;
mod autosave;
mod catalogue;
pub mod context;
pub mod hint;
pub mod languages;
mod new_game;
pub mod obituary;
mod rehearsal;
mod settings;
mod storage;
pub mod trial;

//! Plays the real `.g3a` in the simulator, for this crate's tests and for `cargo xtask bench`.
//!
//! No list of keys is kept anywhere. A [`Player`] reads the screen to choose each key, so that the
//! game's menus and balance can change without breaking the tests.

pub mod built;
pub mod figures;
mod player;
pub mod profile;
mod routines;

pub use player::{Player, Snapshot};

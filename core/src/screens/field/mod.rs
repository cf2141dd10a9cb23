//! The map, and what is drawn over it or beside it.

pub mod compass;
pub mod description;
mod ground;
pub mod hints;
pub mod journey;
pub mod look;
pub mod looks;
pub mod map;
pub mod pack;
pub mod panel;
pub mod places;
mod prompts;
pub mod scenery;
mod wayfinding;
pub mod world_map;

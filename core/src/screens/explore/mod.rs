//! The map, and what is opened over it to look about and to travel.

pub mod ask;
pub mod compass;
pub mod description;
pub mod hints;
pub mod journey;
pub mod look;
pub mod map;
pub mod places;
mod prompts;
pub mod world_map;

//! Quests, factions, endings, and all that is said or written in the world.

pub mod dialogue;
mod endings;
mod factions;
pub mod lore;
pub mod rumours;
mod timed_quests;

pub use endings::Ending;
pub use factions::{Faction, Standing};
pub use timed_quests::{Hazard, Stage, TimedQuestKind};

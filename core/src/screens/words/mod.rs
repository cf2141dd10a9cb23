//! The words for events, places and quests, which several screens share.

pub mod epitaph;
pub mod log;
pub mod narration;
pub mod tasks;
mod twists;
pub mod wording;

//! The words for events, places and quests, which several screens share.

mod alarms;
pub mod devices;
pub mod dilemmas;
pub mod epitaph;
mod fight_events;
pub mod log;
pub mod narration;
pub mod tasks;
pub mod wording;

//! The quest log, with its tabs for the factions and the news.

pub mod factions;
pub mod news;
pub mod quest_log;

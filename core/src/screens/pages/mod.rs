//! The pages that the hero can open anywhere.

pub mod arms;
pub mod bestiary;
pub mod crafting;
pub mod factions;
pub mod history;
pub mod journal;
pub mod news;
pub mod quests;
pub mod sheet;
pub mod spellbook;

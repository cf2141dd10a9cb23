//! The hero's own screens: figures, inventory, spells and crafting.

pub mod crafting;
pub mod inventory;
pub mod sheet;
pub mod spellbook;

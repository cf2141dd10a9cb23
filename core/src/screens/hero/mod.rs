//! The hero's own screens: figures, talents and relics, inventory, spells and crafting.

mod build;
pub mod choice;
pub mod crafting;
pub mod found;
pub mod inventory;
pub mod sheet;
pub mod spellbook;

//! The hero: figures, belongings, spells, needs and what they have learnt.

mod arms;
mod build;
mod effects;
mod gear;
mod inventory;
mod items;
mod knowledge;
mod magic;
mod pouch;
mod stats;
mod survival;

pub use arms::{Carry, Offence, SURCHARGE};
pub use build::{Build, Offer, WORN_RELICS};
pub use inventory::{INVENTORY_SLOTS, Inventory, Places, Stack};
pub use items::{Pile, Piles};
pub use knowledge::{Knowledge, Topic, rumours_at};
pub use magic::Magic;
pub use pouch::Pouch;
pub(super) use stats::xp_step;
pub use stats::{FORGE_GAIN, FULL, Hero, MAX_GOLD, MAX_LEVEL, Marks};

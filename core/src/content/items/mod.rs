//! Items: what each does, and where it is made, found or sold.

mod arm_kinds;
mod arms;
mod catalogue;
mod chests;
mod item;
mod missiles;
mod recipes;

pub use arm_kinds::{ArmKind, DRAWN, Family, WRAPPED};
pub use arms::{Arm, Quality};
pub use catalogue::Item;
pub use chests::TREASURES;
pub use item::{ItemInfo, NO_RELIEF, Relief, Usage};
pub use missiles::{ARCHER_CLASS, ARROW, BOW, SHOT_RANGE};
pub use recipes::{RECIPES, Recipe};

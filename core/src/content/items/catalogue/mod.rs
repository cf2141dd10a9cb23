//! The table of items, gathered from a file for each use. `item.rs` explains the fields.

mod armour;
mod fight_items;
mod food;
mod materials;
mod medicine;
mod weapons;

use crate::content::table::{gather, item_table};
use crate::content::{
    Arm, Condition, Damage::Fixed, Effect, Element, ItemInfo, NO_RELIEF, Relief, Usage, art, key,
};

gather! {
    [item_table Item: ItemInfo;]
    [armour fight_items food materials medicine weapons]
}

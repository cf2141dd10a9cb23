//! Relics: three are worn, outside the pack.

mod blessed;
mod cursed;

use super::vocabulary::*;
use crate::content::table::{gather, table};

/// What a relic fetches when it is turned down, or given up for another.
pub const UNWANTED_RELIC_GOLD: u32 = 20;

pub struct RelicInfo {
    pub name: TextKey,
    pub about: TextKey,
    pub is_cursed: bool,
    pub modifiers: Modifiers,
}

gather! { [table Relic: RelicInfo;] [blessed cursed] }

//! Talents: one is chosen at each even level, and kept for good.

mod common;
mod elf;
mod mage;
mod rogue;
mod warrior;

use super::Path;
use super::vocabulary::*;
use crate::content::table::{gather, table};

pub struct TalentInfo {
    pub name: TextKey,
    pub about: TextKey,
    pub path: Path,
    pub modifiers: Modifiers,
}

gather! { [table Talent: TalentInfo;] [warrior mage elf rogue common] }

//! Talents: one is chosen at each even level, and kept for good.

mod common;
mod elf;
mod mage;
mod rogue;
mod warrior;

use super::Path;
use super::vocabulary::*;
use crate::content::Class;
use crate::content::table::{gather, table};

pub struct TalentInfo {
    pub name: TextKey,
    pub about: TextKey,
    pub path: Path,
    pub modifiers: Modifiers,
}

gather! { [table Talent: TalentInfo;] [warrior mage elf rogue common] }

impl Talent {
    /// How many are open to each class. Every step asks, so it is counted in advance.
    pub const OPEN: [u8; Class::ALL.len()] = {
        let (mut counts, mut pair) = ([0; Class::ALL.len()], 0);
        while pair < Self::ALL.len() * counts.len() {
            let (talent, class) = (Self::ALL[pair / counts.len()], pair % counts.len());
            counts[class] += talent.info().path.is_open_to(Class::ALL[class]) as u8;
            pair += 1;
        }
        counts
    };
}

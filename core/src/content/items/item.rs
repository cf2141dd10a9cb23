//! What describes an item, and what it can be for. The items themselves are in `catalogue/`.

use crate::content::art::ArtId;
use crate::content::vaults::VAULTS;
use crate::content::warband::Bout;
use crate::content::{Arm, Effect, Element, Item, TextKey};

/// What food, drink or medicine gives back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relief {
    pub hp: u16,
    pub mp: u16,
    pub energy: u16,
    pub hydration: u16,
}

pub const NO_RELIEF: Relief = Relief { hp: 0, mp: 0, energy: 0, hydration: 0 };

/// What an item is for. `magic` adds to the damage of spells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    Restore(Relief),
    /// It is of use only in a fight. A cure does not take the turn.
    InFight(Effect),
    Material,
    Weapon {
        attack: u16,
        magic: u16,
    },
    /// It takes a third off the blows of the element that it `resists`, and keeps off its condition.
    Armour {
        defence: u16,
        magic: u16,
        resists: Option<Element>,
    },
    /// It stops this percent of each blow.
    Shield {
        block: u16,
    },
}

#[derive(Clone, Copy)]
pub struct ItemInfo {
    pub name: TextKey,
    pub about: TextKey,
    pub art: ArtId,
    /// What a merchant asks for it, in gold.
    pub price: u16,
    pub usage: Usage,
}

impl Item {
    pub fn arm(self) -> Option<Arm> {
        if let Self::Arm(arm) = self { Some(arm) } else { None }
    }

    /// It can be worn.
    pub fn is_gear(self) -> bool {
        matches!(
            self.info().usage,
            Usage::Weapon { .. } | Usage::Armour { .. } | Usage::Shield { .. }
        )
    }

    /// The prize of a trial, or a treasure that nobody sells or makes.
    pub fn is_unique(self) -> bool {
        matches!(self, Self::StarBlade | Self::StarMail)
            || VAULTS.iter().any(|vault| vault.prize == self)
            || Bout::ALL.iter().any(|bout| bout.info().prize == Some(self))
    }

    /// It leaves no hand for a shield.
    pub fn is_two_handed(self) -> bool {
        self.arm().is_some_and(|arm| arm.kind().info().is_two_handed)
    }

    /// What a merchant pays for it.
    pub fn resale_price(self) -> u16 {
        (self.info().price / 3).max(1)
    }
}

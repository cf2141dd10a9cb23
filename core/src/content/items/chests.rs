//! What chests hold.

use crate::content::Item::{self, *};

/// What a chest may hold, on floors whose level is in a range.
pub struct Treasure {
    pub levels: core::ops::RangeInclusive<u8>,
    pub plain: &'static [Item],
    pub rich: &'static [Item],
}

pub const TREASURES: &[Treasure] = &[
    Treasure {
        levels: 0..=4,
        plain: &[Potion, Potion, Bread, Water, Ether, SmokeBomb, Antidote],
        rich: &[ShortSword, OakStaff, LeatherArmour, GreatPotion, FireBomb, FeatherCape],
    },
    Treasure {
        levels: 5..=8,
        plain: &[Potion, Potion, Roast, HerbalTea, Ether, FireBomb, FlashPowder],
        rich: &[FangBlade, LongSword, SilkRobe, BoneMail, ChainMail, MightDraught, AmberWand],
    },
    Treasure {
        levels: 9..=11,
        plain: &[Potion, HerbalTea, Stew, Ether, StoneDraught, MightDraught, VigilCandle],
        rich: &[VenomKris, WarAxe, CrystalStaff, ScaleArmour, Elixir, Shroud],
    },
    Treasure {
        levels: 12..=u8::MAX,
        plain: &[Potion, HerbalTea, Stew, Roast, Ether, GreatPotion, HolyWater],
        rich: &[StarBlade, StarMail, PlateArmour, Elixir],
    },
];

//! What can be crafted, and what chests hold.

use super::Item::{self, *};

pub struct Recipe {
    pub makes: Item,
    /// At most three.
    pub needs: &'static [(Item, u8)],
}

pub const RECIPES: &[Recipe] = &[
    Recipe { makes: Roast, needs: &[(Meat, 1), (Wood, 1)] },
    Recipe { makes: GrilledFish, needs: &[(Fish, 1), (Wood, 1)] },
    Recipe { makes: Stew, needs: &[(Meat, 1), (Herb, 1), (Water, 1)] },
    Recipe { makes: Bandage, needs: &[(Hide, 1)] },
    Recipe { makes: Potion, needs: &[(Herb, 1), (Water, 1)] },
    Recipe { makes: GreatPotion, needs: &[(Potion, 2), (Crystal, 2)] },
    Recipe { makes: Ether, needs: &[(Berries, 2), (Herb, 1)] },
    Recipe { makes: Elixir, needs: &[(GreatPotion, 2), (Herb, 1)] },
    Recipe { makes: MightDraught, needs: &[(Fang, 2), (Water, 1)] },
    Recipe { makes: StoneDraught, needs: &[(Bone, 2), (Water, 1)] },
    Recipe { makes: FireBomb, needs: &[(IronOre, 1), (Wood, 1)] },
    Recipe { makes: SmokeBomb, needs: &[(Herb, 1), (Wood, 1)] },
    Recipe { makes: Club, needs: &[(Wood, 3)] },
    Recipe { makes: BoneSpear, needs: &[(Bone, 2), (Wood, 1)] },
    Recipe { makes: HuntingBow, needs: &[(Wood, 3), (Silk, 2)] },
    Recipe { makes: FangBlade, needs: &[(Fang, 3), (IronOre, 1)] },
    Recipe { makes: VenomKris, needs: &[(Venom, 3), (IronOre, 3)] },
    Recipe { makes: CrystalStaff, needs: &[(Crystal, 3), (Wood, 2)] },
    Recipe { makes: LeatherArmour, needs: &[(Hide, 3)] },
    Recipe { makes: SilkRobe, needs: &[(Silk, 4)] },
    Recipe { makes: BoneMail, needs: &[(Bone, 4), (Hide, 2)] },
    Recipe { makes: ScaleArmour, needs: &[(Scale, 3), (Hide, 2)] },
];

/// What a chest may hold, on floors whose level is in a range.
pub struct Treasure {
    pub levels: core::ops::RangeInclusive<u8>,
    pub plain: &'static [Item],
    pub rich: &'static [Item],
}

pub const TREASURES: &[Treasure] = &[
    Treasure {
        levels: 0..=4,
        plain: &[Potion, Potion, Bread, Water, Ether, SmokeBomb],
        rich: &[ShortSword, OakStaff, LeatherArmour, GreatPotion, FireBomb],
    },
    Treasure {
        levels: 5..=8,
        plain: &[Potion, Potion, Roast, HerbalTea, Ether, FireBomb],
        rich: &[FangBlade, LongSword, SilkRobe, BoneMail, ChainMail, MightDraught],
    },
    Treasure {
        levels: 9..=11,
        plain: &[Potion, HerbalTea, Stew, Ether, StoneDraught, MightDraught],
        rich: &[VenomKris, WarAxe, CrystalStaff, ScaleArmour, Elixir],
    },
    Treasure {
        levels: 12..=u8::MAX,
        plain: &[Potion, HerbalTea, Stew, Roast, Ether, GreatPotion],
        rich: &[StarBlade, StarMail, PlateArmour, Elixir],
    },
];

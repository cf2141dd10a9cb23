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
    Recipe { makes: Ether, needs: &[(Berries, 2), (Herb, 2)] },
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
    Recipe { makes: Jerky, needs: &[(Meat, 2), (Salt, 1)] },
    Recipe { makes: HoneyCake, needs: &[(Bread, 1), (Honey, 1)] },
    Recipe { makes: Soup, needs: &[(Mushroom, 2), (Water, 1)] },
    Recipe { makes: SpicedRoast, needs: &[(Meat, 2), (Spice, 1)] },
    Recipe { makes: Antidote, needs: &[(Herb, 1), (Berries, 1)] },
    Recipe { makes: GreatEther, needs: &[(Ether, 2), (Glowdust, 1)] },
    Recipe { makes: TrollBalm, needs: &[(Resin, 1), (Herb, 2)] },
    Recipe { makes: VigilCandle, needs: &[(Beeswax, 1), (Herb, 1)] },
    Recipe { makes: WarHorn, needs: &[(Horn, 2), (Hide, 1)] },
    Recipe { makes: PoisonDart, needs: &[(Quill, 1), (Venom, 1)] },
    Recipe { makes: Pitch, needs: &[(Resin, 1), (Coal, 1)] },
    Recipe { makes: FlashPowder, needs: &[(Glowdust, 1)] },
    Recipe { makes: Acid, needs: &[(Venom, 1), (Berries, 1)] },
    Recipe { makes: FrostBomb, needs: &[(Rime, 1), (Water, 1)] },
    Recipe { makes: StormJar, needs: &[(Thunderstone, 1), (IronOre, 1)] },
    Recipe { makes: ThornPod, needs: &[(Quill, 2), (Wood, 1)] },
    Recipe { makes: HolyWater, needs: &[(Incense, 1), (Water, 1)] },
    Recipe { makes: NightVial, needs: &[(GraveDust, 1), (Water, 1)] },
    Recipe { makes: Caltrops, needs: &[(Quill, 1), (Bone, 1)] },
    Recipe { makes: AmberWand, needs: &[(Amber, 2), (Wood, 1)] },
    Recipe { makes: VoidEdge, needs: &[(VoidGlass, 3), (SilverIngot, 1)] },
    Recipe { makes: StarSceptre, needs: &[(StarIron, 2), (Crystal, 2)] },
    Recipe { makes: FurCloak, needs: &[(Pelt, 2), (Hide, 1)] },
    Recipe { makes: ChitinMail, needs: &[(Chitin, 3), (Hide, 1)] },
    Recipe { makes: FeatherCape, needs: &[(Feather, 3), (Silk, 1)] },
    Recipe { makes: EmberCoat, needs: &[(Ember, 2), (Hide, 2)] },
    Recipe { makes: Shroud, needs: &[(GraveDust, 3), (Silk, 3)] },
    Recipe { makes: MirrorMail, needs: &[(SilverIngot, 3), (Pearl, 1)] },
    Recipe { makes: SageRobe, needs: &[(Ink, 2), (Dye, 2), (Silk, 4)] },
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

//! Items, and the first half of their table.

use super::art::{self, ArtId};
use super::item_table::item_table;
use super::key::{self, TextKey};
use super::rare_items::with_rare_items;
use super::{Arm, Condition, Element};

/// What food, drink or medicine gives back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relief {
    pub hp: u16,
    pub mp: u16,
    pub energy: u16,
    pub hydration: u16,
}

pub const NO_RELIEF: Relief = Relief { hp: 0, mp: 0, energy: 0, hydration: 0 };

/// What an item does that is only of use in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// More attack until the fight ends.
    Might(u16),
    /// More defence until the fight ends.
    Ward(u16),
    /// Damage that ignores defence.
    Blast(u16),
    /// Running away, without fail.
    Escape,
    /// Damage of an element, which ignores defence.
    Burst(Element, u16),
    /// A harmful condition for the enemy, or a helpful one for the hero.
    Cast(Condition),
    /// Ends the hero's harmful conditions, without taking the turn.
    Cure,
}

/// What an item is for. `magic` adds to the damage of spells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    Restore(Relief),
    Tactic(Tactic),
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

with_rare_items! {
    Item: ItemInfo;

    Potion {
        name: key::ITEM_POTION, about: key::ABOUT_ITEM_POTION,
        art: art::ITEM_POTION, price: 10,
        usage: Usage::Restore(Relief { hp: 25, ..NO_RELIEF }),
    }
    GreatPotion {
        name: key::ITEM_GREAT_POTION, about: key::ABOUT_ITEM_GREAT_POTION,
        art: art::ITEM_GREAT_POTION, price: 100,
        usage: Usage::Restore(Relief { hp: 70, ..NO_RELIEF }),
    }
    Ether {
        name: key::ITEM_ETHER, about: key::ABOUT_ITEM_ETHER,
        art: art::ITEM_ETHER, price: 30,
        usage: Usage::Restore(Relief { mp: 12, ..NO_RELIEF }),
    }
    Elixir {
        name: key::ITEM_ELIXIR, about: key::ABOUT_ITEM_ELIXIR,
        art: art::ITEM_ELIXIR, price: 240,
        usage: Usage::Restore(Relief { hp: 250, mp: 99, ..NO_RELIEF }),
    }
    HerbalTea {
        name: key::ITEM_HERBAL_TEA, about: key::ABOUT_ITEM_HERBAL_TEA,
        art: art::ITEM_HERBAL_TEA, price: 14,
        usage: Usage::Restore(Relief { hp: 20, mp: 10, hydration: 40, ..NO_RELIEF }),
    }
    Bandage {
        name: key::ITEM_BANDAGE, about: key::ABOUT_ITEM_BANDAGE,
        art: art::ITEM_BANDAGE, price: 6,
        usage: Usage::Restore(Relief { hp: 18, ..NO_RELIEF }),
    }
    MightDraught {
        name: key::ITEM_MIGHT_DRAUGHT, about: key::ABOUT_ITEM_MIGHT_DRAUGHT,
        art: art::ITEM_MIGHT_DRAUGHT, price: 30,
        usage: Usage::Tactic(Tactic::Might(8)),
    }
    StoneDraught {
        name: key::ITEM_STONE_DRAUGHT, about: key::ABOUT_ITEM_STONE_DRAUGHT,
        art: art::ITEM_STONE_DRAUGHT, price: 30,
        usage: Usage::Tactic(Tactic::Ward(4)),
    }
    FireBomb {
        name: key::ITEM_FIRE_BOMB, about: key::ABOUT_ITEM_FIRE_BOMB,
        art: art::ITEM_FIRE_BOMB, price: 28,
        usage: Usage::Tactic(Tactic::Burst(Element::Fire, 45)),
    }
    SmokeBomb {
        name: key::ITEM_SMOKE_BOMB, about: key::ABOUT_ITEM_SMOKE_BOMB,
        art: art::ITEM_SMOKE_BOMB, price: 12,
        usage: Usage::Tactic(Tactic::Escape),
    }
    Bread {
        name: key::ITEM_BREAD, about: key::ABOUT_ITEM_BREAD,
        art: art::ITEM_BREAD, price: 4,
        usage: Usage::Restore(Relief { energy: 40, ..NO_RELIEF }),
    }
    Meat {
        name: key::ITEM_MEAT, about: key::ABOUT_ITEM_MEAT,
        art: art::ITEM_MEAT, price: 4,
        usage: Usage::Restore(Relief { energy: 25, ..NO_RELIEF }),
    }
    Roast {
        name: key::ITEM_ROAST, about: key::ABOUT_ITEM_ROAST,
        art: art::ITEM_ROAST, price: 9,
        usage: Usage::Restore(Relief { hp: 15, energy: 70, ..NO_RELIEF }),
    }
    Fish {
        name: key::ITEM_FISH, about: key::ABOUT_ITEM_FISH,
        art: art::ITEM_FISH, price: 3,
        usage: Usage::Restore(Relief { energy: 20, ..NO_RELIEF }),
    }
    GrilledFish {
        name: key::ITEM_GRILLED_FISH, about: key::ABOUT_ITEM_GRILLED_FISH,
        art: art::ITEM_GRILLED_FISH, price: 8,
        usage: Usage::Restore(Relief { hp: 10, energy: 55, ..NO_RELIEF }),
    }
    Stew {
        name: key::ITEM_STEW, about: key::ABOUT_ITEM_STEW,
        art: art::ITEM_STEW, price: 14,
        usage: Usage::Restore(Relief { hp: 30, energy: 80, hydration: 40, ..NO_RELIEF }),
    }
    Berries {
        name: key::ITEM_BERRIES, about: key::ABOUT_ITEM_BERRIES,
        art: art::ITEM_BERRIES, price: 2,
        usage: Usage::Restore(Relief { energy: 15, hydration: 15, ..NO_RELIEF }),
    }
    Water {
        name: key::ITEM_WATER, about: key::ABOUT_ITEM_WATER,
        art: art::ITEM_WATER, price: 2,
        usage: Usage::Restore(Relief { hydration: 50, ..NO_RELIEF }),
    }
    Herb {
        name: key::ITEM_HERB, about: key::ABOUT_ITEM_HERB,
        art: art::ITEM_HERB, price: 4, usage: Usage::Material,
    }
    Wood {
        name: key::ITEM_WOOD, about: key::ABOUT_ITEM_WOOD,
        art: art::ITEM_WOOD, price: 2, usage: Usage::Material,
    }
    Hide {
        name: key::ITEM_HIDE, about: key::ABOUT_ITEM_HIDE,
        art: art::ITEM_HIDE, price: 8, usage: Usage::Material,
    }
    IronOre {
        name: key::ITEM_IRON_ORE, about: key::ABOUT_ITEM_IRON_ORE,
        art: art::ITEM_IRON_ORE, price: 12, usage: Usage::Material,
    }
    Bone {
        name: key::ITEM_BONE, about: key::ABOUT_ITEM_BONE,
        art: art::ITEM_BONE, price: 4, usage: Usage::Material,
    }
    Silk {
        name: key::ITEM_SILK, about: key::ABOUT_ITEM_SILK,
        art: art::ITEM_SILK, price: 10, usage: Usage::Material,
    }
    Venom {
        name: key::ITEM_VENOM, about: key::ABOUT_ITEM_VENOM,
        art: art::ITEM_VENOM, price: 12, usage: Usage::Material,
    }
    Fang {
        name: key::ITEM_FANG, about: key::ABOUT_ITEM_FANG,
        art: art::ITEM_FANG, price: 8, usage: Usage::Material,
    }
    Scale {
        name: key::ITEM_SCALE, about: key::ABOUT_ITEM_SCALE,
        art: art::ITEM_SCALE, price: 24, usage: Usage::Material,
    }
    Crystal {
        name: key::ITEM_CRYSTAL, about: key::ABOUT_ITEM_CRYSTAL,
        art: art::ITEM_CRYSTAL, price: 30, usage: Usage::Material,
    }
    Dagger {
        name: key::ITEM_DAGGER, about: key::ABOUT_ITEM_DAGGER,
        art: art::ITEM_DAGGER, price: 14,
        usage: Usage::Weapon { attack: 1, magic: 0 },
    }
    Club {
        name: key::ITEM_CLUB, about: key::ABOUT_ITEM_CLUB,
        art: art::ITEM_CLUB, price: 10,
        usage: Usage::Weapon { attack: 1, magic: 0 },
    }
    BoneSpear {
        name: key::ITEM_BONE_SPEAR, about: key::ABOUT_ITEM_BONE_SPEAR,
        art: art::ITEM_BONE_SPEAR, price: 30,
        usage: Usage::Weapon { attack: 2, magic: 0 },
    }
    ShortSword {
        name: key::ITEM_SHORT_SWORD, about: key::ABOUT_ITEM_SHORT_SWORD,
        art: art::ITEM_SHORT_SWORD, price: 50,
        usage: Usage::Weapon { attack: 3, magic: 0 },
    }
    HuntingBow {
        name: key::ITEM_HUNTING_BOW, about: key::ABOUT_ITEM_HUNTING_BOW,
        art: art::ITEM_HUNTING_BOW, price: 50,
        usage: Usage::Weapon { attack: 3, magic: 1 },
    }
    OakStaff {
        name: key::ITEM_OAK_STAFF, about: key::ABOUT_ITEM_OAK_STAFF,
        art: art::ITEM_OAK_STAFF, price: 40,
        usage: Usage::Weapon { attack: 1, magic: 4 },
    }
    FangBlade {
        name: key::ITEM_FANG_BLADE, about: key::ABOUT_ITEM_FANG_BLADE,
        art: art::ITEM_FANG_BLADE, price: 90,
        usage: Usage::Weapon { attack: 4, magic: 0 },
    }
    LongSword {
        name: key::ITEM_LONG_SWORD, about: key::ABOUT_ITEM_LONG_SWORD,
        art: art::ITEM_LONG_SWORD, price: 160,
        usage: Usage::Weapon { attack: 5, magic: 0 },
    }
    VenomKris {
        name: key::ITEM_VENOM_KRIS, about: key::ABOUT_ITEM_VENOM_KRIS,
        art: art::ITEM_VENOM_KRIS, price: 200,
        usage: Usage::Weapon { attack: 6, magic: 3 },
    }
    WarAxe {
        name: key::ITEM_WAR_AXE, about: key::ABOUT_ITEM_WAR_AXE,
        art: art::ITEM_WAR_AXE, price: 300,
        usage: Usage::Weapon { attack: 7, magic: 0 },
    }
    CrystalStaff {
        name: key::ITEM_CRYSTAL_STAFF, about: key::ABOUT_ITEM_CRYSTAL_STAFF,
        art: art::ITEM_CRYSTAL_STAFF, price: 260,
        usage: Usage::Weapon { attack: 4, magic: 10 },
    }
    StarBlade {
        name: key::ITEM_STAR_BLADE, about: key::ABOUT_ITEM_STAR_BLADE,
        art: art::ITEM_STAR_BLADE, price: 700,
        usage: Usage::Weapon { attack: 10, magic: 8 },
    }
    PaddedCoat {
        name: key::ITEM_PADDED_COAT, about: key::ABOUT_ITEM_PADDED_COAT,
        art: art::ITEM_PADDED_COAT, price: 24,
        usage: Usage::Armour { defence: 1, magic: 0, resists: None },
    }
    LeatherArmour {
        name: key::ITEM_LEATHER_ARMOUR, about: key::ABOUT_ITEM_LEATHER_ARMOUR,
        art: art::ITEM_LEATHER_ARMOUR, price: 60,
        usage: Usage::Armour { defence: 2, magic: 0, resists: None },
    }
    SilkRobe {
        name: key::ITEM_SILK_ROBE, about: key::ABOUT_ITEM_SILK_ROBE,
        art: art::ITEM_SILK_ROBE, price: 80,
        usage: Usage::Armour { defence: 2, magic: 4, resists: None },
    }
    BoneMail {
        name: key::ITEM_BONE_MAIL, about: key::ABOUT_ITEM_BONE_MAIL,
        art: art::ITEM_BONE_MAIL, price: 110,
        usage: Usage::Armour { defence: 3, magic: 0, resists: None },
    }
    ChainMail {
        name: key::ITEM_CHAIN_MAIL, about: key::ABOUT_ITEM_CHAIN_MAIL,
        art: art::ITEM_CHAIN_MAIL, price: 200,
        usage: Usage::Armour { defence: 4, magic: 0, resists: None },
    }
    ScaleArmour {
        name: key::ITEM_SCALE_ARMOUR, about: key::ABOUT_ITEM_SCALE_ARMOUR,
        art: art::ITEM_SCALE_ARMOUR, price: 320,
        usage: Usage::Armour { defence: 5, magic: 2, resists: Some(Element::Fire) },
    }
    PlateArmour {
        name: key::ITEM_PLATE_ARMOUR, about: key::ABOUT_ITEM_PLATE_ARMOUR,
        art: art::ITEM_PLATE_ARMOUR, price: 480,
        usage: Usage::Armour { defence: 6, magic: 0, resists: None },
    }
    StarMail {
        name: key::ITEM_STAR_MAIL, about: key::ABOUT_ITEM_STAR_MAIL,
        art: art::ITEM_STAR_MAIL, price: 800,
        usage: Usage::Armour { defence: 7, magic: 4, resists: Some(Element::Shadow) },
    }
}

impl Item {
    pub fn arm(self) -> Option<Arm> {
        if let Self::Arm(arm) = self { Some(arm) } else { None }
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

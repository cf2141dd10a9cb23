//! The table of items. Saves hold a row's number, so new rows go at the end.

use crate::content::items::ItemInfo;
use crate::content::table::item_table;
use crate::content::{Arm, Condition, Element, NO_RELIEF, Relief, Tactic, Usage, art, key};

item_table! {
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
    Honey {
        name: key::ITEM_HONEY, about: key::ABOUT_ITEM_HONEY,
        art: art::ITEM_HONEY, price: 6,
        usage: Usage::Restore(Relief { hp: 8, mp: 4, energy: 20, ..NO_RELIEF }),
    }
    Mushroom {
        name: key::ITEM_MUSHROOM, about: key::ABOUT_ITEM_MUSHROOM,
        art: art::ITEM_MUSHROOM, price: 4,
        usage: Usage::Restore(Relief { mp: 5, energy: 10, ..NO_RELIEF }),
    }
    Dates {
        name: key::ITEM_DATES, about: key::ABOUT_ITEM_DATES,
        art: art::ITEM_DATES, price: 4,
        usage: Usage::Restore(Relief { energy: 35, hydration: 5, ..NO_RELIEF }),
    }
    Cheese {
        name: key::ITEM_CHEESE, about: key::ABOUT_ITEM_CHEESE,
        art: art::ITEM_CHEESE, price: 7,
        usage: Usage::Restore(Relief { hp: 5, energy: 60, ..NO_RELIEF }),
    }
    Cider {
        name: key::ITEM_CIDER, about: key::ABOUT_ITEM_CIDER,
        art: art::ITEM_CIDER, price: 5,
        usage: Usage::Restore(Relief { energy: 15, hydration: 55, ..NO_RELIEF }),
    }
    Jerky {
        name: key::ITEM_JERKY, about: key::ABOUT_ITEM_JERKY,
        art: art::ITEM_JERKY, price: 10, usage: Usage::Restore(Relief { energy: 100, ..NO_RELIEF }),
    }
    HoneyCake {
        name: key::ITEM_HONEY_CAKE, about: key::ABOUT_ITEM_HONEY_CAKE,
        art: art::ITEM_HONEY_CAKE, price: 14,
        usage: Usage::Restore(Relief { hp: 20, mp: 10, energy: 60, ..NO_RELIEF }),
    }
    Soup {
        name: key::ITEM_SOUP, about: key::ABOUT_ITEM_SOUP,
        art: art::ITEM_SOUP, price: 12,
        usage: Usage::Restore(Relief { mp: 18, energy: 40, hydration: 50, ..NO_RELIEF }),
    }
    SpicedRoast {
        name: key::ITEM_SPICED_ROAST, about: key::ABOUT_ITEM_SPICED_ROAST,
        art: art::ITEM_SPICED_ROAST, price: 36,
        usage: Usage::Restore(Relief { hp: 60, energy: 100, ..NO_RELIEF }),
    }
    Antidote {
        name: key::ITEM_ANTIDOTE, about: key::ABOUT_ITEM_ANTIDOTE,
        art: art::ITEM_ANTIDOTE, price: 8, usage: Usage::Tactic(Tactic::Cure),
    }
    GreatEther {
        name: key::ITEM_GREAT_ETHER, about: key::ABOUT_ITEM_GREAT_ETHER,
        art: art::ITEM_GREAT_ETHER, price: 50,
        usage: Usage::Restore(Relief { mp: 60, ..NO_RELIEF }),
    }
    TrollBalm {
        name: key::ITEM_TROLL_BALM, about: key::ABOUT_ITEM_TROLL_BALM,
        art: art::ITEM_TROLL_BALM, price: 22,
        usage: Usage::Tactic(Tactic::Cast(Condition::Regrowth)),
    }
    VigilCandle {
        name: key::ITEM_VIGIL_CANDLE, about: key::ABOUT_ITEM_VIGIL_CANDLE,
        art: art::ITEM_VIGIL_CANDLE, price: 26, usage: Usage::Tactic(Tactic::Cast(Condition::Ward)),
    }
    WarHorn {
        name: key::ITEM_WAR_HORN, about: key::ABOUT_ITEM_WAR_HORN,
        art: art::ITEM_WAR_HORN, price: 70, usage: Usage::Tactic(Tactic::Might(14)),
    }
    PoisonDart {
        name: key::ITEM_POISON_DART, about: key::ABOUT_ITEM_POISON_DART,
        art: art::ITEM_POISON_DART, price: 18,
        usage: Usage::Tactic(Tactic::Cast(Condition::Poison)),
    }
    Pitch {
        name: key::ITEM_PITCH, about: key::ABOUT_ITEM_PITCH,
        art: art::ITEM_PITCH, price: 18, usage: Usage::Tactic(Tactic::Cast(Condition::Burn)),
    }
    FlashPowder {
        name: key::ITEM_FLASH_POWDER, about: key::ABOUT_ITEM_FLASH_POWDER,
        art: art::ITEM_FLASH_POWDER, price: 20, usage: Usage::Tactic(Tactic::Cast(Condition::Stun)),
    }
    Acid {
        name: key::ITEM_ACID, about: key::ABOUT_ITEM_ACID,
        art: art::ITEM_ACID, price: 20, usage: Usage::Tactic(Tactic::Cast(Condition::Breach)),
    }
    FrostBomb {
        name: key::ITEM_FROST_BOMB, about: key::ABOUT_ITEM_FROST_BOMB,
        art: art::ITEM_FROST_BOMB, price: 34,
        usage: Usage::Tactic(Tactic::Burst(Element::Frost, 50)),
    }
    StormJar {
        name: key::ITEM_STORM_JAR, about: key::ABOUT_ITEM_STORM_JAR,
        art: art::ITEM_STORM_JAR, price: 34,
        usage: Usage::Tactic(Tactic::Burst(Element::Storm, 50)),
    }
    ThornPod {
        name: key::ITEM_THORN_POD, about: key::ABOUT_ITEM_THORN_POD,
        art: art::ITEM_THORN_POD, price: 24,
        usage: Usage::Tactic(Tactic::Burst(Element::Nature, 40)),
    }
    HolyWater {
        name: key::ITEM_HOLY_WATER, about: key::ABOUT_ITEM_HOLY_WATER,
        art: art::ITEM_HOLY_WATER, price: 44,
        usage: Usage::Tactic(Tactic::Burst(Element::Light, 60)),
    }
    NightVial {
        name: key::ITEM_NIGHT_VIAL, about: key::ABOUT_ITEM_NIGHT_VIAL,
        art: art::ITEM_NIGHT_VIAL, price: 44,
        usage: Usage::Tactic(Tactic::Burst(Element::Shadow, 60)),
    }
    Caltrops {
        name: key::ITEM_CALTROPS, about: key::ABOUT_ITEM_CALTROPS,
        art: art::ITEM_CALTROPS, price: 16, usage: Usage::Tactic(Tactic::Blast(25)),
    }
    Feather {
        name: key::ITEM_FEATHER, about: key::ABOUT_ITEM_FEATHER,
        art: art::ITEM_FEATHER, price: 6, usage: Usage::Material,
    }
    Horn {
        name: key::ITEM_HORN, about: key::ABOUT_ITEM_HORN,
        art: art::ITEM_HORN, price: 16, usage: Usage::Material,
    }
    Chitin {
        name: key::ITEM_CHITIN, about: key::ABOUT_ITEM_CHITIN,
        art: art::ITEM_CHITIN, price: 12, usage: Usage::Material,
    }
    Ember {
        name: key::ITEM_EMBER, about: key::ABOUT_ITEM_EMBER,
        art: art::ITEM_EMBER, price: 16, usage: Usage::Material,
    }
    Rime {
        name: key::ITEM_RIME, about: key::ABOUT_ITEM_RIME,
        art: art::ITEM_RIME, price: 16, usage: Usage::Material,
    }
    Thunderstone {
        name: key::ITEM_THUNDERSTONE, about: key::ABOUT_ITEM_THUNDERSTONE,
        art: art::ITEM_THUNDERSTONE, price: 16, usage: Usage::Material,
    }
    Glowdust {
        name: key::ITEM_GLOWDUST, about: key::ABOUT_ITEM_GLOWDUST,
        art: art::ITEM_GLOWDUST, price: 14, usage: Usage::Material,
    }
    GraveDust {
        name: key::ITEM_GRAVE_DUST, about: key::ABOUT_ITEM_GRAVE_DUST,
        art: art::ITEM_GRAVE_DUST, price: 18, usage: Usage::Material,
    }
    Pelt {
        name: key::ITEM_PELT, about: key::ABOUT_ITEM_PELT,
        art: art::ITEM_PELT, price: 24, usage: Usage::Material,
    }
    Resin {
        name: key::ITEM_RESIN, about: key::ABOUT_ITEM_RESIN,
        art: art::ITEM_RESIN, price: 8, usage: Usage::Material,
    }
    Quill {
        name: key::ITEM_QUILL, about: key::ABOUT_ITEM_QUILL,
        art: art::ITEM_QUILL, price: 4, usage: Usage::Material,
    }
    Ink {
        name: key::ITEM_INK, about: key::ABOUT_ITEM_INK,
        art: art::ITEM_INK, price: 30, usage: Usage::Material,
    }
    StarIron {
        name: key::ITEM_STAR_IRON, about: key::ABOUT_ITEM_STAR_IRON,
        art: art::ITEM_STAR_IRON, price: 120, usage: Usage::Material,
    }
    VoidGlass {
        name: key::ITEM_VOID_GLASS, about: key::ABOUT_ITEM_VOID_GLASS,
        art: art::ITEM_VOID_GLASS, price: 90, usage: Usage::Material,
    }
    // Trade goods: three each from mining camps, forest hamlets and trading posts.
    Coal {
        name: key::ITEM_COAL, about: key::ABOUT_ITEM_COAL,
        art: art::ITEM_COAL, price: 12, usage: Usage::Material,
    }
    SilverIngot {
        name: key::ITEM_SILVER_INGOT, about: key::ABOUT_ITEM_SILVER_INGOT,
        art: art::ITEM_SILVER_INGOT, price: 60, usage: Usage::Material,
    }
    Salt {
        name: key::ITEM_SALT, about: key::ABOUT_ITEM_SALT,
        art: art::ITEM_SALT, price: 16, usage: Usage::Material,
    }
    Amber {
        name: key::ITEM_AMBER, about: key::ABOUT_ITEM_AMBER,
        art: art::ITEM_AMBER, price: 50, usage: Usage::Material,
    }
    Beeswax {
        name: key::ITEM_BEESWAX, about: key::ABOUT_ITEM_BEESWAX,
        art: art::ITEM_BEESWAX, price: 16, usage: Usage::Material,
    }
    Dye {
        name: key::ITEM_DYE, about: key::ABOUT_ITEM_DYE,
        art: art::ITEM_DYE, price: 30, usage: Usage::Material,
    }
    Spice {
        name: key::ITEM_SPICE, about: key::ABOUT_ITEM_SPICE,
        art: art::ITEM_SPICE, price: 30, usage: Usage::Material,
    }
    Incense {
        name: key::ITEM_INCENSE, about: key::ABOUT_ITEM_INCENSE,
        art: art::ITEM_INCENSE, price: 40, usage: Usage::Material,
    }
    Pearl {
        name: key::ITEM_PEARL, about: key::ABOUT_ITEM_PEARL,
        art: art::ITEM_PEARL, price: 70, usage: Usage::Material,
    }
    AmberWand {
        name: key::ITEM_AMBER_WAND, about: key::ABOUT_ITEM_AMBER_WAND,
        art: art::ITEM_AMBER_WAND, price: 130, usage: Usage::Weapon { attack: 0, magic: 8 },
    }
    VoidEdge {
        name: key::ITEM_VOID_EDGE, about: key::ABOUT_ITEM_VOID_EDGE,
        art: art::ITEM_VOID_EDGE, price: 760, usage: Usage::Weapon { attack: 12, magic: 0 },
    }
    StarSceptre {
        name: key::ITEM_STAR_SCEPTRE, about: key::ABOUT_ITEM_STAR_SCEPTRE,
        art: art::ITEM_STAR_SCEPTRE, price: 760, usage: Usage::Weapon { attack: 4, magic: 17 },
    }
    FurCloak {
        name: key::ITEM_FUR_CLOAK, about: key::ABOUT_ITEM_FUR_CLOAK,
        art: art::ITEM_FUR_CLOAK, price: 130,
        usage: Usage::Armour { defence: 3, magic: 0, resists: Some(Element::Frost) },
    }
    ChitinMail {
        name: key::ITEM_CHITIN_MAIL, about: key::ABOUT_ITEM_CHITIN_MAIL,
        art: art::ITEM_CHITIN_MAIL, price: 120,
        usage: Usage::Armour { defence: 2, magic: 0, resists: Some(Element::Nature) },
    }
    FeatherCape {
        name: key::ITEM_FEATHER_CAPE, about: key::ABOUT_ITEM_FEATHER_CAPE,
        art: art::ITEM_FEATHER_CAPE, price: 90,
        usage: Usage::Armour { defence: 1, magic: 3, resists: Some(Element::Storm) },
    }
    EmberCoat {
        name: key::ITEM_EMBER_COAT, about: key::ABOUT_ITEM_EMBER_COAT,
        art: art::ITEM_EMBER_COAT, price: 140,
        usage: Usage::Armour { defence: 3, magic: 0, resists: Some(Element::Fire) },
    }
    Shroud {
        name: key::ITEM_SHROUD, about: key::ABOUT_ITEM_SHROUD,
        art: art::ITEM_SHROUD, price: 240,
        usage: Usage::Armour { defence: 3, magic: 5, resists: Some(Element::Shadow) },
    }
    MirrorMail {
        name: key::ITEM_MIRROR_MAIL, about: key::ABOUT_ITEM_MIRROR_MAIL,
        art: art::ITEM_MIRROR_MAIL, price: 380,
        usage: Usage::Armour { defence: 5, magic: 0, resists: Some(Element::Light) },
    }
    SageRobe {
        name: key::ITEM_SAGE_ROBE, about: key::ABOUT_ITEM_SAGE_ROBE,
        art: art::ITEM_SAGE_ROBE, price: 400,
        usage: Usage::Armour { defence: 3, magic: 10, resists: None },
    }
}

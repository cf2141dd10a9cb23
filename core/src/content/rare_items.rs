//! The second half of the table of items. New rows go at the end of this file.

/// Declares the table, with these rows after those that it is given.
macro_rules! with_rare_items { ($($first_half:tt)*) => { item_table! {
    $($first_half)*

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
} } }

pub(super) use with_rare_items;

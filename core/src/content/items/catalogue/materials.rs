//! What recipes need, and what villages trade.

use crate::content::table::rows;

rows! {
    Herb = 18 {
        name: key::ITEM_HERB, about: key::ABOUT_ITEM_HERB,
        art: art::ITEM_HERB, price: 4, usage: Usage::Material,
    }
    Wood = 19 {
        name: key::ITEM_WOOD, about: key::ABOUT_ITEM_WOOD,
        art: art::ITEM_WOOD, price: 2, usage: Usage::Material,
    }
    Hide = 20 {
        name: key::ITEM_HIDE, about: key::ABOUT_ITEM_HIDE,
        art: art::ITEM_HIDE, price: 8, usage: Usage::Material,
    }
    IronOre = 21 {
        name: key::ITEM_IRON_ORE, about: key::ABOUT_ITEM_IRON_ORE,
        art: art::ITEM_IRON_ORE, price: 12, usage: Usage::Material,
    }
    Bone = 22 {
        name: key::ITEM_BONE, about: key::ABOUT_ITEM_BONE,
        art: art::ITEM_BONE, price: 4, usage: Usage::Material,
    }
    Silk = 23 {
        name: key::ITEM_SILK, about: key::ABOUT_ITEM_SILK,
        art: art::ITEM_SILK, price: 10, usage: Usage::Material,
    }
    Venom = 24 {
        name: key::ITEM_VENOM, about: key::ABOUT_ITEM_VENOM,
        art: art::ITEM_VENOM, price: 12, usage: Usage::Material,
    }
    Fang = 25 {
        name: key::ITEM_FANG, about: key::ABOUT_ITEM_FANG,
        art: art::ITEM_FANG, price: 8, usage: Usage::Material,
    }
    Scale = 26 {
        name: key::ITEM_SCALE, about: key::ABOUT_ITEM_SCALE,
        art: art::ITEM_SCALE, price: 24, usage: Usage::Material,
    }
    Crystal = 27 {
        name: key::ITEM_CRYSTAL, about: key::ABOUT_ITEM_CRYSTAL,
        art: art::ITEM_CRYSTAL, price: 30, usage: Usage::Material,
    }
    Feather = 72 {
        name: key::ITEM_FEATHER, about: key::ABOUT_ITEM_FEATHER,
        art: art::ITEM_FEATHER, price: 6, usage: Usage::Material,
    }
    Horn = 73 {
        name: key::ITEM_HORN, about: key::ABOUT_ITEM_HORN,
        art: art::ITEM_HORN, price: 16, usage: Usage::Material,
    }
    Chitin = 74 {
        name: key::ITEM_CHITIN, about: key::ABOUT_ITEM_CHITIN,
        art: art::ITEM_CHITIN, price: 12, usage: Usage::Material,
    }
    Ember = 75 {
        name: key::ITEM_EMBER, about: key::ABOUT_ITEM_EMBER,
        art: art::ITEM_EMBER, price: 16, usage: Usage::Material,
    }
    Rime = 76 {
        name: key::ITEM_RIME, about: key::ABOUT_ITEM_RIME,
        art: art::ITEM_RIME, price: 16, usage: Usage::Material,
    }
    Thunderstone = 77 {
        name: key::ITEM_THUNDERSTONE, about: key::ABOUT_ITEM_THUNDERSTONE,
        art: art::ITEM_THUNDERSTONE, price: 16, usage: Usage::Material,
    }
    Glowdust = 78 {
        name: key::ITEM_GLOWDUST, about: key::ABOUT_ITEM_GLOWDUST,
        art: art::ITEM_GLOWDUST, price: 14, usage: Usage::Material,
    }
    GraveDust = 79 {
        name: key::ITEM_GRAVE_DUST, about: key::ABOUT_ITEM_GRAVE_DUST,
        art: art::ITEM_GRAVE_DUST, price: 18, usage: Usage::Material,
    }
    Pelt = 80 {
        name: key::ITEM_PELT, about: key::ABOUT_ITEM_PELT,
        art: art::ITEM_PELT, price: 24, usage: Usage::Material,
    }
    Resin = 81 {
        name: key::ITEM_RESIN, about: key::ABOUT_ITEM_RESIN,
        art: art::ITEM_RESIN, price: 8, usage: Usage::Material,
    }
    Quill = 82 {
        name: key::ITEM_QUILL, about: key::ABOUT_ITEM_QUILL,
        art: art::ITEM_QUILL, price: 4, usage: Usage::Material,
    }
    Ink = 83 {
        name: key::ITEM_INK, about: key::ABOUT_ITEM_INK,
        art: art::ITEM_INK, price: 30, usage: Usage::Material,
    }
    StarIron = 84 {
        name: key::ITEM_STAR_IRON, about: key::ABOUT_ITEM_STAR_IRON,
        art: art::ITEM_STAR_IRON, price: 120, usage: Usage::Material,
    }
    VoidGlass = 85 {
        name: key::ITEM_VOID_GLASS, about: key::ABOUT_ITEM_VOID_GLASS,
        art: art::ITEM_VOID_GLASS, price: 90, usage: Usage::Material,
    }
    Coal = 86 {
        name: key::ITEM_COAL, about: key::ABOUT_ITEM_COAL,
        art: art::ITEM_COAL, price: 12, usage: Usage::Material,
    }
    SilverIngot = 87 {
        name: key::ITEM_SILVER_INGOT, about: key::ABOUT_ITEM_SILVER_INGOT,
        art: art::ITEM_SILVER_INGOT, price: 60, usage: Usage::Material,
    }
    Salt = 88 {
        name: key::ITEM_SALT, about: key::ABOUT_ITEM_SALT,
        art: art::ITEM_SALT, price: 16, usage: Usage::Material,
    }
    Amber = 89 {
        name: key::ITEM_AMBER, about: key::ABOUT_ITEM_AMBER,
        art: art::ITEM_AMBER, price: 50, usage: Usage::Material,
    }
    Beeswax = 90 {
        name: key::ITEM_BEESWAX, about: key::ABOUT_ITEM_BEESWAX,
        art: art::ITEM_BEESWAX, price: 16, usage: Usage::Material,
    }
    Dye = 91 {
        name: key::ITEM_DYE, about: key::ABOUT_ITEM_DYE,
        art: art::ITEM_DYE, price: 30, usage: Usage::Material,
    }
    Spice = 92 {
        name: key::ITEM_SPICE, about: key::ABOUT_ITEM_SPICE,
        art: art::ITEM_SPICE, price: 30, usage: Usage::Material,
    }
    Incense = 93 {
        name: key::ITEM_INCENSE, about: key::ABOUT_ITEM_INCENSE,
        art: art::ITEM_INCENSE, price: 40, usage: Usage::Material,
    }
    Pearl = 94 {
        name: key::ITEM_PEARL, about: key::ABOUT_ITEM_PEARL,
        art: art::ITEM_PEARL, price: 70, usage: Usage::Material,
    }
}

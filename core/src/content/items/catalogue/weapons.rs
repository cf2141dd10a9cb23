//! The weapons that have a name. Generated ones are in `arm_kinds.rs`.

use crate::content::table::rows;

rows! {
    Dagger = 28 {
        name: key::ITEM_DAGGER, about: key::ABOUT_ITEM_DAGGER,
        art: art::ITEM_DAGGER, price: 14,
        usage: Usage::Weapon { attack: 1, magic: 0 },
    }
    Club = 29 {
        name: key::ITEM_CLUB, about: key::ABOUT_ITEM_CLUB,
        art: art::ITEM_CLUB, price: 10,
        usage: Usage::Weapon { attack: 1, magic: 0 },
    }
    BoneSpear = 30 {
        name: key::ITEM_BONE_SPEAR, about: key::ABOUT_ITEM_BONE_SPEAR,
        art: art::ITEM_BONE_SPEAR, price: 30,
        usage: Usage::Weapon { attack: 2, magic: 0 },
    }
    ShortSword = 31 {
        name: key::ITEM_SHORT_SWORD, about: key::ABOUT_ITEM_SHORT_SWORD,
        art: art::ITEM_SHORT_SWORD, price: 50,
        usage: Usage::Weapon { attack: 3, magic: 0 },
    }
    HuntingBow = 32 {
        name: key::ITEM_HUNTING_BOW, about: key::ABOUT_ITEM_HUNTING_BOW,
        art: art::ITEM_HUNTING_BOW, price: 50,
        usage: Usage::Weapon { attack: 3, magic: 1 },
    }
    OakStaff = 33 {
        name: key::ITEM_OAK_STAFF, about: key::ABOUT_ITEM_OAK_STAFF,
        art: art::ITEM_OAK_STAFF, price: 40,
        usage: Usage::Weapon { attack: 1, magic: 4 },
    }
    FangBlade = 34 {
        name: key::ITEM_FANG_BLADE, about: key::ABOUT_ITEM_FANG_BLADE,
        art: art::ITEM_FANG_BLADE, price: 90,
        usage: Usage::Weapon { attack: 4, magic: 0 },
    }
    LongSword = 35 {
        name: key::ITEM_LONG_SWORD, about: key::ABOUT_ITEM_LONG_SWORD,
        art: art::ITEM_LONG_SWORD, price: 160,
        usage: Usage::Weapon { attack: 5, magic: 0 },
    }
    VenomKris = 36 {
        name: key::ITEM_VENOM_KRIS, about: key::ABOUT_ITEM_VENOM_KRIS,
        art: art::ITEM_VENOM_KRIS, price: 200,
        usage: Usage::Weapon { attack: 6, magic: 3 },
    }
    WarAxe = 37 {
        name: key::ITEM_WAR_AXE, about: key::ABOUT_ITEM_WAR_AXE,
        art: art::ITEM_WAR_AXE, price: 300,
        usage: Usage::Weapon { attack: 7, magic: 0 },
    }
    CrystalStaff = 38 {
        name: key::ITEM_CRYSTAL_STAFF, about: key::ABOUT_ITEM_CRYSTAL_STAFF,
        art: art::ITEM_CRYSTAL_STAFF, price: 260,
        usage: Usage::Weapon { attack: 4, magic: 10 },
    }
    StarBlade = 39 {
        name: key::ITEM_STAR_BLADE, about: key::ABOUT_ITEM_STAR_BLADE,
        art: art::ITEM_STAR_BLADE, price: 700,
        usage: Usage::Weapon { attack: 10, magic: 8 },
    }
    AmberWand = 95 {
        name: key::ITEM_AMBER_WAND, about: key::ABOUT_ITEM_AMBER_WAND,
        art: art::ITEM_AMBER_WAND, price: 130, usage: Usage::Weapon { attack: 0, magic: 8 },
    }
    VoidEdge = 96 {
        name: key::ITEM_VOID_EDGE, about: key::ABOUT_ITEM_VOID_EDGE,
        art: art::ITEM_VOID_EDGE, price: 760, usage: Usage::Weapon { attack: 12, magic: 0 },
    }
    StarSceptre = 97 {
        name: key::ITEM_STAR_SCEPTRE, about: key::ABOUT_ITEM_STAR_SCEPTRE,
        art: art::ITEM_STAR_SCEPTRE, price: 760, usage: Usage::Weapon { attack: 4, magic: 17 },
    }
}

//! Armour.

use crate::content::table::rows;

rows! {
    PaddedCoat = 40 {
        name: key::ITEM_PADDED_COAT, about: key::ABOUT_ITEM_PADDED_COAT,
        art: art::ITEM_PADDED_COAT, price: 24,
        usage: Usage::Armour { defence: 1, magic: 0, resists: None },
    }
    LeatherArmour = 41 {
        name: key::ITEM_LEATHER_ARMOUR, about: key::ABOUT_ITEM_LEATHER_ARMOUR,
        art: art::ITEM_LEATHER_ARMOUR, price: 60,
        usage: Usage::Armour { defence: 2, magic: 0, resists: None },
    }
    SilkRobe = 42 {
        name: key::ITEM_SILK_ROBE, about: key::ABOUT_ITEM_SILK_ROBE,
        art: art::ITEM_SILK_ROBE, price: 80,
        usage: Usage::Armour { defence: 2, magic: 4, resists: None },
    }
    BoneMail = 43 {
        name: key::ITEM_BONE_MAIL, about: key::ABOUT_ITEM_BONE_MAIL,
        art: art::ITEM_BONE_MAIL, price: 110,
        usage: Usage::Armour { defence: 3, magic: 0, resists: None },
    }
    ChainMail = 44 {
        name: key::ITEM_CHAIN_MAIL, about: key::ABOUT_ITEM_CHAIN_MAIL,
        art: art::ITEM_CHAIN_MAIL, price: 200,
        usage: Usage::Armour { defence: 4, magic: 0, resists: None },
    }
    ScaleArmour = 45 {
        name: key::ITEM_SCALE_ARMOUR, about: key::ABOUT_ITEM_SCALE_ARMOUR,
        art: art::ITEM_SCALE_ARMOUR, price: 320,
        usage: Usage::Armour { defence: 5, magic: 2, resists: Some(Element::Fire) },
    }
    PlateArmour = 46 {
        name: key::ITEM_PLATE_ARMOUR, about: key::ABOUT_ITEM_PLATE_ARMOUR,
        art: art::ITEM_PLATE_ARMOUR, price: 480,
        usage: Usage::Armour { defence: 6, magic: 0, resists: None },
    }
    StarMail = 47 {
        name: key::ITEM_STAR_MAIL, about: key::ABOUT_ITEM_STAR_MAIL,
        art: art::ITEM_STAR_MAIL, price: 800,
        usage: Usage::Armour { defence: 7, magic: 4, resists: Some(Element::Shadow) },
    }
    FurCloak = 98 {
        name: key::ITEM_FUR_CLOAK, about: key::ABOUT_ITEM_FUR_CLOAK,
        art: art::ITEM_FUR_CLOAK, price: 130,
        usage: Usage::Armour { defence: 3, magic: 0, resists: Some(Element::Frost) },
    }
    ChitinMail = 99 {
        name: key::ITEM_CHITIN_MAIL, about: key::ABOUT_ITEM_CHITIN_MAIL,
        art: art::ITEM_CHITIN_MAIL, price: 120,
        usage: Usage::Armour { defence: 2, magic: 0, resists: Some(Element::Nature) },
    }
    FeatherCape = 100 {
        name: key::ITEM_FEATHER_CAPE, about: key::ABOUT_ITEM_FEATHER_CAPE,
        art: art::ITEM_FEATHER_CAPE, price: 90,
        usage: Usage::Armour { defence: 1, magic: 3, resists: Some(Element::Storm) },
    }
    EmberCoat = 101 {
        name: key::ITEM_EMBER_COAT, about: key::ABOUT_ITEM_EMBER_COAT,
        art: art::ITEM_EMBER_COAT, price: 140,
        usage: Usage::Armour { defence: 3, magic: 0, resists: Some(Element::Fire) },
    }
    Shroud = 102 {
        name: key::ITEM_SHROUD, about: key::ABOUT_ITEM_SHROUD,
        art: art::ITEM_SHROUD, price: 240,
        usage: Usage::Armour { defence: 3, magic: 5, resists: Some(Element::Shadow) },
    }
    MirrorMail = 103 {
        name: key::ITEM_MIRROR_MAIL, about: key::ABOUT_ITEM_MIRROR_MAIL,
        art: art::ITEM_MIRROR_MAIL, price: 380,
        usage: Usage::Armour { defence: 5, magic: 0, resists: Some(Element::Light) },
    }
    SageRobe = 104 {
        name: key::ITEM_SAGE_ROBE, about: key::ABOUT_ITEM_SAGE_ROBE,
        art: art::ITEM_SAGE_ROBE, price: 400,
        usage: Usage::Armour { defence: 3, magic: 10, resists: None },
    }
}

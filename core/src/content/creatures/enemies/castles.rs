//! The enemies of the catacombs and of Ashenfell, and those posted on guard.

use crate::content::table::rows;

rows! {
    Ghoul = 27 {
        name: key::ENEMY_GHOUL, about: key::ABOUT_ENEMY_GHOUL,
        art: art::ENEMY_GHOUL, glyph: 'u', colour: Colour::Olive,
        home: Home::Catacombs, drops: Some(Item::Bone),
        rank: 0, vigour: 110, might: 105, armour: 0, speed: 2, ferocity: 15,
        behaviour: Behaviour { routine: VENOMOUS, weak_to: Some(Light), ..PLAIN },
    }
    Wraith = 28 {
        name: key::ENEMY_WRAITH, about: key::ABOUT_ENEMY_WRAITH,
        art: art::ENEMY_WRAITH, glyph: 'V', colour: Colour::Cyan,
        home: Home::Catacombs, drops: Some(Item::Ether),
        rank: 1, vigour: 85, might: 120, armour: 1, speed: 2, ferocity: 15,
        behaviour: Behaviour {
            routine: SAPPER, element: Some(Frost), weak_to: Some(Light), resists: Some(Shadow),
            ..PLAIN
        },
    }
    Cultist = 29 {
        name: key::ENEMY_CULTIST, about: key::ABOUT_ENEMY_CULTIST,
        art: art::ENEMY_CULTIST, glyph: 'q', colour: Colour::Purple,
        home: Home::Ashenfell, drops: Some(Item::Ether),
        rank: 0, vigour: 90, might: 115, armour: 0, speed: 2, ferocity: 15,
        behaviour: Behaviour {
            routine: HEALER, element: Some(Shadow), weak_to: Some(Light), ..PLAIN
        },
    }
    VoidHound = 30 {
        name: key::ENEMY_VOID_HOUND, about: key::ABOUT_ENEMY_VOID_HOUND,
        art: art::ENEMY_VOID_HOUND, glyph: 'D', colour: Colour::Violet,
        home: Home::Ashenfell, drops: Some(Item::Fang),
        rank: 0, vigour: 95, might: 115, armour: 0, speed: 3, ferocity: 20,
        behaviour: Behaviour {
            routine: FIERY, quirk: Some(Ambush), element: Some(Fire), weak_to: Some(Frost),
            resists: Some(Shadow),
        },
    }
    BlackKnight = 31 {
        name: key::ENEMY_BLACK_KNIGHT, about: key::ABOUT_ENEMY_BLACK_KNIGHT,
        art: art::ENEMY_BLACK_KNIGHT, glyph: 'K', colour: Colour::Grey,
        home: Home::Ashenfell, drops: Some(Item::GreatPotion),
        rank: 1, vigour: 125, might: 105, armour: 3, speed: 2, ferocity: 15,
        behaviour: Behaviour {
            routine: BRAWLER, element: Some(Shadow), weak_to: Some(Storm), ..PLAIN
        },
    }
    EliteGuard = 32 {
        name: key::ENEMY_ELITE_GUARD, about: key::ABOUT_ENEMY_ELITE_GUARD,
        art: art::ENEMY_ELITE_GUARD, glyph: 'E', colour: Colour::Gold,
        home: Home::Post, drops: Some(Item::Potion),
        rank: 1, vigour: 150, might: 110, armour: 2, speed: 2, ferocity: 15,
        behaviour: Behaviour { routine: SHIELDED, weak_to: Some(Shadow), ..PLAIN },
    }
    CrawlingHand = 63 {
        name: key::ENEMY_CRAWLING_HAND, about: key::ABOUT_ENEMY_CRAWLING_HAND,
        art: art::ENEMY_CRAWLING_HAND, glyph: 'h', colour: Colour::Lime,
        home: Home::Catacombs, drops: Some(Item::GraveDust),
        rank: 0, vigour: 65, might: 100, armour: 0, speed: 3, ferocity: 10,
        behaviour: Behaviour {
            routine: THIEF, quirk: Some(Ambush), weak_to: Some(Fire), resists: Some(Shadow), ..PLAIN
        },
    }
    Vampire = 64 {
        name: key::ENEMY_VAMPIRE, about: key::ABOUT_ENEMY_VAMPIRE,
        art: art::ENEMY_VAMPIRE, glyph: 'Z', colour: Colour::Red,
        home: Home::Catacombs, drops: Some(Item::GraveDust),
        rank: 1, vigour: 100, might: 105, armour: 0, speed: 2, ferocity: 15,
        behaviour: Behaviour {
            routine: &[Drain, Flurry, Drain], element: Some(Shadow), weak_to: Some(Light),
            resists: Some(Shadow), ..PLAIN
        },
    }
    Lich = 65 {
        name: key::ENEMY_LICH, about: key::ABOUT_ENEMY_LICH,
        art: art::ENEMY_LICH, glyph: 'L', colour: Colour::Violet,
        home: Home::Catacombs, drops: Some(Item::Ink),
        rank: 1, vigour: 90, might: 115, armour: 0, speed: 1, ferocity: 10,
        behaviour: Behaviour {
            routine: &[Breach, Strike, Sap, Heal], element: Some(Shadow),
            weak_to: Some(Light), resists: Some(Frost), ..PLAIN
        },
    }
    VoidEye = 66 {
        name: key::ENEMY_VOID_EYE, about: key::ABOUT_ENEMY_VOID_EYE,
        art: art::ENEMY_VOID_EYE, glyph: 'o', colour: Colour::Pink,
        home: Home::Ashenfell, drops: Some(Item::VoidGlass),
        rank: 0, vigour: 85, might: 110, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour {
            routine: &[Sap, Stun, Strike, Strike], element: Some(Shadow),
            weak_to: Some(Light), resists: Some(Shadow), ..PLAIN
        },
    }
    NameEater = 67 {
        name: key::ENEMY_NAME_EATER, about: key::ABOUT_ENEMY_NAME_EATER,
        art: art::ENEMY_NAME_EATER, glyph: 'n', colour: Colour::White,
        home: Home::Ashenfell, drops: Some(Item::VoidGlass),
        rank: 1, vigour: 115, might: 105, armour: 0, speed: 2, ferocity: 15,
        behaviour: Behaviour {
            routine: &[Breach, Drain, Sap], element: Some(Shadow), weak_to: Some(Fire),
            resists: Some(Shadow), ..PLAIN
        },
    }
    FallenStar = 68 {
        name: key::ENEMY_FALLEN_STAR, about: key::ABOUT_ENEMY_FALLEN_STAR,
        art: art::ENEMY_FALLEN_STAR, glyph: 'S', colour: Colour::Yellow,
        home: Home::Ashenfell, drops: Some(Item::StarIron),
        rank: 1, vigour: 100, might: 110, armour: 1, speed: 1, ferocity: 10,
        behaviour: Behaviour {
            routine: &[Burn, WindUp, Smash], quirk: Some(Spines), element: Some(Light),
            weak_to: Some(Shadow), resists: Some(Light),
        },
    }
    Gargoyle = 69 {
        name: key::ENEMY_GARGOYLE, about: key::ABOUT_ENEMY_GARGOYLE,
        art: art::ENEMY_GARGOYLE, glyph: 'A', colour: Colour::Silver,
        home: Home::Post, drops: Some(Item::GreatPotion),
        rank: 1, vigour: 115, might: 105, armour: 1, speed: 2, ferocity: 10,
        behaviour: Behaviour {
            routine: BRAWLER, quirk: Some(Shell), weak_to: Some(Storm), resists: Some(Fire), ..PLAIN
        },
    }
}

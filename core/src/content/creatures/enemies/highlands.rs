//! The enemies of the hills and mountains.

use crate::content::table::rows;

rows! {
    Skeleton = 13 {
        name: key::ENEMY_SKELETON, about: key::ABOUT_ENEMY_SKELETON,
        art: art::ENEMY_SKELETON, glyph: 'n', colour: Colour::White,
        home: Home::Land(Terrain::Hills), drops: Some(Item::Bone),
        rank: 0, vigour: 80, might: 100, armour: 1, speed: 2, ferocity: 10,
        behaviour: Behaviour { weak_to: Some(Light), resists: Some(Shadow), ..PLAIN },
    }
    Orc = 14 {
        name: key::ENEMY_ORC, about: key::ABOUT_ENEMY_ORC,
        art: art::ENEMY_ORC, glyph: 'o', colour: Colour::Green,
        home: Home::Land(Terrain::Hills), drops: Some(Item::IronOre),
        rank: 1, vigour: 110, might: 105, armour: 0, speed: 2, ferocity: 15,
        behaviour: Behaviour { routine: BRAWLER, ..PLAIN },
    }
    Ogre = 15 {
        name: key::ENEMY_OGRE, about: key::ABOUT_ENEMY_OGRE,
        art: art::ENEMY_OGRE, glyph: 'O', colour: Colour::Tan,
        home: Home::Land(Terrain::Hills), drops: Some(Item::Meat),
        rank: 2, vigour: 140, might: 105, armour: 0, speed: 1, ferocity: 20,
        behaviour: Behaviour { routine: BRUTE, weak_to: Some(Shadow), ..PLAIN },
    }
    Harpy = 16 {
        name: key::ENEMY_HARPY, about: key::ABOUT_ENEMY_HARPY,
        art: art::ENEMY_HARPY, glyph: 'h', colour: Colour::Pink,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::Fang),
        rank: 1, vigour: 80, might: 115, armour: 0, speed: 3, ferocity: 10,
        behaviour: Behaviour {
            routine: NIMBLE, quirk: Some(Ambush), element: Some(Storm), weak_to: Some(Nature),
            resists: Some(Storm),
        },
    }
    Wyvern = 17 {
        name: key::ENEMY_WYVERN, about: key::ABOUT_ENEMY_WYVERN,
        art: art::ENEMY_WYVERN, glyph: 'W', colour: Colour::Teal,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::Scale),
        rank: 2, vigour: 110, might: 115, armour: 1, speed: 3, ferocity: 15,
        behaviour: Behaviour {
            routine: FIERY, element: Some(Fire), weak_to: Some(Frost), resists: Some(Fire), ..PLAIN
        },
    }
    Giant = 18 {
        name: key::ENEMY_GIANT, about: key::ABOUT_ENEMY_GIANT,
        art: art::ENEMY_GIANT, glyph: 'G', colour: Colour::Sky,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::IronOre),
        rank: 3, vigour: 150, might: 105, armour: 0, speed: 1, ferocity: 20,
        behaviour: Behaviour {
            routine: BRUTE, weak_to: Some(Shadow), resists: Some(Storm), ..PLAIN
        },
    }
    Porcupine = 52 {
        name: key::ENEMY_PORCUPINE, about: key::ABOUT_ENEMY_PORCUPINE,
        art: art::ENEMY_PORCUPINE, glyph: 'X', colour: Colour::Sand,
        home: Home::Land(Terrain::Hills), drops: Some(Item::Quill),
        rank: 0, vigour: 75, might: 75, armour: 0, speed: 1, ferocity: 5,
        behaviour: Behaviour { quirk: Some(Spines), weak_to: Some(Fire), ..PLAIN },
    }
    Shaman = 53 {
        name: key::ENEMY_SHAMAN, about: key::ABOUT_ENEMY_SHAMAN,
        art: art::ENEMY_SHAMAN, glyph: 'q', colour: Colour::Sky,
        home: Home::Land(Terrain::Hills), drops: Some(Item::Thunderstone),
        rank: 2, vigour: 90, might: 110, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour {
            routine: &[Breach, Strike, Heal, Strike], element: Some(Storm),
            weak_to: Some(Shadow), resists: Some(Storm), ..PLAIN
        },
    }
    FrostImp = 54 {
        name: key::ENEMY_FROST_IMP, about: key::ABOUT_ENEMY_FROST_IMP,
        art: art::ENEMY_FROST_IMP, glyph: 'k', colour: Colour::Cyan,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::Rime),
        rank: 0, vigour: 70, might: 95, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour {
            routine: DAZING, element: Some(Frost), weak_to: Some(Fire), resists: Some(Frost),
            ..PLAIN
        },
    }
    Yeti = 55 {
        name: key::ENEMY_YETI, about: key::ABOUT_ENEMY_YETI,
        art: art::ENEMY_YETI, glyph: 'E', colour: Colour::White,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::Pelt),
        rank: 2, vigour: 135, might: 100, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour {
            routine: BRAWLER, quirk: Some(Fury), element: Some(Frost), weak_to: Some(Fire),
            resists: Some(Frost),
        },
    }
    Griffin = 56 {
        name: key::ENEMY_GRIFFIN, about: key::ABOUT_ENEMY_GRIFFIN,
        art: art::ENEMY_GRIFFIN, glyph: 'F', colour: Colour::Gold,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::Feather),
        rank: 3, vigour: 115, might: 115, armour: 0, speed: 3, ferocity: 15,
        behaviour: Behaviour {
            routine: &[Flurry, WindUp, Smash], element: Some(Storm), weak_to: Some(Nature),
            resists: Some(Storm), ..PLAIN
        },
    }
}

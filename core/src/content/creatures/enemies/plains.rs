//! The enemies of the plains and roads.

use crate::content::table::rows;

rows! {
    Rat = 0 {
        name: key::ENEMY_RAT, about: key::ABOUT_ENEMY_RAT,
        art: art::ENEMY_RAT, glyph: 'r', colour: Colour::Tan,
        home: Home::Land(Terrain::Plains), drops: None,
        rank: 0, vigour: 70, might: 80, armour: 0, speed: 2, ferocity: 5,
        behaviour: PLAIN,
    }
    Goblin = 1 {
        name: key::ENEMY_GOBLIN, about: key::ABOUT_ENEMY_GOBLIN,
        art: art::ENEMY_GOBLIN, glyph: 'g', colour: Colour::Lime,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Bread),
        rank: 0, vigour: 100, might: 100, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour { routine: THIEF, ..PLAIN },
    }
    WildDog = 2 {
        name: key::ENEMY_WILD_DOG, about: key::ABOUT_ENEMY_WILD_DOG,
        art: art::ENEMY_WILD_DOG, glyph: 'd', colour: Colour::Orange,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Bone),
        rank: 1, vigour: 80, might: 100, armour: 0, speed: 3, ferocity: 10,
        behaviour: Behaviour { routine: NIMBLE, ..PLAIN },
    }
    Scarecrow = 3 {
        name: key::ENEMY_SCARECROW, about: key::ABOUT_ENEMY_SCARECROW,
        art: art::ENEMY_SCARECROW, glyph: 's', colour: Colour::Gold,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Wood),
        rank: 2, vigour: 110, might: 90, armour: 0, speed: 1, ferocity: 10,
        behaviour: Behaviour {
            quirk: Some(Ambush), weak_to: Some(Fire), resists: Some(Nature), ..PLAIN
        },
    }
    Crow = 40 {
        name: key::ENEMY_CROW, about: key::ABOUT_ENEMY_CROW,
        art: art::ENEMY_CROW, glyph: 'v', colour: Colour::Grey,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Feather),
        rank: 0, vigour: 55, might: 80, armour: 0, speed: 2, ferocity: 5,
        behaviour: Behaviour { routine: NIMBLE, weak_to: Some(Storm), ..PLAIN },
    }
    Hornet = 41 {
        name: key::ENEMY_HORNET, about: key::ABOUT_ENEMY_HORNET,
        art: art::ENEMY_HORNET, glyph: 'i', colour: Colour::Yellow,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Honey),
        rank: 1, vigour: 55, might: 100, armour: 0, speed: 3, ferocity: 10,
        behaviour: Behaviour {
            routine: VENOMOUS, element: Some(Nature), weak_to: Some(Frost), resists: Some(Nature),
            ..PLAIN
        },
    }
    Bull = 42 {
        name: key::ENEMY_BULL, about: key::ABOUT_ENEMY_BULL,
        art: art::ENEMY_BULL, glyph: 'U', colour: Colour::Brown,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Horn),
        rank: 2, vigour: 125, might: 95, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour { routine: BRUTE, quirk: Some(Fury), weak_to: Some(Nature), ..PLAIN },
    }
}

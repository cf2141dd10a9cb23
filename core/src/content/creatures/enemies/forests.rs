//! The enemies of the forests, light and dense.

use crate::content::table::rows;

rows! {
    Wolf = 7 {
        name: key::ENEMY_WOLF, about: key::ABOUT_ENEMY_WOLF,
        art: art::ENEMY_WOLF, glyph: 'w', colour: Colour::Silver,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Hide),
        rank: 0, vigour: 90, might: 110, armour: 0, speed: 3, ferocity: 10,
        behaviour: Behaviour { quirk: Some(Fury), weak_to: Some(Fire), ..PLAIN },
    }
    Spider = 8 {
        name: key::ENEMY_SPIDER, about: key::ABOUT_ENEMY_SPIDER,
        art: art::ENEMY_SPIDER, glyph: 'x', colour: Colour::Violet,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Silk),
        rank: 1, vigour: 75, might: 110, armour: 0, speed: 2, ferocity: 15,
        behaviour: Behaviour {
            routine: VENOMOUS, quirk: Some(Ambush), element: Some(Nature), weak_to: Some(Fire),
            resists: Some(Nature),
        },
    }
    Bandit = 9 {
        name: key::ENEMY_BANDIT, about: key::ABOUT_ENEMY_BANDIT,
        art: art::ENEMY_BANDIT, glyph: 'b', colour: Colour::Red,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Potion),
        rank: 1, vigour: 100, might: 100, armour: 1, speed: 2, ferocity: 15,
        behaviour: Behaviour { routine: THIEF, quirk: Some(Ambush), ..PLAIN },
    }
    Bear = 10 {
        name: key::ENEMY_BEAR, about: key::ABOUT_ENEMY_BEAR,
        art: art::ENEMY_BEAR, glyph: 'B', colour: Colour::Brown,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Hide),
        rank: 1, vigour: 130, might: 100, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour { routine: BRAWLER, quirk: Some(Fury), resists: Some(Frost), ..PLAIN },
    }
    Troll = 11 {
        name: key::ENEMY_TROLL, about: key::ABOUT_ENEMY_TROLL,
        art: art::ENEMY_TROLL, glyph: 't', colour: Colour::Teal,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Fang),
        rank: 2, vigour: 140, might: 100, armour: 0, speed: 1, ferocity: 15,
        behaviour: Behaviour { routine: HEALER, weak_to: Some(Fire), ..PLAIN },
    }
    Treant = 12 {
        name: key::ENEMY_TREANT, about: key::ABOUT_ENEMY_TREANT,
        art: art::ENEMY_TREANT, glyph: 'Y', colour: Colour::Lime,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Wood),
        rank: 2, vigour: 140, might: 80, armour: 2, speed: 1, ferocity: 10,
        behaviour: Behaviour {
            routine: REGROWING, quirk: Some(Spines), element: Some(Nature), weak_to: Some(Fire),
            resists: Some(Nature),
        },
    }
    Toadstool = 46 {
        name: key::ENEMY_TOADSTOOL, about: key::ABOUT_ENEMY_TOADSTOOL,
        art: art::ENEMY_TOADSTOOL, glyph: 'u', colour: Colour::Pink,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Mushroom),
        rank: 1, vigour: 95, might: 80, armour: 0, speed: 1, ferocity: 5,
        behaviour: Behaviour {
            routine: &[Poison, Strike, Regrowth, Strike, Strike], element: Some(Nature),
            weak_to: Some(Fire), resists: Some(Nature), ..PLAIN
        },
    }
    Pixie = 47 {
        name: key::ENEMY_PIXIE, about: key::ABOUT_ENEMY_PIXIE,
        art: art::ENEMY_PIXIE, glyph: 'e', colour: Colour::Cyan,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Glowdust),
        rank: 1, vigour: 55, might: 100, armour: 0, speed: 3, ferocity: 10,
        behaviour: Behaviour {
            routine: &[Sap, Steal, Strike, Flee], element: Some(Light), weak_to: Some(Shadow),
            resists: Some(Light), ..PLAIN
        },
    }
    Werewolf = 48 {
        name: key::ENEMY_WEREWOLF, about: key::ABOUT_ENEMY_WEREWOLF,
        art: art::ENEMY_WEREWOLF, glyph: 'L', colour: Colour::Grey,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Pelt),
        rank: 3, vigour: 120, might: 105, armour: 0, speed: 3, ferocity: 15,
        behaviour: Behaviour {
            routine: &[Flurry, Strike, Regrowth, Strike, Strike], quirk: Some(Fury),
            weak_to: Some(Light), resists: Some(Frost), ..PLAIN
        },
    }
    Toad = 49 {
        name: key::ENEMY_TOAD, about: key::ABOUT_ENEMY_TOAD,
        art: art::ENEMY_TOAD, glyph: 'A', colour: Colour::Olive,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Venom),
        rank: 0, vigour: 100, might: 80, armour: 0, speed: 1, ferocity: 5,
        behaviour: Behaviour {
            routine: DAZING, weak_to: Some(Frost), resists: Some(Nature), ..PLAIN
        },
    }
    Wisp = 50 {
        name: key::ENEMY_WISP, about: key::ABOUT_ENEMY_WISP,
        art: art::ENEMY_WISP, glyph: 'I', colour: Colour::Cyan,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Glowdust),
        rank: 1, vigour: 55, might: 115, armour: 0, speed: 3, ferocity: 10,
        behaviour: Behaviour {
            routine: SAPPER, quirk: Some(Shell), element: Some(Light), weak_to: Some(Shadow),
            resists: Some(Light),
        },
    }
    Mantrap = 51 {
        name: key::ENEMY_MANTRAP, about: key::ABOUT_ENEMY_MANTRAP,
        art: art::ENEMY_MANTRAP, glyph: 'V', colour: Colour::Red,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Resin),
        rank: 2, vigour: 105, might: 105, armour: 0, speed: 1, ferocity: 15,
        behaviour: Behaviour {
            routine: LEECH, quirk: Some(Ambush), element: Some(Nature), weak_to: Some(Fire),
            resists: Some(Nature),
        },
    }
}

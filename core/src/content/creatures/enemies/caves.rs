//! The enemies of the caves.

use crate::content::table::rows;

rows! {
    Bat = 23 {
        name: key::ENEMY_BAT, about: key::ABOUT_ENEMY_BAT,
        art: art::ENEMY_BAT, glyph: 'v', colour: Colour::Grey,
        home: Home::Caves, drops: Some(Item::Fang),
        rank: 0, vigour: 55, might: 85, armour: 0, speed: 3, ferocity: 5,
        behaviour: Behaviour { routine: LEECH, weak_to: Some(Light), ..PLAIN },
    }
    Slime = 24 {
        name: key::ENEMY_SLIME, about: key::ABOUT_ENEMY_SLIME,
        art: art::ENEMY_SLIME, glyph: 'e', colour: Colour::Green,
        home: Home::Caves, drops: Some(Item::Herb),
        rank: 0, vigour: 110, might: 70, armour: 0, speed: 1, ferocity: 5,
        behaviour: Behaviour {
            routine: REGROWING, weak_to: Some(Frost), resists: Some(Nature), ..PLAIN
        },
    }
    Kobold = 25 {
        name: key::ENEMY_KOBOLD, about: key::ABOUT_ENEMY_KOBOLD,
        art: art::ENEMY_KOBOLD, glyph: 'k', colour: Colour::Orange,
        home: Home::Caves, drops: Some(Item::IronOre),
        rank: 0, vigour: 85, might: 100, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour { routine: THIEF, weak_to: Some(Light), ..PLAIN },
    }
    Golem = 26 {
        name: key::ENEMY_GOLEM, about: key::ABOUT_ENEMY_GOLEM,
        art: art::ENEMY_GOLEM, glyph: 'X', colour: Colour::Silver,
        home: Home::Caves, drops: Some(Item::Crystal),
        rank: 1, vigour: 100, might: 95, armour: 1, speed: 1, ferocity: 15,
        behaviour: Behaviour {
            routine: BRUTE, quirk: Some(Shell), weak_to: Some(Nature), resists: Some(Fire), ..PLAIN
        },
    }
    Centipede = 59 {
        name: key::ENEMY_CENTIPEDE, about: key::ABOUT_ENEMY_CENTIPEDE,
        art: art::ENEMY_CENTIPEDE, glyph: 'c', colour: Colour::Red,
        home: Home::Caves, drops: Some(Item::Chitin),
        rank: 1, vigour: 75, might: 95, armour: 1, speed: 3, ferocity: 5,
        behaviour: Behaviour {
            routine: &[Flurry, Poison, Strike, Strike], element: Some(Nature),
            weak_to: Some(Frost), resists: Some(Nature), ..PLAIN
        },
    }
    Salamander = 60 {
        name: key::ENEMY_SALAMANDER, about: key::ABOUT_ENEMY_SALAMANDER,
        art: art::ENEMY_SALAMANDER, glyph: 's', colour: Colour::Yellow,
        home: Home::Caves, drops: Some(Item::Ember),
        rank: 1, vigour: 85, might: 95, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour {
            routine: FIERY, element: Some(Fire), weak_to: Some(Frost), resists: Some(Fire), ..PLAIN
        },
    }
    Mimic = 61 {
        name: key::ENEMY_MIMIC, about: key::ABOUT_ENEMY_MIMIC,
        art: art::ENEMY_MIMIC, glyph: 'm', colour: Colour::Gold,
        home: Home::Caves, drops: Some(Item::SilverIngot),
        rank: 2, vigour: 95, might: 100, armour: 1, speed: 1, ferocity: 15,
        behaviour: Behaviour {
            routine: &[Strike, Steal, Drain], quirk: Some(Ambush), weak_to: Some(Fire), ..PLAIN
        },
    }
    Minotaur = 62 {
        name: key::ENEMY_MINOTAUR, about: key::ABOUT_ENEMY_MINOTAUR,
        art: art::ENEMY_MINOTAUR, glyph: 'U', colour: Colour::Brown,
        home: Home::Caves, drops: Some(Item::Horn),
        rank: 2, vigour: 120, might: 100, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour { routine: BRAWLER, quirk: Some(Fury), weak_to: Some(Storm), ..PLAIN },
    }
}

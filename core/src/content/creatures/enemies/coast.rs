//! The enemies of the coast.

use crate::content::table::rows;

rows! {
    Crab = 4 {
        name: key::ENEMY_CRAB, about: key::ABOUT_ENEMY_CRAB,
        art: art::ENEMY_CRAB, glyph: 'c', colour: Colour::Red,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Fish),
        rank: 0, vigour: 60, might: 80, armour: 0, speed: 1, ferocity: 5,
        behaviour: Behaviour {
            quirk: Some(Shell), weak_to: Some(Storm), resists: Some(Frost), ..PLAIN
        },
    }
    Pirate = 5 {
        name: key::ENEMY_PIRATE, about: key::ABOUT_ENEMY_PIRATE,
        art: art::ENEMY_PIRATE, glyph: 'p', colour: Colour::Pink,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Water),
        rank: 1, vigour: 100, might: 100, armour: 0, speed: 2, ferocity: 15,
        behaviour: Behaviour { routine: THIEF, ..PLAIN },
    }
    Siren = 6 {
        name: key::ENEMY_SIREN, about: key::ABOUT_ENEMY_SIREN,
        art: art::ENEMY_SIREN, glyph: 'S', colour: Colour::Cyan,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Crystal),
        rank: 2, vigour: 85, might: 120, armour: 0, speed: 1, ferocity: 15,
        behaviour: Behaviour {
            routine: DAZING, element: Some(Frost), weak_to: Some(Storm), resists: Some(Frost),
            ..PLAIN
        },
    }
    Jellyfish = 43 {
        name: key::ENEMY_JELLYFISH, about: key::ABOUT_ENEMY_JELLYFISH,
        art: art::ENEMY_JELLYFISH, glyph: 'Q', colour: Colour::Violet,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Thunderstone),
        rank: 0, vigour: 65, might: 70, armour: 0, speed: 1, ferocity: 5,
        behaviour: Behaviour {
            quirk: Some(Spines), element: Some(Storm), weak_to: Some(Fire), resists: Some(Storm),
            ..PLAIN
        },
    }
    Drowned = 44 {
        name: key::ENEMY_DROWNED, about: key::ABOUT_ENEMY_DROWNED,
        art: art::ENEMY_DROWNED, glyph: 'Z', colour: Colour::Teal,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Pearl),
        rank: 2, vigour: 115, might: 95, armour: 0, speed: 1, ferocity: 10,
        behaviour: Behaviour {
            routine: LEECH, element: Some(Frost), weak_to: Some(Light), resists: Some(Frost),
            ..PLAIN
        },
    }
    Kraken = 45 {
        name: key::ENEMY_KRAKEN, about: key::ABOUT_ENEMY_KRAKEN,
        art: art::ENEMY_KRAKEN, glyph: 'K', colour: Colour::Orange,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Ink),
        rank: 3, vigour: 150, might: 100, armour: 0, speed: 1, ferocity: 10,
        behaviour: Behaviour {
            routine: &[Flurry, WindUp, Smash], quirk: Some(Ambush), element: Some(Frost),
            weak_to: Some(Storm), resists: Some(Frost),
        },
    }
}

//! The enemies of the desert.

use crate::content::table::rows;

rows! {
    Scorpion = 19 {
        name: key::ENEMY_SCORPION, about: key::ABOUT_ENEMY_SCORPION,
        art: art::ENEMY_SCORPION, glyph: 'a', colour: Colour::Orange,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Venom),
        rank: 0, vigour: 75, might: 100, armour: 2, speed: 2, ferocity: 15,
        behaviour: Behaviour {
            routine: VENOMOUS, element: Some(Nature), weak_to: Some(Frost), ..PLAIN
        },
    }
    Cobra = 20 {
        name: key::ENEMY_COBRA, about: key::ABOUT_ENEMY_COBRA,
        art: art::ENEMY_COBRA, glyph: 'j', colour: Colour::Lime,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Venom),
        rank: 1, vigour: 65, might: 125, armour: 0, speed: 2, ferocity: 20,
        behaviour: Behaviour {
            routine: VENOMOUS, quirk: Some(Ambush), element: Some(Nature), weak_to: Some(Frost),
            resists: Some(Nature),
        },
    }
    Mummy = 21 {
        name: key::ENEMY_MUMMY, about: key::ABOUT_ENEMY_MUMMY,
        art: art::ENEMY_MUMMY, glyph: 'm', colour: Colour::Sand,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Bandage),
        rank: 1, vigour: 130, might: 90, armour: 0, speed: 1, ferocity: 10,
        behaviour: Behaviour {
            routine: CURSING, element: Some(Shadow), weak_to: Some(Fire), resists: Some(Shadow),
            ..PLAIN
        },
    }
    Djinn = 22 {
        name: key::ENEMY_DJINN, about: key::ABOUT_ENEMY_DJINN,
        art: art::ENEMY_DJINN, glyph: 'J', colour: Colour::Sky,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Crystal),
        rank: 2, vigour: 100, might: 120, armour: 0, speed: 3, ferocity: 15,
        behaviour: Behaviour {
            routine: SHIELDED, element: Some(Storm), weak_to: Some(Frost), resists: Some(Storm),
            ..PLAIN
        },
    }
    Scarab = 57 {
        name: key::ENEMY_SCARAB, about: key::ABOUT_ENEMY_SCARAB,
        art: art::ENEMY_SCARAB, glyph: 'R', colour: Colour::Blue,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Chitin),
        rank: 0, vigour: 65, might: 80, armour: 1, speed: 1, ferocity: 5,
        behaviour: Behaviour {
            quirk: Some(Shell), weak_to: Some(Frost), resists: Some(Fire), ..PLAIN
        },
    }
    DustDevil = 58 {
        name: key::ENEMY_DUST_DEVIL, about: key::ABOUT_ENEMY_DUST_DEVIL,
        art: art::ENEMY_DUST_DEVIL, glyph: 'D', colour: Colour::White,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Spice),
        rank: 2, vigour: 85, might: 105, armour: 0, speed: 3, ferocity: 10,
        behaviour: Behaviour {
            routine: &[Flurry, Steal, Flurry, Flee], element: Some(Storm), weak_to: Some(Frost),
            resists: Some(Storm), ..PLAIN
        },
    }
}

//! The enemies who take villages.

use crate::content::table::rows;

rows! {
    Marauder = 70 {
        name: key::ENEMY_MARAUDER, about: key::ABOUT_ENEMY_MARAUDER,
        art: art::ENEMY_MARAUDER, glyph: 'd', colour: Colour::Red,
        home: Home::Raiders, drops: Some(Item::Cider),
        rank: 0, vigour: 100, might: 100, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour {
            routine: &[Burn, Steal, Strike, Strike, Flee], element: Some(Fire),
            weak_to: Some(Frost), ..PLAIN
        },
    }
    Sapper = 71 {
        name: key::ENEMY_SAPPER, about: key::ABOUT_ENEMY_SAPPER,
        art: art::ENEMY_SAPPER, glyph: 'b', colour: Colour::Green,
        home: Home::Raiders, drops: Some(Item::Pitch),
        rank: 0, vigour: 70, might: 115, armour: 0, speed: 2, ferocity: 5,
        behaviour: Behaviour {
            routine: &[WindUp, Smash, Breach], element: Some(Fire), weak_to: Some(Fire),
            ..PLAIN
        },
    }
    Warlord = 72 {
        name: key::ENEMY_WARLORD, about: key::ABOUT_ENEMY_WARLORD,
        art: art::ENEMY_WARLORD, glyph: 'W', colour: Colour::Orange,
        home: Home::Raiders, drops: Some(Item::WarHorn),
        rank: 0, vigour: 140, might: 100, armour: 1, speed: 2, ferocity: 15,
        behaviour: Behaviour {
            routine: &[Ward, Strike, WindUp, Smash, Flurry, Strike], quirk: Some(Fury),
            weak_to: Some(Storm), ..PLAIN
        },
    }
}

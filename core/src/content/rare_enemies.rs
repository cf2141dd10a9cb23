//! The second half of the table of enemies. New rows go at the end of this file.

/// Declares the table, with these rows after those that it is given.
macro_rules! with_rare_enemies { ($($first_half:tt)*) => { table! {
    $($first_half)*

    Crow {
        name: key::ENEMY_CROW, about: key::ABOUT_ENEMY_CROW,
        art: art::ENEMY_CROW, glyph: 'v', colour: Colour::Grey,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Feather),
        rank: 0, vigour: 55, might: 80, armour: 0, speed: 2, ferocity: 5,
        conduct: Conduct { routine: NIMBLE, weak_to: Some(Storm), ..PLAIN },
    }
    Hornet {
        name: key::ENEMY_HORNET, about: key::ABOUT_ENEMY_HORNET,
        art: art::ENEMY_HORNET, glyph: 'i', colour: Colour::Yellow,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Honey),
        rank: 1, vigour: 55, might: 100, armour: 0, speed: 3, ferocity: 10,
        conduct: Conduct {
            routine: VENOMOUS, element: Some(Nature), weak_to: Some(Frost), resists: Some(Nature),
            ..PLAIN
        },
    }
    Bull {
        name: key::ENEMY_BULL, about: key::ABOUT_ENEMY_BULL,
        art: art::ENEMY_BULL, glyph: 'U', colour: Colour::Brown,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Horn),
        rank: 2, vigour: 125, might: 95, armour: 0, speed: 2, ferocity: 10,
        conduct: Conduct { routine: BRUTE, quirk: Some(Fury), weak_to: Some(Nature), ..PLAIN },
    }
    Jellyfish {
        name: key::ENEMY_JELLYFISH, about: key::ABOUT_ENEMY_JELLYFISH,
        art: art::ENEMY_JELLYFISH, glyph: 'Q', colour: Colour::Violet,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Thunderstone),
        rank: 0, vigour: 65, might: 70, armour: 0, speed: 1, ferocity: 5,
        conduct: Conduct {
            quirk: Some(Spines), element: Some(Storm), weak_to: Some(Fire), resists: Some(Storm),
            ..PLAIN
        },
    }
    Drowned {
        name: key::ENEMY_DROWNED, about: key::ABOUT_ENEMY_DROWNED,
        art: art::ENEMY_DROWNED, glyph: 'Z', colour: Colour::Teal,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Pearl),
        rank: 2, vigour: 115, might: 95, armour: 0, speed: 1, ferocity: 10,
        conduct: Conduct {
            routine: LEECH, element: Some(Frost), weak_to: Some(Light), resists: Some(Frost),
            ..PLAIN
        },
    }
    Kraken {
        name: key::ENEMY_KRAKEN, about: key::ABOUT_ENEMY_KRAKEN,
        art: art::ENEMY_KRAKEN, glyph: 'K', colour: Colour::Orange,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Ink),
        rank: 3, vigour: 150, might: 100, armour: 0, speed: 1, ferocity: 10,
        conduct: Conduct {
            routine: &[Flurry, WindUp, Smash], quirk: Some(Ambush), element: Some(Frost),
            weak_to: Some(Storm), resists: Some(Frost),
        },
    }
    Toadstool {
        name: key::ENEMY_TOADSTOOL, about: key::ABOUT_ENEMY_TOADSTOOL,
        art: art::ENEMY_TOADSTOOL, glyph: 'u', colour: Colour::Pink,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Mushroom),
        rank: 1, vigour: 95, might: 80, armour: 0, speed: 1, ferocity: 5,
        conduct: Conduct {
            routine: &[Cast(Poison), Strike, Cast(Regrowth), Strike, Strike], element: Some(Nature),
            weak_to: Some(Fire), resists: Some(Nature), ..PLAIN
        },
    }
    Pixie {
        name: key::ENEMY_PIXIE, about: key::ABOUT_ENEMY_PIXIE,
        art: art::ENEMY_PIXIE, glyph: 'e', colour: Colour::Cyan,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Glowdust),
        rank: 1, vigour: 55, might: 100, armour: 0, speed: 3, ferocity: 10,
        conduct: Conduct {
            routine: &[Sap, Steal, Strike, Flee], element: Some(Light), weak_to: Some(Shadow),
            resists: Some(Light), ..PLAIN
        },
    }
    Werewolf {
        name: key::ENEMY_WEREWOLF, about: key::ABOUT_ENEMY_WEREWOLF,
        art: art::ENEMY_WEREWOLF, glyph: 'L', colour: Colour::Grey,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Pelt),
        rank: 3, vigour: 120, might: 105, armour: 0, speed: 3, ferocity: 15,
        conduct: Conduct {
            routine: &[Flurry, Strike, Cast(Regrowth), Strike, Strike], quirk: Some(Fury),
            weak_to: Some(Light), resists: Some(Frost), ..PLAIN
        },
    }
    Toad {
        name: key::ENEMY_TOAD, about: key::ABOUT_ENEMY_TOAD,
        art: art::ENEMY_TOAD, glyph: 'A', colour: Colour::Olive,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Venom),
        rank: 0, vigour: 100, might: 80, armour: 0, speed: 1, ferocity: 5,
        conduct: Conduct { routine: DAZING, weak_to: Some(Frost), resists: Some(Nature), ..PLAIN },
    }
    Wisp {
        name: key::ENEMY_WISP, about: key::ABOUT_ENEMY_WISP,
        art: art::ENEMY_WISP, glyph: 'I', colour: Colour::Cyan,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Glowdust),
        rank: 1, vigour: 55, might: 115, armour: 0, speed: 3, ferocity: 10,
        conduct: Conduct {
            routine: SAPPER, quirk: Some(Shell), element: Some(Light), weak_to: Some(Shadow),
            resists: Some(Light),
        },
    }
    Mantrap {
        name: key::ENEMY_MANTRAP, about: key::ABOUT_ENEMY_MANTRAP,
        art: art::ENEMY_MANTRAP, glyph: 'V', colour: Colour::Red,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Resin),
        rank: 2, vigour: 105, might: 105, armour: 0, speed: 1, ferocity: 15,
        conduct: Conduct {
            routine: LEECH, quirk: Some(Ambush), element: Some(Nature), weak_to: Some(Fire),
            resists: Some(Nature),
        },
    }
    Porcupine {
        name: key::ENEMY_PORCUPINE, about: key::ABOUT_ENEMY_PORCUPINE,
        art: art::ENEMY_PORCUPINE, glyph: 'X', colour: Colour::Sand,
        home: Home::Land(Terrain::Hills), drops: Some(Item::Quill),
        rank: 0, vigour: 75, might: 75, armour: 0, speed: 1, ferocity: 5,
        conduct: Conduct { quirk: Some(Spines), weak_to: Some(Fire), ..PLAIN },
    }
    Shaman {
        name: key::ENEMY_SHAMAN, about: key::ABOUT_ENEMY_SHAMAN,
        art: art::ENEMY_SHAMAN, glyph: 'q', colour: Colour::Sky,
        home: Home::Land(Terrain::Hills), drops: Some(Item::Thunderstone),
        rank: 2, vigour: 90, might: 110, armour: 0, speed: 2, ferocity: 10,
        conduct: Conduct {
            routine: &[Cast(Breach), Strike, Heal, Strike], element: Some(Storm),
            weak_to: Some(Shadow), resists: Some(Storm), ..PLAIN
        },
    }
    FrostImp {
        name: key::ENEMY_FROST_IMP, about: key::ABOUT_ENEMY_FROST_IMP,
        art: art::ENEMY_FROST_IMP, glyph: 'k', colour: Colour::Cyan,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::Rime),
        rank: 0, vigour: 70, might: 95, armour: 0, speed: 2, ferocity: 10,
        conduct: Conduct {
            routine: DAZING, element: Some(Frost), weak_to: Some(Fire), resists: Some(Frost),
            ..PLAIN
        },
    }
    Yeti {
        name: key::ENEMY_YETI, about: key::ABOUT_ENEMY_YETI,
        art: art::ENEMY_YETI, glyph: 'E', colour: Colour::White,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::Pelt),
        rank: 2, vigour: 135, might: 100, armour: 0, speed: 2, ferocity: 10,
        conduct: Conduct {
            routine: BRAWLER, quirk: Some(Fury), element: Some(Frost), weak_to: Some(Fire),
            resists: Some(Frost),
        },
    }
    Griffin {
        name: key::ENEMY_GRIFFIN, about: key::ABOUT_ENEMY_GRIFFIN,
        art: art::ENEMY_GRIFFIN, glyph: 'F', colour: Colour::Gold,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::Feather),
        rank: 3, vigour: 115, might: 115, armour: 0, speed: 3, ferocity: 15,
        conduct: Conduct {
            routine: &[Flurry, WindUp, Smash], element: Some(Storm), weak_to: Some(Nature),
            resists: Some(Storm), ..PLAIN
        },
    }
    Scarab {
        name: key::ENEMY_SCARAB, about: key::ABOUT_ENEMY_SCARAB,
        art: art::ENEMY_SCARAB, glyph: 'R', colour: Colour::Blue,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Chitin),
        rank: 0, vigour: 65, might: 80, armour: 1, speed: 1, ferocity: 5,
        conduct: Conduct { quirk: Some(Shell), weak_to: Some(Frost), resists: Some(Fire), ..PLAIN },
    }
    DustDevil {
        name: key::ENEMY_DUST_DEVIL, about: key::ABOUT_ENEMY_DUST_DEVIL,
        art: art::ENEMY_DUST_DEVIL, glyph: 'D', colour: Colour::White,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Spice),
        rank: 2, vigour: 85, might: 105, armour: 0, speed: 3, ferocity: 10,
        conduct: Conduct {
            routine: &[Flurry, Steal, Flurry, Flee], element: Some(Storm), weak_to: Some(Frost),
            resists: Some(Storm), ..PLAIN
        },
    }
    Centipede {
        name: key::ENEMY_CENTIPEDE, about: key::ABOUT_ENEMY_CENTIPEDE,
        art: art::ENEMY_CENTIPEDE, glyph: 'c', colour: Colour::Red,
        home: Home::Caves, drops: Some(Item::Chitin),
        rank: 1, vigour: 75, might: 95, armour: 1, speed: 3, ferocity: 5,
        conduct: Conduct {
            routine: &[Flurry, Cast(Poison), Strike, Strike], element: Some(Nature),
            weak_to: Some(Frost), resists: Some(Nature), ..PLAIN
        },
    }
    Salamander {
        name: key::ENEMY_SALAMANDER, about: key::ABOUT_ENEMY_SALAMANDER,
        art: art::ENEMY_SALAMANDER, glyph: 's', colour: Colour::Yellow,
        home: Home::Caves, drops: Some(Item::Ember),
        rank: 1, vigour: 85, might: 95, armour: 0, speed: 2, ferocity: 10,
        conduct: Conduct {
            routine: FIERY, element: Some(Fire), weak_to: Some(Frost), resists: Some(Fire), ..PLAIN
        },
    }
    Mimic {
        name: key::ENEMY_MIMIC, about: key::ABOUT_ENEMY_MIMIC,
        art: art::ENEMY_MIMIC, glyph: 'm', colour: Colour::Gold,
        home: Home::Caves, drops: Some(Item::SilverIngot),
        rank: 2, vigour: 95, might: 100, armour: 1, speed: 1, ferocity: 15,
        conduct: Conduct {
            routine: &[Strike, Steal, Drain], quirk: Some(Ambush), weak_to: Some(Fire), ..PLAIN
        },
    }
    Minotaur {
        name: key::ENEMY_MINOTAUR, about: key::ABOUT_ENEMY_MINOTAUR,
        art: art::ENEMY_MINOTAUR, glyph: 'U', colour: Colour::Brown,
        home: Home::Caves, drops: Some(Item::Horn),
        rank: 2, vigour: 120, might: 100, armour: 0, speed: 2, ferocity: 10,
        conduct: Conduct { routine: BRAWLER, quirk: Some(Fury), weak_to: Some(Storm), ..PLAIN },
    }
    CrawlingHand {
        name: key::ENEMY_CRAWLING_HAND, about: key::ABOUT_ENEMY_CRAWLING_HAND,
        art: art::ENEMY_CRAWLING_HAND, glyph: 'h', colour: Colour::Lime,
        home: Home::Catacombs, drops: Some(Item::GraveDust),
        rank: 0, vigour: 65, might: 100, armour: 0, speed: 3, ferocity: 10,
        conduct: Conduct {
            routine: THIEF, quirk: Some(Ambush), weak_to: Some(Fire), resists: Some(Shadow), ..PLAIN
        },
    }
    Vampire {
        name: key::ENEMY_VAMPIRE, about: key::ABOUT_ENEMY_VAMPIRE,
        art: art::ENEMY_VAMPIRE, glyph: 'Z', colour: Colour::Red,
        home: Home::Catacombs, drops: Some(Item::GraveDust),
        rank: 1, vigour: 100, might: 105, armour: 0, speed: 2, ferocity: 15,
        conduct: Conduct {
            routine: &[Drain, Flurry, Drain], element: Some(Shadow), weak_to: Some(Light),
            resists: Some(Shadow), ..PLAIN
        },
    }
    Lich {
        name: key::ENEMY_LICH, about: key::ABOUT_ENEMY_LICH,
        art: art::ENEMY_LICH, glyph: 'L', colour: Colour::Violet,
        home: Home::Catacombs, drops: Some(Item::Ink),
        rank: 1, vigour: 90, might: 115, armour: 0, speed: 1, ferocity: 10,
        conduct: Conduct {
            routine: &[Cast(Breach), Strike, Sap, Heal], element: Some(Shadow),
            weak_to: Some(Light), resists: Some(Frost), ..PLAIN
        },
    }
    VoidEye {
        name: key::ENEMY_VOID_EYE, about: key::ABOUT_ENEMY_VOID_EYE,
        art: art::ENEMY_VOID_EYE, glyph: 'o', colour: Colour::Pink,
        home: Home::Ashenfell, drops: Some(Item::VoidGlass),
        rank: 0, vigour: 85, might: 110, armour: 0, speed: 2, ferocity: 10,
        conduct: Conduct {
            routine: &[Sap, Cast(Stun), Strike, Strike], element: Some(Shadow),
            weak_to: Some(Light), resists: Some(Shadow), ..PLAIN
        },
    }
    NameEater {
        name: key::ENEMY_NAME_EATER, about: key::ABOUT_ENEMY_NAME_EATER,
        art: art::ENEMY_NAME_EATER, glyph: 'n', colour: Colour::White,
        home: Home::Ashenfell, drops: Some(Item::VoidGlass),
        rank: 1, vigour: 115, might: 105, armour: 0, speed: 2, ferocity: 15,
        conduct: Conduct {
            routine: &[Cast(Breach), Drain, Sap], element: Some(Shadow), weak_to: Some(Fire),
            resists: Some(Shadow), ..PLAIN
        },
    }
    FallenStar {
        name: key::ENEMY_FALLEN_STAR, about: key::ABOUT_ENEMY_FALLEN_STAR,
        art: art::ENEMY_FALLEN_STAR, glyph: 'S', colour: Colour::Yellow,
        home: Home::Ashenfell, drops: Some(Item::StarIron),
        rank: 1, vigour: 100, might: 110, armour: 1, speed: 1, ferocity: 10,
        conduct: Conduct {
            routine: &[Cast(Burn), WindUp, Smash], quirk: Some(Spines), element: Some(Light),
            weak_to: Some(Shadow), resists: Some(Light),
        },
    }
    Gargoyle {
        name: key::ENEMY_GARGOYLE, about: key::ABOUT_ENEMY_GARGOYLE,
        art: art::ENEMY_GARGOYLE, glyph: 'A', colour: Colour::Silver,
        home: Home::Post, drops: Some(Item::GreatPotion),
        rank: 1, vigour: 115, might: 105, armour: 1, speed: 2, ferocity: 10,
        conduct: Conduct {
            routine: BRAWLER, quirk: Some(Shell), weak_to: Some(Storm), resists: Some(Fire), ..PLAIN
        },
    }
    Marauder {
        name: key::ENEMY_MARAUDER, about: key::ABOUT_ENEMY_MARAUDER,
        art: art::ENEMY_MARAUDER, glyph: 'd', colour: Colour::Red,
        home: Home::Warband, drops: Some(Item::Cider),
        rank: 0, vigour: 100, might: 100, armour: 0, speed: 2, ferocity: 10,
        conduct: Conduct {
            routine: &[Cast(Burn), Steal, Strike, Strike, Flee], element: Some(Fire),
            weak_to: Some(Frost), ..PLAIN
        },
    }
    Sapper {
        name: key::ENEMY_SAPPER, about: key::ABOUT_ENEMY_SAPPER,
        art: art::ENEMY_SAPPER, glyph: 'b', colour: Colour::Green,
        home: Home::Warband, drops: Some(Item::Pitch),
        rank: 0, vigour: 70, might: 115, armour: 0, speed: 2, ferocity: 5,
        conduct: Conduct {
            routine: &[WindUp, Smash, Cast(Breach)], element: Some(Fire), weak_to: Some(Fire),
            ..PLAIN
        },
    }
    Warlord {
        name: key::ENEMY_WARLORD, about: key::ABOUT_ENEMY_WARLORD,
        art: art::ENEMY_WARLORD, glyph: 'W', colour: Colour::Orange,
        home: Home::Warband, drops: Some(Item::WarHorn),
        rank: 0, vigour: 140, might: 100, armour: 1, speed: 2, ferocity: 15,
        conduct: Conduct {
            routine: &[Cast(Ward), Strike, WindUp, Smash, Flurry, Strike], quirk: Some(Fury),
            weak_to: Some(Storm), ..PLAIN
        },
    }
} } }

pub(super) use with_rare_enemies;

//! The table of enemies. Saves hold a row's number, so new rows go at the end.

use crate::content::creatures::behaviour::{Act::*, Quirk::*, *};
use crate::content::creatures::enemy::EnemyInfo;
use crate::content::table::table;
use crate::content::{Colour, Condition::*, Element::*, Home, Item, Terrain, art, key};

table! {
    Enemy: EnemyInfo;

    Rat {
        name: key::ENEMY_RAT, about: key::ABOUT_ENEMY_RAT,
        art: art::ENEMY_RAT, glyph: 'r', colour: Colour::Tan,
        home: Home::Land(Terrain::Plains), drops: None,
        rank: 0, vigour: 70, might: 80, armour: 0, speed: 2, ferocity: 5,
        behaviour: PLAIN,
    }
    Goblin {
        name: key::ENEMY_GOBLIN, about: key::ABOUT_ENEMY_GOBLIN,
        art: art::ENEMY_GOBLIN, glyph: 'g', colour: Colour::Lime,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Bread),
        rank: 0, vigour: 100, might: 100, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour { routine: THIEF, ..PLAIN },
    }
    WildDog {
        name: key::ENEMY_WILD_DOG, about: key::ABOUT_ENEMY_WILD_DOG,
        art: art::ENEMY_WILD_DOG, glyph: 'd', colour: Colour::Orange,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Bone),
        rank: 1, vigour: 80, might: 100, armour: 0, speed: 3, ferocity: 10,
        behaviour: Behaviour { routine: NIMBLE, ..PLAIN },
    }
    Scarecrow {
        name: key::ENEMY_SCARECROW, about: key::ABOUT_ENEMY_SCARECROW,
        art: art::ENEMY_SCARECROW, glyph: 's', colour: Colour::Gold,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Wood),
        rank: 2, vigour: 110, might: 90, armour: 0, speed: 1, ferocity: 10,
        behaviour: Behaviour {
            quirk: Some(Ambush), weak_to: Some(Fire), resists: Some(Nature), ..PLAIN
        },
    }
    Crab {
        name: key::ENEMY_CRAB, about: key::ABOUT_ENEMY_CRAB,
        art: art::ENEMY_CRAB, glyph: 'c', colour: Colour::Red,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Fish),
        rank: 0, vigour: 60, might: 80, armour: 0, speed: 1, ferocity: 5,
        behaviour: Behaviour {
            quirk: Some(Shell), weak_to: Some(Storm), resists: Some(Frost), ..PLAIN
        },
    }
    Pirate {
        name: key::ENEMY_PIRATE, about: key::ABOUT_ENEMY_PIRATE,
        art: art::ENEMY_PIRATE, glyph: 'p', colour: Colour::Pink,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Water),
        rank: 1, vigour: 100, might: 100, armour: 0, speed: 2, ferocity: 15,
        behaviour: Behaviour { routine: THIEF, ..PLAIN },
    }
    Siren {
        name: key::ENEMY_SIREN, about: key::ABOUT_ENEMY_SIREN,
        art: art::ENEMY_SIREN, glyph: 'S', colour: Colour::Cyan,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Crystal),
        rank: 2, vigour: 85, might: 120, armour: 0, speed: 1, ferocity: 15,
        behaviour: Behaviour {
            routine: DAZING, element: Some(Frost), weak_to: Some(Storm), resists: Some(Frost),
            ..PLAIN
        },
    }
    Wolf {
        name: key::ENEMY_WOLF, about: key::ABOUT_ENEMY_WOLF,
        art: art::ENEMY_WOLF, glyph: 'w', colour: Colour::Silver,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Hide),
        rank: 0, vigour: 90, might: 110, armour: 0, speed: 3, ferocity: 10,
        behaviour: Behaviour { quirk: Some(Fury), weak_to: Some(Fire), ..PLAIN },
    }
    Spider {
        name: key::ENEMY_SPIDER, about: key::ABOUT_ENEMY_SPIDER,
        art: art::ENEMY_SPIDER, glyph: 'x', colour: Colour::Violet,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Silk),
        rank: 1, vigour: 75, might: 110, armour: 0, speed: 2, ferocity: 15,
        behaviour: Behaviour {
            routine: VENOMOUS, quirk: Some(Ambush), element: Some(Nature), weak_to: Some(Fire),
            resists: Some(Nature),
        },
    }
    Bandit {
        name: key::ENEMY_BANDIT, about: key::ABOUT_ENEMY_BANDIT,
        art: art::ENEMY_BANDIT, glyph: 'b', colour: Colour::Red,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Potion),
        rank: 1, vigour: 100, might: 100, armour: 1, speed: 2, ferocity: 15,
        behaviour: Behaviour { routine: THIEF, quirk: Some(Ambush), ..PLAIN },
    }
    Bear {
        name: key::ENEMY_BEAR, about: key::ABOUT_ENEMY_BEAR,
        art: art::ENEMY_BEAR, glyph: 'B', colour: Colour::Brown,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Hide),
        rank: 1, vigour: 130, might: 100, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour { routine: BRAWLER, quirk: Some(Fury), resists: Some(Frost), ..PLAIN },
    }
    Troll {
        name: key::ENEMY_TROLL, about: key::ABOUT_ENEMY_TROLL,
        art: art::ENEMY_TROLL, glyph: 't', colour: Colour::Teal,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Fang),
        rank: 2, vigour: 140, might: 100, armour: 0, speed: 1, ferocity: 15,
        behaviour: Behaviour { routine: HEALER, weak_to: Some(Fire), ..PLAIN },
    }
    Treant {
        name: key::ENEMY_TREANT, about: key::ABOUT_ENEMY_TREANT,
        art: art::ENEMY_TREANT, glyph: 'Y', colour: Colour::Lime,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Wood),
        rank: 2, vigour: 140, might: 80, armour: 2, speed: 1, ferocity: 10,
        behaviour: Behaviour {
            routine: REGROWING, quirk: Some(Spines), element: Some(Nature), weak_to: Some(Fire),
            resists: Some(Nature),
        },
    }
    Skeleton {
        name: key::ENEMY_SKELETON, about: key::ABOUT_ENEMY_SKELETON,
        art: art::ENEMY_SKELETON, glyph: 'z', colour: Colour::White,
        home: Home::Land(Terrain::Hills), drops: Some(Item::Bone),
        rank: 0, vigour: 80, might: 100, armour: 1, speed: 2, ferocity: 10,
        behaviour: Behaviour { weak_to: Some(Light), resists: Some(Shadow), ..PLAIN },
    }
    Orc {
        name: key::ENEMY_ORC, about: key::ABOUT_ENEMY_ORC,
        art: art::ENEMY_ORC, glyph: 'o', colour: Colour::Green,
        home: Home::Land(Terrain::Hills), drops: Some(Item::IronOre),
        rank: 1, vigour: 110, might: 105, armour: 0, speed: 2, ferocity: 15,
        behaviour: Behaviour { routine: BRAWLER, ..PLAIN },
    }
    Ogre {
        name: key::ENEMY_OGRE, about: key::ABOUT_ENEMY_OGRE,
        art: art::ENEMY_OGRE, glyph: 'O', colour: Colour::Tan,
        home: Home::Land(Terrain::Hills), drops: Some(Item::Meat),
        rank: 2, vigour: 140, might: 105, armour: 0, speed: 1, ferocity: 20,
        behaviour: Behaviour { routine: BRUTE, weak_to: Some(Shadow), ..PLAIN },
    }
    Harpy {
        name: key::ENEMY_HARPY, about: key::ABOUT_ENEMY_HARPY,
        art: art::ENEMY_HARPY, glyph: 'h', colour: Colour::Pink,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::Fang),
        rank: 1, vigour: 80, might: 115, armour: 0, speed: 3, ferocity: 10,
        behaviour: Behaviour {
            routine: NIMBLE, quirk: Some(Ambush), element: Some(Storm), weak_to: Some(Nature),
            resists: Some(Storm),
        },
    }
    Wyvern {
        name: key::ENEMY_WYVERN, about: key::ABOUT_ENEMY_WYVERN,
        art: art::ENEMY_WYVERN, glyph: 'W', colour: Colour::Teal,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::Scale),
        rank: 2, vigour: 110, might: 115, armour: 1, speed: 3, ferocity: 15,
        behaviour: Behaviour {
            routine: FIERY, element: Some(Fire), weak_to: Some(Frost), resists: Some(Fire), ..PLAIN
        },
    }
    Giant {
        name: key::ENEMY_GIANT, about: key::ABOUT_ENEMY_GIANT,
        art: art::ENEMY_GIANT, glyph: 'G', colour: Colour::Sky,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::IronOre),
        rank: 3, vigour: 150, might: 105, armour: 0, speed: 1, ferocity: 20,
        behaviour: Behaviour { routine: BRUTE, weak_to: Some(Shadow), resists: Some(Storm), ..PLAIN },
    }
    Scorpion {
        name: key::ENEMY_SCORPION, about: key::ABOUT_ENEMY_SCORPION,
        art: art::ENEMY_SCORPION, glyph: 'a', colour: Colour::Orange,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Venom),
        rank: 0, vigour: 75, might: 100, armour: 2, speed: 2, ferocity: 15,
        behaviour: Behaviour {
            routine: VENOMOUS, element: Some(Nature), weak_to: Some(Frost), ..PLAIN
        },
    }
    Cobra {
        name: key::ENEMY_COBRA, about: key::ABOUT_ENEMY_COBRA,
        art: art::ENEMY_COBRA, glyph: 'j', colour: Colour::Lime,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Venom),
        rank: 1, vigour: 65, might: 125, armour: 0, speed: 2, ferocity: 20,
        behaviour: Behaviour {
            routine: VENOMOUS, quirk: Some(Ambush), element: Some(Nature), weak_to: Some(Frost),
            resists: Some(Nature),
        },
    }
    Mummy {
        name: key::ENEMY_MUMMY, about: key::ABOUT_ENEMY_MUMMY,
        art: art::ENEMY_MUMMY, glyph: 'm', colour: Colour::Sand,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Bandage),
        rank: 1, vigour: 130, might: 90, armour: 0, speed: 1, ferocity: 10,
        behaviour: Behaviour {
            routine: CURSING, element: Some(Shadow), weak_to: Some(Fire), resists: Some(Shadow),
            ..PLAIN
        },
    }
    Djinn {
        name: key::ENEMY_DJINN, about: key::ABOUT_ENEMY_DJINN,
        art: art::ENEMY_DJINN, glyph: 'J', colour: Colour::Sky,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Crystal),
        rank: 2, vigour: 100, might: 120, armour: 0, speed: 3, ferocity: 15,
        behaviour: Behaviour {
            routine: SHIELDED, element: Some(Storm), weak_to: Some(Frost), resists: Some(Storm),
            ..PLAIN
        },
    }
    Bat {
        name: key::ENEMY_BAT, about: key::ABOUT_ENEMY_BAT,
        art: art::ENEMY_BAT, glyph: 'v', colour: Colour::Grey,
        home: Home::Caves, drops: Some(Item::Fang),
        rank: 0, vigour: 55, might: 85, armour: 0, speed: 3, ferocity: 5,
        behaviour: Behaviour { routine: LEECH, weak_to: Some(Light), ..PLAIN },
    }
    Slime {
        name: key::ENEMY_SLIME, about: key::ABOUT_ENEMY_SLIME,
        art: art::ENEMY_SLIME, glyph: 'e', colour: Colour::Green,
        home: Home::Caves, drops: Some(Item::Herb),
        rank: 0, vigour: 110, might: 70, armour: 0, speed: 1, ferocity: 5,
        behaviour: Behaviour {
            routine: REGROWING, weak_to: Some(Frost), resists: Some(Nature), ..PLAIN
        },
    }
    Kobold {
        name: key::ENEMY_KOBOLD, about: key::ABOUT_ENEMY_KOBOLD,
        art: art::ENEMY_KOBOLD, glyph: 'k', colour: Colour::Orange,
        home: Home::Caves, drops: Some(Item::IronOre),
        rank: 0, vigour: 85, might: 100, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour { routine: THIEF, weak_to: Some(Light), ..PLAIN },
    }
    Golem {
        name: key::ENEMY_GOLEM, about: key::ABOUT_ENEMY_GOLEM,
        art: art::ENEMY_GOLEM, glyph: 'X', colour: Colour::Silver,
        home: Home::Caves, drops: Some(Item::Crystal),
        rank: 1, vigour: 100, might: 95, armour: 1, speed: 1, ferocity: 15,
        behaviour: Behaviour {
            routine: BRUTE, quirk: Some(Shell), weak_to: Some(Nature), resists: Some(Fire), ..PLAIN
        },
    }
    Ghoul {
        name: key::ENEMY_GHOUL, about: key::ABOUT_ENEMY_GHOUL,
        art: art::ENEMY_GHOUL, glyph: 'u', colour: Colour::Olive,
        home: Home::Catacombs, drops: Some(Item::Bone),
        rank: 0, vigour: 110, might: 105, armour: 0, speed: 2, ferocity: 15,
        behaviour: Behaviour { routine: VENOMOUS, weak_to: Some(Light), ..PLAIN },
    }
    Wraith {
        name: key::ENEMY_WRAITH, about: key::ABOUT_ENEMY_WRAITH,
        art: art::ENEMY_WRAITH, glyph: 'V', colour: Colour::Cyan,
        home: Home::Catacombs, drops: Some(Item::Ether),
        rank: 1, vigour: 85, might: 120, armour: 1, speed: 2, ferocity: 15,
        behaviour: Behaviour {
            routine: SAPPER, element: Some(Frost), weak_to: Some(Light), resists: Some(Shadow),
            ..PLAIN
        },
    }
    Cultist {
        name: key::ENEMY_CULTIST, about: key::ABOUT_ENEMY_CULTIST,
        art: art::ENEMY_CULTIST, glyph: 'q', colour: Colour::Purple,
        home: Home::Ashenfell, drops: Some(Item::Ether),
        rank: 0, vigour: 90, might: 115, armour: 0, speed: 2, ferocity: 15,
        behaviour: Behaviour { routine: HEALER, element: Some(Shadow), weak_to: Some(Light), ..PLAIN },
    }
    VoidHound {
        name: key::ENEMY_VOID_HOUND, about: key::ABOUT_ENEMY_VOID_HOUND,
        art: art::ENEMY_VOID_HOUND, glyph: 'D', colour: Colour::Violet,
        home: Home::Ashenfell, drops: Some(Item::Fang),
        rank: 0, vigour: 95, might: 115, armour: 0, speed: 3, ferocity: 20,
        behaviour: Behaviour {
            routine: FIERY, quirk: Some(Ambush), element: Some(Fire), weak_to: Some(Frost),
            resists: Some(Shadow),
        },
    }
    BlackKnight {
        name: key::ENEMY_BLACK_KNIGHT, about: key::ABOUT_ENEMY_BLACK_KNIGHT,
        art: art::ENEMY_BLACK_KNIGHT, glyph: 'K', colour: Colour::Grey,
        home: Home::Ashenfell, drops: Some(Item::GreatPotion),
        rank: 1, vigour: 125, might: 105, armour: 3, speed: 2, ferocity: 15,
        behaviour: Behaviour { routine: BRAWLER, element: Some(Shadow), weak_to: Some(Storm), ..PLAIN },
    }
    EliteGuard {
        name: key::ENEMY_ELITE_GUARD, about: key::ABOUT_ENEMY_ELITE_GUARD,
        art: art::ENEMY_ELITE_GUARD, glyph: 'E', colour: Colour::Gold,
        home: Home::Post, drops: Some(Item::Potion),
        rank: 1, vigour: 150, might: 110, armour: 2, speed: 2, ferocity: 15,
        behaviour: Behaviour { routine: SHIELDED, weak_to: Some(Shadow), ..PLAIN },
    }
    IronColossus {
        name: key::ENEMY_IRON_COLOSSUS, about: key::ABOUT_ENEMY_IRON_COLOSSUS,
        art: art::ENEMY_IRON_COLOSSUS, glyph: '&', colour: Colour::Silver,
        home: Home::Lair, drops: Some(Item::MightDraught),
        rank: 0, vigour: 385, might: 210, armour: 1, speed: 0, ferocity: 20,
        behaviour: Behaviour {
            routine: &[Strike, WindUp, Smash, Strike], quirk: Some(Shell), weak_to: Some(Storm),
            resists: Some(Nature), ..PLAIN
        },
    }
    ThornWitch {
        name: key::ENEMY_THORN_WITCH, about: key::ABOUT_ENEMY_THORN_WITCH,
        art: art::ENEMY_THORN_WITCH, glyph: '&', colour: Colour::Lime,
        home: Home::Lair, drops: Some(Item::Elixir),
        rank: 0, vigour: 350, might: 230, armour: 0, speed: 0, ferocity: 25,
        behaviour: Behaviour {
            routine: &[Cast(Poison), Strike, Strike, Heal, Strike, Strike], element: Some(Nature),
            weak_to: Some(Fire), resists: Some(Nature), ..PLAIN
        },
    }
    SandWyrm {
        name: key::ENEMY_SAND_WYRM, about: key::ABOUT_ENEMY_SAND_WYRM,
        art: art::ENEMY_SAND_WYRM, glyph: '&', colour: Colour::Orange,
        home: Home::Lair, drops: Some(Item::StoneDraught),
        rank: 0, vigour: 420, might: 220, armour: 1, speed: 0, ferocity: 25,
        behaviour: Behaviour {
            routine: &[Strike, Flurry, WindUp, Smash], weak_to: Some(Frost), resists: Some(Fire),
            ..PLAIN
        },
    }
    BarrowKing {
        name: key::ENEMY_BARROW_KING, about: key::ABOUT_ENEMY_BARROW_KING,
        art: art::ENEMY_BARROW_KING, glyph: '&', colour: Colour::Cyan,
        home: Home::Lair, drops: Some(Item::GreatPotion),
        rank: 0, vigour: 350, might: 205, armour: 2, speed: 0, ferocity: 25,
        behaviour: Behaviour {
            routine: &[Strike, Cast(Ward), Strike, Strike, WindUp, Smash], element: Some(Frost),
            weak_to: Some(Light), resists: Some(Shadow), ..PLAIN
        },
    }
    HollowStag {
        name: key::ENEMY_HOLLOW_STAG, about: key::ABOUT_ENEMY_HOLLOW_STAG,
        art: art::ENEMY_HOLLOW_STAG, glyph: '&', colour: Colour::White,
        home: Home::Lair, drops: Some(Item::GreatPotion),
        rank: 0, vigour: 350, might: 215, armour: 0, speed: 0, ferocity: 25,
        behaviour: Behaviour {
            routine: &[WindUp, Smash, Flurry, Strike], element: Some(Nature), weak_to: Some(Fire),
            resists: Some(Nature), ..PLAIN
        },
    }
    Sphinx {
        name: key::ENEMY_SPHINX, about: key::ABOUT_ENEMY_SPHINX,
        art: art::ENEMY_SPHINX, glyph: '&', colour: Colour::Gold,
        home: Home::Lair, drops: Some(Item::GreatPotion),
        rank: 0, vigour: 385, might: 205, armour: 1, speed: 0, ferocity: 25,
        behaviour: Behaviour {
            routine: &[Sap, Strike, Cast(Stun), Strike, Strike], element: Some(Light),
            weak_to: Some(Shadow), resists: Some(Light), ..PLAIN
        },
    }
    DarkLord {
        name: key::ENEMY_DARK_LORD, about: key::ABOUT_ENEMY_DARK_LORD,
        art: art::ENEMY_DARK_LORD, glyph: 'Ω', colour: Colour::Red,
        home: Home::Lair, drops: None,
        rank: 0, vigour: 900, might: 240, armour: 2, speed: 0, ferocity: 35,
        behaviour: Behaviour {
            routine: &[Strike, Sap, Cast(Breach), Strike, Strike], element: Some(Shadow),
            weak_to: Some(Light), resists: Some(Shadow), ..PLAIN
        },
    }
    Crow {
        name: key::ENEMY_CROW, about: key::ABOUT_ENEMY_CROW,
        art: art::ENEMY_CROW, glyph: 'v', colour: Colour::Grey,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Feather),
        rank: 0, vigour: 55, might: 80, armour: 0, speed: 2, ferocity: 5,
        behaviour: Behaviour { routine: NIMBLE, weak_to: Some(Storm), ..PLAIN },
    }
    Hornet {
        name: key::ENEMY_HORNET, about: key::ABOUT_ENEMY_HORNET,
        art: art::ENEMY_HORNET, glyph: 'i', colour: Colour::Yellow,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Honey),
        rank: 1, vigour: 55, might: 100, armour: 0, speed: 3, ferocity: 10,
        behaviour: Behaviour {
            routine: VENOMOUS, element: Some(Nature), weak_to: Some(Frost), resists: Some(Nature),
            ..PLAIN
        },
    }
    Bull {
        name: key::ENEMY_BULL, about: key::ABOUT_ENEMY_BULL,
        art: art::ENEMY_BULL, glyph: 'U', colour: Colour::Brown,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Horn),
        rank: 2, vigour: 125, might: 95, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour { routine: BRUTE, quirk: Some(Fury), weak_to: Some(Nature), ..PLAIN },
    }
    Jellyfish {
        name: key::ENEMY_JELLYFISH, about: key::ABOUT_ENEMY_JELLYFISH,
        art: art::ENEMY_JELLYFISH, glyph: 'Q', colour: Colour::Violet,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Thunderstone),
        rank: 0, vigour: 65, might: 70, armour: 0, speed: 1, ferocity: 5,
        behaviour: Behaviour {
            quirk: Some(Spines), element: Some(Storm), weak_to: Some(Fire), resists: Some(Storm),
            ..PLAIN
        },
    }
    Drowned {
        name: key::ENEMY_DROWNED, about: key::ABOUT_ENEMY_DROWNED,
        art: art::ENEMY_DROWNED, glyph: 'Z', colour: Colour::Teal,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Pearl),
        rank: 2, vigour: 115, might: 95, armour: 0, speed: 1, ferocity: 10,
        behaviour: Behaviour {
            routine: LEECH, element: Some(Frost), weak_to: Some(Light), resists: Some(Frost),
            ..PLAIN
        },
    }
    Kraken {
        name: key::ENEMY_KRAKEN, about: key::ABOUT_ENEMY_KRAKEN,
        art: art::ENEMY_KRAKEN, glyph: 'K', colour: Colour::Orange,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Ink),
        rank: 3, vigour: 150, might: 100, armour: 0, speed: 1, ferocity: 10,
        behaviour: Behaviour {
            routine: &[Flurry, WindUp, Smash], quirk: Some(Ambush), element: Some(Frost),
            weak_to: Some(Storm), resists: Some(Frost),
        },
    }
    Toadstool {
        name: key::ENEMY_TOADSTOOL, about: key::ABOUT_ENEMY_TOADSTOOL,
        art: art::ENEMY_TOADSTOOL, glyph: 'u', colour: Colour::Pink,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Mushroom),
        rank: 1, vigour: 95, might: 80, armour: 0, speed: 1, ferocity: 5,
        behaviour: Behaviour {
            routine: &[Cast(Poison), Strike, Cast(Regrowth), Strike, Strike], element: Some(Nature),
            weak_to: Some(Fire), resists: Some(Nature), ..PLAIN
        },
    }
    Pixie {
        name: key::ENEMY_PIXIE, about: key::ABOUT_ENEMY_PIXIE,
        art: art::ENEMY_PIXIE, glyph: 'e', colour: Colour::Cyan,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Glowdust),
        rank: 1, vigour: 55, might: 100, armour: 0, speed: 3, ferocity: 10,
        behaviour: Behaviour {
            routine: &[Sap, Steal, Strike, Flee], element: Some(Light), weak_to: Some(Shadow),
            resists: Some(Light), ..PLAIN
        },
    }
    Werewolf {
        name: key::ENEMY_WEREWOLF, about: key::ABOUT_ENEMY_WEREWOLF,
        art: art::ENEMY_WEREWOLF, glyph: 'L', colour: Colour::Grey,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Pelt),
        rank: 3, vigour: 120, might: 105, armour: 0, speed: 3, ferocity: 15,
        behaviour: Behaviour {
            routine: &[Flurry, Strike, Cast(Regrowth), Strike, Strike], quirk: Some(Fury),
            weak_to: Some(Light), resists: Some(Frost), ..PLAIN
        },
    }
    Toad {
        name: key::ENEMY_TOAD, about: key::ABOUT_ENEMY_TOAD,
        art: art::ENEMY_TOAD, glyph: 'A', colour: Colour::Olive,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Venom),
        rank: 0, vigour: 100, might: 80, armour: 0, speed: 1, ferocity: 5,
        behaviour: Behaviour { routine: DAZING, weak_to: Some(Frost), resists: Some(Nature), ..PLAIN },
    }
    Wisp {
        name: key::ENEMY_WISP, about: key::ABOUT_ENEMY_WISP,
        art: art::ENEMY_WISP, glyph: 'I', colour: Colour::Cyan,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Glowdust),
        rank: 1, vigour: 55, might: 115, armour: 0, speed: 3, ferocity: 10,
        behaviour: Behaviour {
            routine: SAPPER, quirk: Some(Shell), element: Some(Light), weak_to: Some(Shadow),
            resists: Some(Light),
        },
    }
    Mantrap {
        name: key::ENEMY_MANTRAP, about: key::ABOUT_ENEMY_MANTRAP,
        art: art::ENEMY_MANTRAP, glyph: 'V', colour: Colour::Red,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Resin),
        rank: 2, vigour: 105, might: 105, armour: 0, speed: 1, ferocity: 15,
        behaviour: Behaviour {
            routine: LEECH, quirk: Some(Ambush), element: Some(Nature), weak_to: Some(Fire),
            resists: Some(Nature),
        },
    }
    Porcupine {
        name: key::ENEMY_PORCUPINE, about: key::ABOUT_ENEMY_PORCUPINE,
        art: art::ENEMY_PORCUPINE, glyph: 'X', colour: Colour::Sand,
        home: Home::Land(Terrain::Hills), drops: Some(Item::Quill),
        rank: 0, vigour: 75, might: 75, armour: 0, speed: 1, ferocity: 5,
        behaviour: Behaviour { quirk: Some(Spines), weak_to: Some(Fire), ..PLAIN },
    }
    Shaman {
        name: key::ENEMY_SHAMAN, about: key::ABOUT_ENEMY_SHAMAN,
        art: art::ENEMY_SHAMAN, glyph: 'q', colour: Colour::Sky,
        home: Home::Land(Terrain::Hills), drops: Some(Item::Thunderstone),
        rank: 2, vigour: 90, might: 110, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour {
            routine: &[Cast(Breach), Strike, Heal, Strike], element: Some(Storm),
            weak_to: Some(Shadow), resists: Some(Storm), ..PLAIN
        },
    }
    FrostImp {
        name: key::ENEMY_FROST_IMP, about: key::ABOUT_ENEMY_FROST_IMP,
        art: art::ENEMY_FROST_IMP, glyph: 'k', colour: Colour::Cyan,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::Rime),
        rank: 0, vigour: 70, might: 95, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour {
            routine: DAZING, element: Some(Frost), weak_to: Some(Fire), resists: Some(Frost),
            ..PLAIN
        },
    }
    Yeti {
        name: key::ENEMY_YETI, about: key::ABOUT_ENEMY_YETI,
        art: art::ENEMY_YETI, glyph: 'E', colour: Colour::White,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::Pelt),
        rank: 2, vigour: 135, might: 100, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour {
            routine: BRAWLER, quirk: Some(Fury), element: Some(Frost), weak_to: Some(Fire),
            resists: Some(Frost),
        },
    }
    Griffin {
        name: key::ENEMY_GRIFFIN, about: key::ABOUT_ENEMY_GRIFFIN,
        art: art::ENEMY_GRIFFIN, glyph: 'F', colour: Colour::Gold,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::Feather),
        rank: 3, vigour: 115, might: 115, armour: 0, speed: 3, ferocity: 15,
        behaviour: Behaviour {
            routine: &[Flurry, WindUp, Smash], element: Some(Storm), weak_to: Some(Nature),
            resists: Some(Storm), ..PLAIN
        },
    }
    Scarab {
        name: key::ENEMY_SCARAB, about: key::ABOUT_ENEMY_SCARAB,
        art: art::ENEMY_SCARAB, glyph: 'R', colour: Colour::Blue,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Chitin),
        rank: 0, vigour: 65, might: 80, armour: 1, speed: 1, ferocity: 5,
        behaviour: Behaviour { quirk: Some(Shell), weak_to: Some(Frost), resists: Some(Fire), ..PLAIN },
    }
    DustDevil {
        name: key::ENEMY_DUST_DEVIL, about: key::ABOUT_ENEMY_DUST_DEVIL,
        art: art::ENEMY_DUST_DEVIL, glyph: 'D', colour: Colour::White,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Spice),
        rank: 2, vigour: 85, might: 105, armour: 0, speed: 3, ferocity: 10,
        behaviour: Behaviour {
            routine: &[Flurry, Steal, Flurry, Flee], element: Some(Storm), weak_to: Some(Frost),
            resists: Some(Storm), ..PLAIN
        },
    }
    Centipede {
        name: key::ENEMY_CENTIPEDE, about: key::ABOUT_ENEMY_CENTIPEDE,
        art: art::ENEMY_CENTIPEDE, glyph: 'c', colour: Colour::Red,
        home: Home::Caves, drops: Some(Item::Chitin),
        rank: 1, vigour: 75, might: 95, armour: 1, speed: 3, ferocity: 5,
        behaviour: Behaviour {
            routine: &[Flurry, Cast(Poison), Strike, Strike], element: Some(Nature),
            weak_to: Some(Frost), resists: Some(Nature), ..PLAIN
        },
    }
    Salamander {
        name: key::ENEMY_SALAMANDER, about: key::ABOUT_ENEMY_SALAMANDER,
        art: art::ENEMY_SALAMANDER, glyph: 's', colour: Colour::Yellow,
        home: Home::Caves, drops: Some(Item::Ember),
        rank: 1, vigour: 85, might: 95, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour {
            routine: FIERY, element: Some(Fire), weak_to: Some(Frost), resists: Some(Fire), ..PLAIN
        },
    }
    Mimic {
        name: key::ENEMY_MIMIC, about: key::ABOUT_ENEMY_MIMIC,
        art: art::ENEMY_MIMIC, glyph: 'm', colour: Colour::Gold,
        home: Home::Caves, drops: Some(Item::SilverIngot),
        rank: 2, vigour: 95, might: 100, armour: 1, speed: 1, ferocity: 15,
        behaviour: Behaviour {
            routine: &[Strike, Steal, Drain], quirk: Some(Ambush), weak_to: Some(Fire), ..PLAIN
        },
    }
    Minotaur {
        name: key::ENEMY_MINOTAUR, about: key::ABOUT_ENEMY_MINOTAUR,
        art: art::ENEMY_MINOTAUR, glyph: 'U', colour: Colour::Brown,
        home: Home::Caves, drops: Some(Item::Horn),
        rank: 2, vigour: 120, might: 100, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour { routine: BRAWLER, quirk: Some(Fury), weak_to: Some(Storm), ..PLAIN },
    }
    CrawlingHand {
        name: key::ENEMY_CRAWLING_HAND, about: key::ABOUT_ENEMY_CRAWLING_HAND,
        art: art::ENEMY_CRAWLING_HAND, glyph: 'h', colour: Colour::Lime,
        home: Home::Catacombs, drops: Some(Item::GraveDust),
        rank: 0, vigour: 65, might: 100, armour: 0, speed: 3, ferocity: 10,
        behaviour: Behaviour {
            routine: THIEF, quirk: Some(Ambush), weak_to: Some(Fire), resists: Some(Shadow), ..PLAIN
        },
    }
    Vampire {
        name: key::ENEMY_VAMPIRE, about: key::ABOUT_ENEMY_VAMPIRE,
        art: art::ENEMY_VAMPIRE, glyph: 'Z', colour: Colour::Red,
        home: Home::Catacombs, drops: Some(Item::GraveDust),
        rank: 1, vigour: 100, might: 105, armour: 0, speed: 2, ferocity: 15,
        behaviour: Behaviour {
            routine: &[Drain, Flurry, Drain], element: Some(Shadow), weak_to: Some(Light),
            resists: Some(Shadow), ..PLAIN
        },
    }
    Lich {
        name: key::ENEMY_LICH, about: key::ABOUT_ENEMY_LICH,
        art: art::ENEMY_LICH, glyph: 'L', colour: Colour::Violet,
        home: Home::Catacombs, drops: Some(Item::Ink),
        rank: 1, vigour: 90, might: 115, armour: 0, speed: 1, ferocity: 10,
        behaviour: Behaviour {
            routine: &[Cast(Breach), Strike, Sap, Heal], element: Some(Shadow),
            weak_to: Some(Light), resists: Some(Frost), ..PLAIN
        },
    }
    VoidEye {
        name: key::ENEMY_VOID_EYE, about: key::ABOUT_ENEMY_VOID_EYE,
        art: art::ENEMY_VOID_EYE, glyph: 'o', colour: Colour::Pink,
        home: Home::Ashenfell, drops: Some(Item::VoidGlass),
        rank: 0, vigour: 85, might: 110, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour {
            routine: &[Sap, Cast(Stun), Strike, Strike], element: Some(Shadow),
            weak_to: Some(Light), resists: Some(Shadow), ..PLAIN
        },
    }
    NameEater {
        name: key::ENEMY_NAME_EATER, about: key::ABOUT_ENEMY_NAME_EATER,
        art: art::ENEMY_NAME_EATER, glyph: 'n', colour: Colour::White,
        home: Home::Ashenfell, drops: Some(Item::VoidGlass),
        rank: 1, vigour: 115, might: 105, armour: 0, speed: 2, ferocity: 15,
        behaviour: Behaviour {
            routine: &[Cast(Breach), Drain, Sap], element: Some(Shadow), weak_to: Some(Fire),
            resists: Some(Shadow), ..PLAIN
        },
    }
    FallenStar {
        name: key::ENEMY_FALLEN_STAR, about: key::ABOUT_ENEMY_FALLEN_STAR,
        art: art::ENEMY_FALLEN_STAR, glyph: 'S', colour: Colour::Yellow,
        home: Home::Ashenfell, drops: Some(Item::StarIron),
        rank: 1, vigour: 100, might: 110, armour: 1, speed: 1, ferocity: 10,
        behaviour: Behaviour {
            routine: &[Cast(Burn), WindUp, Smash], quirk: Some(Spines), element: Some(Light),
            weak_to: Some(Shadow), resists: Some(Light),
        },
    }
    Gargoyle {
        name: key::ENEMY_GARGOYLE, about: key::ABOUT_ENEMY_GARGOYLE,
        art: art::ENEMY_GARGOYLE, glyph: 'A', colour: Colour::Silver,
        home: Home::Post, drops: Some(Item::GreatPotion),
        rank: 1, vigour: 115, might: 105, armour: 1, speed: 2, ferocity: 10,
        behaviour: Behaviour {
            routine: BRAWLER, quirk: Some(Shell), weak_to: Some(Storm), resists: Some(Fire), ..PLAIN
        },
    }
    Marauder {
        name: key::ENEMY_MARAUDER, about: key::ABOUT_ENEMY_MARAUDER,
        art: art::ENEMY_MARAUDER, glyph: 'd', colour: Colour::Red,
        home: Home::Raiders, drops: Some(Item::Cider),
        rank: 0, vigour: 100, might: 100, armour: 0, speed: 2, ferocity: 10,
        behaviour: Behaviour {
            routine: &[Cast(Burn), Steal, Strike, Strike, Flee], element: Some(Fire),
            weak_to: Some(Frost), ..PLAIN
        },
    }
    Sapper {
        name: key::ENEMY_SAPPER, about: key::ABOUT_ENEMY_SAPPER,
        art: art::ENEMY_SAPPER, glyph: 'b', colour: Colour::Green,
        home: Home::Raiders, drops: Some(Item::Pitch),
        rank: 0, vigour: 70, might: 115, armour: 0, speed: 2, ferocity: 5,
        behaviour: Behaviour {
            routine: &[WindUp, Smash, Cast(Breach)], element: Some(Fire), weak_to: Some(Fire),
            ..PLAIN
        },
    }
    Warlord {
        name: key::ENEMY_WARLORD, about: key::ABOUT_ENEMY_WARLORD,
        art: art::ENEMY_WARLORD, glyph: 'W', colour: Colour::Orange,
        home: Home::Raiders, drops: Some(Item::WarHorn),
        rank: 0, vigour: 140, might: 100, armour: 1, speed: 2, ferocity: 15,
        behaviour: Behaviour {
            routine: &[Cast(Ward), Strike, WindUp, Smash, Flurry, Strike], quirk: Some(Fury),
            weak_to: Some(Storm), ..PLAIN
        },
    }
}

//! The bosses, and the later stages of their fights.

use super::Enemy;
use crate::content::creatures::behaviour::{Behaviour, PLAIN};
use crate::content::creatures::enemy::BossStage;
use crate::content::table::rows;
use crate::content::{Element::*, EnemyMove::*, Quirk::*, art, key};

rows! {
    IronColossus = 33 {
        name: key::ENEMY_IRON_COLOSSUS, about: key::ABOUT_ENEMY_IRON_COLOSSUS,
        art: art::ENEMY_IRON_COLOSSUS, glyph: '&', colour: Colour::Silver,
        home: Home::Lair, drops: Some(Item::MightDraught),
        rank: 0, vigour: 480, might: 240, armour: 1, speed: 0, ferocity: 20,
        behaviour: Behaviour {
            routine: &[Strike, WindUp, Smash, Strike], quirk: Some(Shell), weak_to: Some(Storm),
            resists: Some(Nature), ..PLAIN
        },
    }
    ThornWitch = 34 {
        name: key::ENEMY_THORN_WITCH, about: key::ABOUT_ENEMY_THORN_WITCH,
        art: art::ENEMY_THORN_WITCH, glyph: '&', colour: Colour::Lime,
        home: Home::Lair, drops: Some(Item::Elixir),
        rank: 0, vigour: 460, might: 215, armour: 0, speed: 0, ferocity: 10,
        behaviour: Behaviour {
            routine: &[Poison, Strike, Strike, Heal, Strike, Strike], element: Some(Nature),
            weak_to: Some(Fire), resists: Some(Nature), ..PLAIN
        },
    }
    SandWyrm = 35 {
        name: key::ENEMY_SAND_WYRM, about: key::ABOUT_ENEMY_SAND_WYRM,
        art: art::ENEMY_SAND_WYRM, glyph: '&', colour: Colour::Orange,
        home: Home::Lair, drops: Some(Item::StoneDraught),
        rank: 0, vigour: 520, might: 255, armour: 1, speed: 0, ferocity: 25,
        behaviour: Behaviour {
            routine: &[Strike, Flurry, WindUp, Smash], weak_to: Some(Frost), resists: Some(Fire),
            ..PLAIN
        },
    }
    BarrowKing = 36 {
        name: key::ENEMY_BARROW_KING, about: key::ABOUT_ENEMY_BARROW_KING,
        art: art::ENEMY_BARROW_KING, glyph: '&', colour: Colour::Cyan,
        home: Home::Lair, drops: Some(Item::GreatPotion),
        rank: 0, vigour: 490, might: 240, armour: 2, speed: 0, ferocity: 25,
        behaviour: Behaviour {
            routine: &[Strike, Ward, Strike, Strike, WindUp, Smash], element: Some(Frost),
            weak_to: Some(Light), resists: Some(Shadow), ..PLAIN
        },
    }
    HollowStag = 37 {
        name: key::ENEMY_HOLLOW_STAG, about: key::ABOUT_ENEMY_HOLLOW_STAG,
        art: art::ENEMY_HOLLOW_STAG, glyph: '&', colour: Colour::White,
        home: Home::Lair, drops: Some(Item::GreatPotion),
        rank: 0, vigour: 480, might: 238, armour: 0, speed: 0, ferocity: 25,
        behaviour: Behaviour {
            routine: &[WindUp, Smash, Flurry, Strike], element: Some(Nature), weak_to: Some(Fire),
            resists: Some(Nature), ..PLAIN
        },
    }
    Sphinx = 38 {
        name: key::ENEMY_SPHINX, about: key::ABOUT_ENEMY_SPHINX,
        art: art::ENEMY_SPHINX, glyph: '&', colour: Colour::Gold,
        home: Home::Lair, drops: Some(Item::GreatPotion),
        rank: 0, vigour: 510, might: 242, armour: 1, speed: 0, ferocity: 25,
        behaviour: Behaviour {
            routine: &[Sap, Strike, Stun, Strike, Strike], element: Some(Light),
            weak_to: Some(Shadow), resists: Some(Light), ..PLAIN
        },
    }
    DarkLord = 39 {
        name: key::ENEMY_DARK_LORD, about: key::ABOUT_ENEMY_DARK_LORD,
        art: art::ENEMY_DARK_LORD, glyph: 'Ω', colour: Colour::Red,
        home: Home::Lair, drops: None,
        rank: 0, vigour: 1200, might: 280, armour: 2, speed: 0, ferocity: 10,
        behaviour: Behaviour {
            routine: &[Strike, Sap, Breach, WindUp, Smash], element: Some(Shadow),
            weak_to: Some(Light), resists: Some(Shadow), ..PLAIN
        },
    }
    CinderDrake = 73 {
        name: key::ENEMY_CINDER_DRAKE, about: key::ABOUT_ENEMY_CINDER_DRAKE,
        art: art::ENEMY_CINDER_DRAKE, glyph: '&', colour: Colour::Red,
        home: Home::Lair, drops: Some(Item::FireBomb),
        rank: 0, vigour: 420, might: 225, armour: 1, speed: 0, ferocity: 20,
        behaviour: Behaviour {
            routine: &[Ward, Strike, Burn, WindUp, Smash], element: Some(Fire),
            weak_to: Some(Frost), resists: Some(Fire), ..PLAIN
        },
    }
    MireHydra = 74 {
        name: key::ENEMY_MIRE_HYDRA, about: key::ABOUT_ENEMY_MIRE_HYDRA,
        art: art::ENEMY_MIRE_HYDRA, glyph: '&', colour: Colour::Teal,
        home: Home::Lair, drops: Some(Item::GreatPotion),
        rank: 0, vigour: 480, might: 255, armour: 0, speed: 0, ferocity: 15,
        behaviour: Behaviour {
            routine: &[Flurry, Regrowth, Strike, WindUp, Smash], weak_to: Some(Storm),
            resists: Some(Frost), ..PLAIN
        },
    }
}

#[rustfmt::skip]
pub static STAGES: &[BossStage] = &[
    // Its plates fall off, and the furnace inside is bare.
    BossStage {
        boss: Enemy::IronColossus, number: 1, from: 60,
        art: art::ENEMY_IRON_COLOSSUS_2, words: key::STAGE_IRON_COLOSSUS,
        behaviour: Behaviour {
            routine: &[Burn, Strike, WindUp, Smash],
            element: Some(Fire), weak_to: Some(Frost), resists: Some(Fire), ..PLAIN
        },
    },
    // She stops healing, and hides in a hedge that punishes weapons.
    BossStage {
        boss: Enemy::ThornWitch, number: 1, from: 50,
        art: art::ENEMY_THORN_WITCH_2, words: key::STAGE_THORN_WITCH,
        behaviour: Behaviour {
            routine: &[Flurry, Stun, Strike, Poison], quirk: Some(Spines),
            element: Some(Nature), weak_to: Some(Fire), ..PLAIN
        },
    },
    // It dives and bursts out again, every other turn.
    BossStage {
        boss: Enemy::SandWyrm, number: 1, from: 50,
        art: art::ENEMY_SAND_WYRM_2, words: key::STAGE_SAND_WYRM,
        behaviour: Behaviour {
            routine: &[WindUp, Smash, WindUp, Smash, Drain],
            weak_to: Some(Storm), resists: Some(Fire), ..PLAIN
        },
    },
    // Out of his armour, he feeds on life and magic.
    BossStage {
        boss: Enemy::BarrowKing, number: 1, from: 50,
        art: art::ENEMY_BARROW_KING_2, words: key::STAGE_BARROW_KING,
        behaviour: Behaviour {
            routine: &[Drain, Sap, Strike],
            element: Some(Shadow), weak_to: Some(Light), resists: Some(Frost), ..PLAIN
        },
    },
    // A race: it grows back, and hits ever harder.
    BossStage {
        boss: Enemy::HollowStag, number: 1, from: 50,
        art: art::ENEMY_HOLLOW_STAG_2, words: key::STAGE_HOLLOW_STAG,
        behaviour: Behaviour {
            routine: &[Regrowth, Strike, Poison, Strike, Strike], quirk: Some(Fury),
            element: Some(Nature), weak_to: Some(Frost), resists: Some(Shadow),
        },
    },
    // Out of riddles, it finds the hero's flaw and pounces on it.
    BossStage {
        boss: Enemy::Sphinx, number: 1, from: 50,
        art: art::ENEMY_SPHINX_2, words: key::STAGE_SPHINX,
        behaviour: Behaviour {
            routine: &[Breach, WindUp, Smash, Flurry],
            weak_to: Some(Nature), resists: Some(Storm), ..PLAIN
        },
    },
    // Awake at last, it drops its guard and breathes fire every other turn.
    BossStage {
        boss: Enemy::CinderDrake, number: 1, from: 50,
        art: art::ENEMY_CINDER_DRAKE_2, words: key::STAGE_CINDER_DRAKE,
        behaviour: Behaviour {
            routine: &[Burn, Flurry, Burn, Strike],
            element: Some(Fire), weak_to: Some(Storm), resists: Some(Fire), ..PLAIN
        },
    },
    // It has more heads, and no more time to heal.
    BossStage {
        boss: Enemy::MireHydra, number: 1, from: 50,
        art: art::ENEMY_MIRE_HYDRA_2, words: key::STAGE_MIRE_HYDRA,
        behaviour: Behaviour {
            routine: &[Flurry, Poison, Flurry, Breach],
            element: Some(Nature), weak_to: Some(Fire), resists: Some(Nature), ..PLAIN
        },
    },
    // Three shards leave him 70%, so that every stage is still fought.
    BossStage {
        boss: Enemy::DarkLord, number: 1, from: 55,
        art: art::ENEMY_DARK_LORD_2, words: key::STAGE_DARK_LORD_STARS,
        behaviour: Behaviour {
            routine: &[Burn, Strike, WindUp, Smash, Flurry],
            element: Some(Fire), weak_to: Some(Frost), resists: Some(Light), ..PLAIN
        },
    },
    BossStage {
        boss: Enemy::DarkLord, number: 2, from: 25,
        art: art::ENEMY_DARK_LORD_3, words: key::STAGE_DARK_LORD_VOID,
        behaviour: Behaviour {
            routine: &[Sap, WindUp, Smash, Strike], quirk: Some(Fury),
            element: Some(Shadow), weak_to: Some(Light), resists: Some(Shadow),
        },
    },
];

//! The later stages of each boss's fight. Its first is its row in the table of enemies.

use crate::content::art::{self, ArtId};
use crate::content::creatures::behaviour::{Act::*, Behaviour, PLAIN, Quirk::*};
use crate::content::key::{self, TextKey};
use crate::content::{Condition::*, Element::*, Enemy};

pub struct BossStage {
    pub boss: Enemy,
    /// It begins when the boss has this percentage of its hit points left.
    pub from: u16,
    pub art: ArtId,
    pub words: TextKey,
    pub behaviour: Behaviour,
}

/// A boss's stages are in the order that they come.
#[rustfmt::skip]
static STAGES: [BossStage; 8] = [
    // Its plates fall off, and the furnace inside is bare.
    BossStage {
        boss: Enemy::IronColossus, from: 60,
        art: art::ENEMY_IRON_COLOSSUS_2, words: key::STAGE_IRON_COLOSSUS,
        behaviour: Behaviour {
            routine: &[Cast(Burn), Strike, WindUp, Smash],
            element: Some(Fire), weak_to: Some(Frost), resists: Some(Fire), ..PLAIN
        },
    },
    // She stops healing, and hides in a hedge that punishes weapons.
    BossStage {
        boss: Enemy::ThornWitch, from: 50,
        art: art::ENEMY_THORN_WITCH_2, words: key::STAGE_THORN_WITCH,
        behaviour: Behaviour {
            routine: &[Flurry, Cast(Stun), Strike, Cast(Poison)], quirk: Some(Spines),
            element: Some(Nature), weak_to: Some(Fire), ..PLAIN
        },
    },
    // It dives and bursts out again, every other turn.
    BossStage {
        boss: Enemy::SandWyrm, from: 50,
        art: art::ENEMY_SAND_WYRM_2, words: key::STAGE_SAND_WYRM,
        behaviour: Behaviour {
            routine: &[WindUp, Smash, WindUp, Smash, Drain],
            weak_to: Some(Storm), resists: Some(Fire), ..PLAIN
        },
    },
    // Out of his armour, he feeds on life and magic.
    BossStage {
        boss: Enemy::BarrowKing, from: 50,
        art: art::ENEMY_BARROW_KING_2, words: key::STAGE_BARROW_KING,
        behaviour: Behaviour {
            routine: &[Drain, Sap, Strike],
            element: Some(Shadow), weak_to: Some(Light), resists: Some(Frost), ..PLAIN
        },
    },
    // A race: it grows back, and hits ever harder.
    BossStage {
        boss: Enemy::HollowStag, from: 50,
        art: art::ENEMY_HOLLOW_STAG_2, words: key::STAGE_HOLLOW_STAG,
        behaviour: Behaviour {
            routine: &[Cast(Regrowth), Strike, Cast(Poison), Strike, Strike], quirk: Some(Fury),
            element: Some(Nature), weak_to: Some(Frost), resists: Some(Shadow),
        },
    },
    // Out of riddles, it finds the hero's flaw and pounces on it.
    BossStage {
        boss: Enemy::Sphinx, from: 50,
        art: art::ENEMY_SPHINX_2, words: key::STAGE_SPHINX,
        behaviour: Behaviour {
            routine: &[Cast(Breach), WindUp, Smash, Flurry],
            weak_to: Some(Nature), resists: Some(Storm), ..PLAIN
        },
    },
    // Three shards leave him 70%, so that every stage is still fought.
    BossStage {
        boss: Enemy::DarkLord, from: 55,
        art: art::ENEMY_DARK_LORD_2, words: key::STAGE_DARK_LORD_STARS,
        behaviour: Behaviour {
            routine: &[Cast(Burn), Strike, WindUp, Smash, Flurry],
            element: Some(Fire), weak_to: Some(Frost), resists: Some(Light), ..PLAIN
        },
    },
    BossStage {
        boss: Enemy::DarkLord, from: 25,
        art: art::ENEMY_DARK_LORD_3, words: key::STAGE_DARK_LORD_VOID,
        behaviour: Behaviour {
            routine: &[Sap, WindUp, Smash, Strike], quirk: Some(Fury),
            element: Some(Shadow), weak_to: Some(Light), resists: Some(Shadow),
        },
    },
];

impl Enemy {
    /// The stage that follows this many changes. None follows no change, or too many.
    pub fn stage(self, changes: u8) -> Option<&'static BossStage> {
        let index = changes.checked_sub(1)?;
        STAGES.iter().filter(|stage| stage.boss == self).nth(index.into())
    }
}

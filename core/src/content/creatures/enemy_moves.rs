//! What an enemy can do with its turn. The player sees it coming.

use crate::content::Effect::{self, *};
use crate::content::key::{self, TextKey};
use crate::content::table::table;
use crate::content::{Colour, Condition::*};

pub struct EnemyMoveInfo {
    pub name: TextKey,
    pub colour: Colour,
    /// How to answer it.
    pub advice: Option<TextKey>,
    pub effects: &'static [Effect],
}

const LIGHT_BLOW: Effect = Blow { strength: 60, hits: 1 };

table! {
    EnemyMove: EnemyMoveInfo;

    Strike = 0 { name: key::ACT_STRIKE, colour: Colour::Pink, advice: None, effects: &[Strike] }
    WindUp = 1 {
        name: key::ACT_WIND_UP, colour: Colour::Orange, advice: Some(key::ADVICE_WIND_UP),
        effects: &[WindUp],
    }
    Smash = 2 {
        name: key::ACT_SMASH, colour: Colour::Red, advice: Some(key::ADVICE_SMASH),
        effects: &[Smash(250), Stagger],
    }
    Flurry = 3 {
        name: key::ACT_FLURRY, colour: Colour::Pink, advice: None,
        effects: &[Blow { strength: 60, hits: 2 }],
    }
    Drain = 4 {
        name: key::ACT_DRAIN, colour: Colour::Violet, advice: Some(key::ADVICE_GUARD),
        effects: &[Blow { strength: 100, hits: 1 }, Drain(100)],
    }
    Sap = 5 {
        name: key::ACT_SAP, colour: Colour::Sky, advice: Some(key::ADVICE_GUARD),
        effects: &[LIGHT_BLOW, Sap],
    }
    Heal = 6 {
        name: key::ACT_HEAL, colour: Colour::Green, advice: Some(key::ADVICE_HEAL),
        effects: &[Heal(40)],
    }
    Steal = 7 {
        name: key::ACT_STEAL, colour: Colour::Yellow, advice: Some(key::ADVICE_GUARD),
        effects: &[LIGHT_BLOW, Steal],
    }
    Flee = 8 {
        name: key::ACT_FLEE, colour: Colour::Yellow, advice: Some(key::ADVICE_FLEE),
        effects: &[Escape],
    }
    Poison = 9 {
        name: key::CONDITION_POISON, colour: Colour::Lime, advice: Some(key::ADVICE_GUARD),
        effects: &[LIGHT_BLOW, Inflict(Poison)],
    }
    Burn = 10 {
        name: key::CONDITION_BURN, colour: Colour::Orange, advice: Some(key::ADVICE_GUARD),
        effects: &[LIGHT_BLOW, Inflict(Burn)],
    }
    Stun = 11 {
        name: key::CONDITION_STUN, colour: Colour::Yellow, advice: Some(key::ADVICE_GUARD),
        effects: &[LIGHT_BLOW, Inflict(Stun)],
    }
    Breach = 12 {
        name: key::CONDITION_BREACH, colour: Colour::Pink, advice: Some(key::ADVICE_GUARD),
        effects: &[LIGHT_BLOW, Inflict(Breach)],
    }
    Ward = 13 {
        name: key::CONDITION_WARD, colour: Colour::Sky, advice: None, effects: &[Gain(Ward)],
    }
    Regrowth = 14 {
        name: key::CONDITION_REGROWTH, colour: Colour::Green, advice: None,
        effects: &[Gain(Regrowth)],
    }
    Tend = 15 {
        name: key::ACT_TEND, colour: Colour::Green, advice: Some(key::ADVICE_TEND),
        effects: &[Tend(50)],
    }
    Summon = 16 {
        name: key::ACT_SUMMON, colour: Colour::Violet, advice: Some(key::ADVICE_SUMMON),
        effects: &[Summon],
    }
    /// It is behind another, in a narrow place.
    Wait = 17 { name: key::ACT_WAIT, colour: Colour::Grey, advice: None, effects: &[] }
    /// It was caught off guard.
    Startle = 18 {
        name: key::ACT_STARTLE, colour: Colour::Lime, advice: Some(key::ADVICE_STARTLE),
        effects: &[],
    }
}

//! What is true of an enemy throughout a fight.

use crate::content::key::{self, TextKey};
use crate::content::modifier::{
    Change::*, Modifier::*, Modifiers, Quantity::*, Trigger::*, When::*,
};
use crate::content::table::table;
use crate::content::{Condition::Breach, Effect, Family::Heavy};

pub struct QuirkInfo {
    pub name: TextKey,
    /// How to answer it.
    pub advice: Option<TextKey>,
    pub modifiers: Modifiers,
}

table! {
    Quirk: QuirkInfo;

    Ambush = 0 {
        name: key::QUIRK_AMBUSH, advice: None,
        modifiers: &[React(Attacks, Always, Effect::Ambush)],
    }
    Shell = 1 {
        name: key::QUIRK_SHELL, advice: Some(key::ADVICE_SHELL),
        modifiers: &[
            Adjust(BlowMet, NoneOf(&[Under(Breach), Opponent(&Wields(Heavy))]), Scale(50)),
        ],
    }
    Spines = 2 {
        name: key::QUIRK_SPINES, advice: Some(key::ADVICE_SPINES),
        modifiers: &[React(Struck, Always, Effect::Prick(30))],
    }
    Fury = 3 {
        name: key::QUIRK_FURY, advice: Some(key::ADVICE_FURY),
        modifiers: &[Adjust(BlowDealt, Bloodied, Scale(150))],
    }
}

//! What sets an elite apart: its affixes, and the syllables of its name.

use crate::content::key::{self, TextKey};
use crate::content::modifier::{
    Change::*, Modifier::*, Modifiers, Quantity::*, Trigger::*, When::*,
};
use crate::content::table::table;
use crate::content::{Condition::Burn, Effect, Stance::Guarding};

/// A name is one word of each list.
pub const ELITE_SYLLABLES: [&str; 2] = [
    "Bol Drez Gash Ghor Grix Hulg Karn Mauz Nazg Ozz Rukh Skar Snag Thrax Urz Vrag Yzz Zog",
    "ak amar ash ath eka ek ilda ith og oth rim ub ula ux",
];

pub struct AffixInfo {
    pub name: TextKey,
    /// Its rule, and how to answer it.
    pub advice: TextKey,
    /// An elite with two has one that protects it and one that does not, so that a way in is left.
    pub protects: bool,
    pub modifiers: Modifiers,
}

table! {
    Affix: AffixInfo;

    Ironclad = 0 {
        name: key::AFFIX_IRONCLAD, advice: key::ADVICE_IRONCLAD, protects: true,
        modifiers: &[Adjust(BlowTaken, NoneOf(&[Ailing]), Scale(50))],
    }
    Runed = 1 {
        name: key::AFFIX_RUNED, advice: key::ADVICE_RUNED, protects: true,
        modifiers: &[Adjust(BlastTaken, Always, Scale(33)), Adjust(BlowTaken, Always, Scale(125))],
    }
    Shifting = 2 {
        name: key::AFFIX_SHIFTING, advice: key::ADVICE_SHIFTING, protects: true,
        modifiers: &[
            Adjust(BlowTaken, OddRound, Scale(33)),
            Adjust(BlastTaken, NoneOf(&[OddRound]), Scale(33)),
        ],
    }
    Undying = 3 {
        name: key::AFFIX_UNDYING, advice: key::ADVICE_UNDYING, protects: true,
        modifiers: &[Adjust(Revival, NoneOf(&[Ailing]), Add(40))],
    }
    Mending = 4 {
        name: key::AFFIX_MENDING, advice: key::ADVICE_MENDING, protects: true,
        modifiers: &[React(Acted, NoneOf(&[Under(Burn)]), Effect::Heal(25))],
    }
    Steadfast = 5 {
        name: key::AFFIX_STEADFAST, advice: key::ADVICE_STEADFAST, protects: true,
        modifiers: &[Adjust(Immunity, Always, Add(1))],
    }
    Vampiric = 6 {
        name: key::AFFIX_VAMPIRIC, advice: key::ADVICE_VAMPIRIC, protects: false,
        modifiers: &[React(Acted, Always, Effect::Drain(100))],
    }
    Seething = 7 {
        name: key::AFFIX_SEETHING, advice: key::ADVICE_SEETHING, protects: false,
        modifiers: &[React(Acted, Always, Effect::Rouse(20))],
    }
    Volatile = 8 {
        name: key::AFFIX_VOLATILE, advice: key::ADVICE_VOLATILE, protects: false,
        modifiers: &[React(Felled, Always, Effect::Explode(200))],
    }
    Feinting = 9 {
        name: key::AFFIX_FEINTING, advice: key::ADVICE_FEINTING, protects: false,
        modifiers: &[Adjust(BlowDealt, Opponent(&In(Guarding)), Scale(300))],
    }
    Ruthless = 10 {
        name: key::AFFIX_RUTHLESS, advice: key::ADVICE_RUTHLESS, protects: false,
        modifiers: &[Adjust(BlowDealt, Opponent(&Bloodied), Scale(150))],
    }
    Withering = 11 {
        name: key::AFFIX_WITHERING, advice: key::ADVICE_WITHERING, protects: false,
        modifiers: &[Adjust(Draughts, Always, Scale(0))],
    }
    Hexing = 12 {
        name: key::AFFIX_HEXING, advice: key::ADVICE_HEXING, protects: false,
        modifiers: &[React(Acted, Always, Effect::Sap)],
    }
}

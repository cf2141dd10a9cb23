//! What a combatant can be under: conditions, which last some turns, and stances, which last one.

use super::key::{self, TextKey};
use super::modifier::{Change::*, Deed, Modifier::*, Modifiers, Quantity::*, When::*};
use super::table::table;
use super::{Colour, Element};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Hero,
    Foe,
}

/// How many times over a condition that stacks can be held.
pub const MOST_DOSES: u8 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wear {
    /// A turn is counted off each round, and a new dose starts the count again.
    Fades,
    /// A new dose adds its turns, and the toll is taken for each dose that is left.
    Stacks,
    /// It stacks, and stays until it is spent.
    Stays,
}

pub struct ConditionInfo {
    pub name: TextKey,
    pub about: TextKey,
    pub colour: Colour,
    pub turns: u8,
    pub wear: Wear,
    /// The sides on which it cannot be felt in the round that it begins, which so does not count.
    pub late_on: &'static [Side],
    pub is_harmful: bool,
    /// Whoever resists this element is immune.
    pub element: Option<Element>,
    /// Hit points lost each turn, in percent of the opponent's power.
    pub toll: u16,
    /// Hit points regained each turn, in percent.
    pub mends: u16,
    /// The condition that it puts an end to.
    pub ends: Option<Condition>,
    pub modifiers: Modifiers,
}

table! {
    Condition: ConditionInfo;

    Poison = 0 {
        name: key::CONDITION_POISON, about: key::ABOUT_POISON, colour: Colour::Lime,
        is_harmful: true, turns: 6, late_on: &[], element: Some(Element::Nature),
        wear: Wear::Fades, toll: 25, mends: 0, ends: None,
        modifiers: &[Adjust(Healing, IsFoe, Scale(0))],
    }
    Burn = 1 {
        name: key::CONDITION_BURN, about: key::ABOUT_BURN, colour: Colour::Orange,
        is_harmful: true, turns: 3, late_on: &[], element: Some(Element::Fire),
        wear: Wear::Fades, toll: 35, mends: 0, ends: None,
        modifiers: &[],
    }
    /// An enemy loses its turn and its wind-up. The hero has no magic or skill.
    Stun = 2 {
        name: key::CONDITION_STUN, about: key::ABOUT_STUN, colour: Colour::Yellow,
        is_harmful: true, turns: 1, late_on: &[Side::Hero], element: None,
        wear: Wear::Fades, toll: 0, mends: 0, ends: None,
        modifiers: &[Adjust(BlowDealt, Always, Scale(50))],
    }
    Ward = 3 {
        name: key::CONDITION_WARD, about: key::ABOUT_WARD, colour: Colour::Sky,
        is_harmful: false, turns: 4, late_on: &[Side::Foe], element: None,
        wear: Wear::Fades, toll: 0, mends: 0, ends: None,
        modifiers: &[
            Adjust(DamageTaken, Always, Scale(50)),
            Adjust(Immunity, NoneOf(&[Facing(Condition::Breach)]), Add(1)),
        ],
    }
    Breach = 4 {
        name: key::CONDITION_BREACH, about: key::ABOUT_BREACH, colour: Colour::Pink,
        is_harmful: true, turns: 2, late_on: &[Side::Hero, Side::Foe], element: None,
        wear: Wear::Fades, toll: 0, mends: 0, ends: Some(Condition::Ward),
        modifiers: &[Adjust(DamageTaken, Always, Scale(150))],
    }
    Regrowth = 5 {
        name: key::CONDITION_REGROWTH, about: key::ABOUT_REGROWTH, colour: Colour::Green,
        is_harmful: false, turns: 5, late_on: &[], element: None,
        wear: Wear::Fades, toll: 0, mends: 9, ends: None,
        modifiers: &[],
    }
    /// The hero's next skill spends it.
    Momentum = 6 {
        name: key::CONDITION_MOMENTUM, about: key::ABOUT_MOMENTUM, colour: Colour::Gold,
        is_harmful: false, turns: 1, late_on: &[], element: None,
        wear: Wear::Stays, toll: 0, mends: 0, ends: None,
        modifiers: &[Adjust(DamageDealt, Doing(Deed::Skill), PerMomentum(30))],
    }
    Bleed = 7 {
        name: key::CONDITION_BLEED, about: key::ABOUT_BLEED, colour: Colour::Red,
        is_harmful: true, turns: 3, late_on: &[], element: None,
        wear: Wear::Stacks, toll: 20, mends: 0, ends: None,
        modifiers: &[],
    }
    Chill = 8 {
        name: key::CONDITION_CHILL, about: key::ABOUT_CHILL, colour: Colour::Cyan,
        is_harmful: true, turns: 2, late_on: &[], element: Some(Element::Frost),
        wear: Wear::Fades, toll: 0, mends: 0, ends: None,
        modifiers: &[Adjust(BlowDealt, Always, Scale(70))],
    }
}

pub struct StanceInfo {
    pub modifiers: Modifiers,
}

table! {
    /// How a combatant's move leaves them for the rest of the round.
    #[derive(Default)]
    Stance: StanceInfo;

    #[default]
    Neutral = 0 { modifiers: &[] }
    /// After a plain attack.
    Attacking = 1 { modifiers: &[] }
    /// Nothing that a blow carries gets through.
    Guarding = 2 {
        modifiers: &[Adjust(BlowTaken, Always, Scale(33)), Adjust(Immunity, Always, Add(1))],
    }
    Reckless = 3 { modifiers: &[Adjust(Defence, Always, Cut(50))] }
    /// Every blow misses, and the fight opens anew.
    Hidden = 4 { modifiers: &[] }
    /// For a shot before contact.
    Shooting = 5 { modifiers: &[] }
}

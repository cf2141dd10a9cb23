//! The elements of spells and blows, and the conditions that either fighter can be under.

use super::Colour;
use super::key::{self, TextKey};
use super::table::table;

pub struct ElementInfo {
    pub name: TextKey,
    pub colour: Colour,
}

table! {
    Element: ElementInfo;

    Fire = 0 { name: key::ELEMENT_FIRE, colour: Colour::Orange }
    Frost = 1 { name: key::ELEMENT_FROST, colour: Colour::Cyan }
    Storm = 2 { name: key::ELEMENT_STORM, colour: Colour::Sky }
    Nature = 3 { name: key::ELEMENT_NATURE, colour: Colour::Lime }
    Light = 4 { name: key::ELEMENT_LIGHT, colour: Colour::Yellow }
    Shadow = 5 { name: key::ELEMENT_SHADOW, colour: Colour::Violet }
}

pub struct ConditionInfo {
    pub name: TextKey,
    pub about: TextKey,
    pub colour: Colour,
    pub turns: u8,
    /// It is put on an opponent rather than on oneself.
    pub is_harmful: bool,
    /// Whoever resists this element is immune.
    pub element: Option<Element>,
    /// Hit points lost each turn, in percent of the opponent's power.
    pub toll: u16,
}

table! {
    Condition: ConditionInfo;

    // A poisoned enemy cannot heal.
    Poison = 0 {
        name: key::CONDITION_POISON, about: key::ABOUT_POISON, colour: Colour::Lime,
        is_harmful: true, turns: 6, element: Some(Element::Nature), toll: 25,
    }
    Burn = 1 {
        name: key::CONDITION_BURN, about: key::ABOUT_BURN, colour: Colour::Orange,
        is_harmful: true, turns: 3, element: Some(Element::Fire), toll: 35,
    }
    // An enemy loses its turn and its wind-up. The hero has no magic or skill, and hits by half.
    Stun = 2 {
        name: key::CONDITION_STUN, about: key::ABOUT_STUN, colour: Colour::Yellow,
        is_harmful: true, turns: 1, element: None, toll: 0,
    }
    // Halves the damage taken, and keeps off harmful conditions.
    Ward = 3 {
        name: key::CONDITION_WARD, about: key::ABOUT_WARD, colour: Colour::Sky,
        is_harmful: false, turns: 4, element: None, toll: 0,
    }
    // Adds half to the damage taken, opens a shell and ends a ward.
    Breach = 4 {
        name: key::CONDITION_BREACH, about: key::ABOUT_BREACH, colour: Colour::Pink,
        is_harmful: true, turns: 2, element: None, toll: 0,
    }
    // Gives back some hit points each turn.
    Regrowth = 5 {
        name: key::CONDITION_REGROWTH, about: key::ABOUT_REGROWTH, colour: Colour::Green,
        is_harmful: false, turns: 5, element: None, toll: 0,
    }
}

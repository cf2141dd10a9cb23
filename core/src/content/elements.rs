//! The elements of spells and blows.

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

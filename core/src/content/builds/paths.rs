//! The paths that talents belong to: three a class, and one that all share.

use crate::content::key::{self, TextKey};
use crate::content::table::table;
use crate::content::{Class, Colour};

pub struct PathInfo {
    pub name: TextKey,
    pub colour: Colour,
}

table! {
    /// Those of a class have the three IDs from three times its own.
    Path: PathInfo;

    Bulwark = 0 { name: key::PATH_BULWARK, colour: Colour::Sky }
    Rage = 1 { name: key::PATH_RAGE, colour: Colour::Red }
    Warlord = 2 { name: key::PATH_WARLORD, colour: Colour::Gold }
    Pyre = 3 { name: key::PATH_PYRE, colour: Colour::Orange }
    Tempest = 4 { name: key::PATH_TEMPEST, colour: Colour::Yellow }
    Winter = 5 { name: key::PATH_WINTER, colour: Colour::Cyan }
    Hunt = 6 { name: key::PATH_HUNT, colour: Colour::Tan }
    Grove = 7 { name: key::PATH_GROVE, colour: Colour::Lime }
    Moon = 8 { name: key::PATH_MOON, colour: Colour::Sky }
    Shade = 9 { name: key::PATH_SHADE, colour: Colour::Violet }
    Venom = 10 { name: key::PATH_VENOM, colour: Colour::Lime }
    Duel = 11 { name: key::PATH_DUEL, colour: Colour::Pink }
    Common = 12 { name: key::PATH_COMMON, colour: Colour::Silver }
}

const _: () = assert!(Path::Common as usize == 3 * Class::ALL.len(), "each class has three paths");

impl Path {
    pub fn of(class: Class) -> [Self; 3] {
        core::array::from_fn(|index| Self::ALL[3 * class as usize + index])
    }

    pub const fn is_open_to(self, class: Class) -> bool {
        matches!(self, Self::Common) || self as u8 / 3 == class as u8
    }
}

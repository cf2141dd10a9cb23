//! The kinds of site that stand on the overworld.

use super::terrain::{Look, look};
use crate::content::table::table;
use crate::content::{Colour, key};

pub struct SiteInfo {
    id: &'static str,
    look: Look,
}

table! {
    SiteKind[8]: SiteInfo;

    Village = 0 {
        id: "village",
        look: look(key::SITE_VILLAGE, key::ABOUT_SITE_VILLAGE, 'H', Colour::Yellow),
    }
    Castle = 1 {
        id: "castle",
        look: look(key::SITE_CASTLE, key::ABOUT_SITE_CASTLE, 'C', Colour::White),
    }
    Ashenfell = 2 {
        id: "ashenfell",
        look: look(key::SITE_ASHENFELL, key::ABOUT_SITE_ASHENFELL, 'C', Colour::Violet),
    }
    Harbour = 3 {
        id: "harbour",
        look: look(key::SITE_HARBOUR, key::ABOUT_SITE_HARBOUR, 'P', Colour::Cyan),
    }
    Cave = 4 {
        id: "cave",
        look: look(key::SITE_CAVE, key::ABOUT_SITE_CAVE, '>', Colour::Pink),
    }
    BossCave = 5 {
        id: "boss_cave",
        look: look(key::SITE_BOSS_CAVE, key::ABOUT_SITE_BOSS_CAVE, '!', Colour::Red),
    }
    Camp = 6 {
        id: "camp",
        look: look(key::SITE_CAMP, key::ABOUT_SITE_CAMP, 'M', Colour::Orange),
    }
    /// One act of the Descent.
    Descent = 7 {
        id: "descent",
        look: look(key::MENU_DESCENT, key::ABOUT_SITE_ASHENFELL, '>', Colour::Violet),
    }
}

impl SiteKind {
    /// Those that the overworld has.
    pub const ON_LAND: [Self; 7] = *Self::ALL.first_chunk().unwrap();

    /// It is entered by stepping on it.
    pub const fn is_cave(self) -> bool {
        matches!(self, Self::Cave | Self::BossCave)
    }

    /// Its name in JSON.
    pub const fn id(self) -> &'static str {
        self.info().id
    }

    pub const fn look(self) -> Look {
        self.info().look
    }
}

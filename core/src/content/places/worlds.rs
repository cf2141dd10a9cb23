//! The kinds and sizes of world.

use crate::content::key::{self, TextKey};
use crate::content::table::table;

pub struct WorldKindInfo {
    name: TextKey,
    about: TextKey,
}

table! {
    #[derive(Default)]
    WorldKind[2]: WorldKindInfo;

    #[default]
    Continental = 0 { name: key::WORLD_CONTINENTAL, about: key::WORLD_CONTINENTAL_ABOUT }
    Archipelago = 1 { name: key::WORLD_ARCHIPELAGO, about: key::WORLD_ARCHIPELAGO_ABOUT }
}

impl WorldKind {
    pub const fn name(self) -> TextKey {
        self.info().name
    }

    pub const fn about(self) -> TextKey {
        self.info().about
    }
}

pub struct WorldSizeInfo {
    name: TextKey,
    width: i16,
    height: i16,
}

table! {
    #[derive(Default)]
    WorldSize[2]: WorldSizeInfo;

    #[default]
    Standard = 0 { name: key::SIZE_STANDARD, width: 250, height: 200 }
    Vast = 1 { name: key::SIZE_VAST, width: 600, height: 600 }
}

impl WorldSize {
    pub const fn name(self) -> TextKey {
        self.info().name
    }

    pub const fn width(self) -> i16 {
        self.info().width
    }

    pub const fn height(self) -> i16 {
        self.info().height
    }
}

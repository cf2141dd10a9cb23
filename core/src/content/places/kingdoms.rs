//! The three kingdoms, and their parts in the story.

use crate::content::key::{self, TextKey};
use crate::content::table::table;
use crate::content::{Enemy, Person};

pub struct KingdomInfo {
    name: TextKey,
    ruler: Person,
    boss: Enemy,
    guardian: Enemy,
    prophecy: TextKey,
}

table! {
    Kingdom[3]: KingdomInfo;

    /// The mountainous north-west.
    Ironhold = 0 {
        name: key::KINGDOM_IRONHOLD, ruler: Person::King, prophecy: key::PROPHECY_IRON,
        boss: Enemy::IronColossus, guardian: Enemy::BarrowKing,
    }
    /// The wooded north-east.
    Verdania = 1 {
        name: key::KINGDOM_VERDANIA, ruler: Person::Queen, prophecy: key::PROPHECY_WOOD,
        boss: Enemy::ThornWitch, guardian: Enemy::HollowStag,
    }
    /// The desert south.
    Sandhaven = 2 {
        name: key::KINGDOM_SANDHAVEN, ruler: Person::Caliph, prophecy: key::PROPHECY_SAND,
        boss: Enemy::SandWyrm, guardian: Enemy::Sphinx,
    }
}

impl Kingdom {
    pub const fn name(self) -> TextKey {
        self.info().name
    }

    pub const fn ruler(self) -> Person {
        self.info().ruler
    }

    /// The monster in its lair.
    pub const fn boss(self) -> Enemy {
        self.info().boss
    }

    /// The keeper of its shard, in the Sanctum under its castle.
    pub const fn guardian(self) -> Enemy {
        self.info().guardian
    }

    /// Its third of Oma's Prophecy.
    pub const fn prophecy(self) -> TextKey {
        self.info().prophecy
    }
}

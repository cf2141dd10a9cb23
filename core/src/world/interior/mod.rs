//! The insides of villages, caves and castles, each fixed by the world number and its position.

mod floor;
mod sight;

pub use floor::{
    Floor, MAX_GATES, MAX_HEIGHT, MAX_ROOMS, MAX_SPAWNS, MAX_WIDTH, Room, Spawn, SpawnKind,
};
pub use sight::Sight;

use crate::content::SiteKind;

/// Changes whenever any floor would come out differently, so that a save can tell.
pub const GENERATOR_VERSION: u8 = 1;

pub const fn floor_count(kind: SiteKind) -> u8 {
    match kind {
        SiteKind::Harbour | SiteKind::Camp => 0,
        SiteKind::Village => 1,
        SiteKind::Cave | SiteKind::BossCave => 2,
        SiteKind::Castle | SiteKind::Ashenfell => 3,
    }
}

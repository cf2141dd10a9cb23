//! The insides of villages, caves and castles, each fixed by the world number and its position.

mod builder;
mod castle;
mod catacombs;
mod cave;
mod descent;
mod fittings;
mod floor;
mod furnish;
mod hazards;
mod labyrinth;
mod plans;
mod ramparts;
mod set_piece;
mod sight;
mod village;

pub use descent::Plan;
pub use floor::{
    Floor, MAX_GATES, MAX_HEIGHT, MAX_ROOMS, MAX_SPAWNS, MAX_WIDTH, Room, Spawn, SpawnKind,
};
pub use set_piece::SetPiece;
pub use sight::Sight;

use super::{Scratch, Site};
use crate::content::SiteKind;
use crate::platform::Assets;
use builder::Builder;

/// Changes whenever any plain floor would come out differently, so that a save can tell.
pub const GENERATOR_VERSION: u8 = 1;

pub const fn floor_count(kind: SiteKind) -> u8 {
    match kind {
        SiteKind::Harbour | SiteKind::Camp => 0,
        SiteKind::Village => 1,
        SiteKind::Cave | SiteKind::BossCave => 2,
        SiteKind::Castle | SiteKind::Ashenfell => 3,
        SiteKind::Descent => crate::content::descent::FLOORS_PER_ACT,
    }
}

impl Floor {
    /// Becomes floor `level` of `site`, counted from 0, or empty if the site has no such floor.
    pub fn generate(
        &mut self,
        seed: u32,
        site: &Site,
        level: u8,
        assets: &dyn Assets,
        scratch: &mut Scratch,
    ) {
        let builder = &mut Builder::new(self, seed, site, level, assets, scratch);
        lay_out(builder, seed, level);
        builder.add_hazards(level);
    }

    /// The same with no grounds, traps or set piece: what [`GENERATOR_VERSION`] stands for.
    pub fn generate_plain(
        &mut self,
        seed: u32,
        site: &Site,
        level: u8,
        assets: &dyn Assets,
        scratch: &mut Scratch,
    ) {
        lay_out(&mut Builder::new(self, seed, site, level, assets, scratch), seed, level);
    }

    /// The same for an act of the Descent, whose floors also depend on the stairs taken.
    pub fn generate_to_plan(
        &mut self,
        plan: Plan,
        seed: u32,
        site: &Site,
        level: u8,
        assets: &dyn Assets,
        scratch: &mut Scratch,
    ) {
        descent::build(&mut Builder::new(self, seed, site, level, assets, scratch), plan);
    }
}

fn lay_out(builder: &mut Builder, seed: u32, level: u8) {
    match (builder.site.kind, level) {
        (SiteKind::Village, 0) => village::build(builder),
        (SiteKind::Cave | SiteKind::BossCave, 0 | 1) => cave::build(builder, level == 1),
        (SiteKind::Castle | SiteKind::Ashenfell, 0 | 1) => {
            castle::build(builder, seed, level == 1);
        }
        (SiteKind::Castle | SiteKind::Ashenfell, 2) => catacombs::build(builder),
        _ => builder.begin(0, 0),
    }
}

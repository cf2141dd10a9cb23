//! The maps of a game, and the working memory that goes with them.

use super::FloorMemory;
use crate::content::SiteKind;
use crate::world::interior::{Floor, Sight};
use crate::world::{Fog, Scratch, World};

/// The land this far round each camp is known from the start.
const CAMP_RADIUS: i16 = 7;

/// The parts of a game that are too large to move, and so stay in place from one game to the next.
#[derive(Default)]
pub struct Maps {
    pub world: World,
    pub fog: Fog,
    /// The floor being visited, and what has been seen of it.
    pub floor: Floor,
    pub sight: Sight,
    pub visited: FloorMemory,
    pub scratch: Scratch,
}

impl Maps {
    pub const fn new() -> Self {
        Self {
            world: World::new(),
            fog: Fog::new(),
            floor: Floor::new(),
            sight: Sight::new(),
            visited: FloorMemory::new(),
            scratch: Scratch::new(),
        }
    }

    pub fn reveal_camps(&mut self) {
        for camp in self.world.sites().iter().filter(|site| site.kind == SiteKind::Camp) {
            self.fog.reveal(camp.pos, CAMP_RADIUS);
        }
    }
}

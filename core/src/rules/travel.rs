//! Walking the overworld.

use super::turn::{Outcome, Turn, require};
use super::{Event, FULL, Fate, Refusal};
use crate::content::{SiteKind, Terrain};
use crate::geometry::{Direction, Pos};

impl Turn<'_> {
    pub fn walk(&mut self, direction: Direction) -> Outcome {
        let to = self.game.pos.step(direction);
        let terrain = self.maps.world.terrain(to);
        require(terrain != Terrain::Ocean, Refusal::DeepWater)?;
        self.set_down(to);
        if terrain == Terrain::River {
            self.drink_from_river();
        }
        self.reach_site();
        self.pass_time();
        if self.game.fate == Fate::Alive {
            self.roll_encounter();
        }
        Ok(())
    }

    pub fn set_down(&mut self, pos: Pos) {
        self.game.pos = pos;
        self.maps.fog.reveal(pos, self.game.sight.0.into());
    }

    fn reach_site(&mut self) {
        let Some(id) = self.maps.world.site_at(self.game.pos) else { return };
        self.report(Event::Reached(id));
        let kind = self.maps.world.site(id).map(|site| site.kind);
        if kind == Some(SiteKind::Village) {
            self.game.haven = self.game.pos;
        }
        if matches!(kind, Some(SiteKind::Village | SiteKind::Camp)) {
            (self.game.hero.energy, self.game.hero.hydration) = (FULL, FULL);
            self.report(Event::Rested);
        }
    }
}

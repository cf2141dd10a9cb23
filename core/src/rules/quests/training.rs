//! Where to send a hero who is not yet a match for the lair that the story wants next.

use super::{Aim, Goal};
use crate::content::SiteKind;
use crate::rules::{FloorId, Game, Maps};
use crate::world::interior::floor_count;
use crate::world::{Site, SiteId};

impl Game {
    /// The story's goal, or first the nearest cave whose bottom the hero has not seen. One who has
    /// walked into the lair regardless has made their choice.
    pub fn advised_goal(&self, maps: &Maps) -> Option<Goal> {
        let goal = self.goal(&maps.world)?;
        let is_inside = self.visit.is_some() && goal.site.pos == self.pos;
        if goal.aim != Aim::SlayBoss || is_inside {
            return Some(goal);
        }
        let wanted = self.level_of_master(&goal.site).saturating_sub(1);
        let cave = (self.hero.level < wanted).then(|| self.nearest_new_cave(maps)).flatten();
        Some(cave.map_or(goal, |site| Goal { site, training: Some(wanted), ..goal }))
    }

    fn nearest_new_cave(&self, maps: &Maps) -> Option<Site> {
        let (mut nearest, mut least) = (None, u32::MAX);
        for (id, site) in (0..).zip(maps.world.sites()).filter(|it| it.1.kind == SiteKind::Cave) {
            let steps = site.pos.steps_to(self.pos);
            let bottom = FloorId { site: SiteId(id), level: floor_count(SiteKind::Cave) - 1 };
            if steps < least && self.floor() != Some(bottom) && !maps.visited.knows(bottom) {
                (nearest, least) = (Some(*site), steps);
            }
        }
        nearest
    }
}

//! Where to send a hero who is not yet fit for what the story wants next.

use super::{Aim, Goal};
use crate::content::{Relief, SiteKind, Usage};
use crate::rules::{FloorId, Game, Maps};
use crate::world::interior::floor_count;
use crate::world::{Site, SiteId};

/// With this much energy or hydration left, there is still time to walk to a village.
const RUNNING_LOW: u16 = 45;
/// More than a loaf costs anywhere.
const PRICE_OF_A_MEAL: u32 = 20;
const CAVE_BOTTOM: u8 = floor_count(SiteKind::Cave) - 1;

/// What to do first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detour {
    /// Reach this level, in a cave.
    Train(u8),
    BuyFood,
}

impl Game {
    /// The story's goal, or a detour on the way to it. One who is inside the goal has chosen.
    pub fn advised_goal(&self, maps: &Maps) -> Option<Goal> {
        let (goal, world) = (self.goal(&maps.world)?, &maps.world);
        if goal.aim == Aim::FindElder || self.visit.is_some() && goal.site.pos == self.pos {
            return Some(goal);
        }
        let by = |detour: Detour, suits: &dyn Fn(SiteId, &Site) -> bool| {
            let id = self.nearest_site(world, u32::MAX, suits)?;
            Some(Goal { site: *world.site(id)?, detour: Some(detour), ..goal })
        };
        let detour = if self.needs_food() {
            by(Detour::BuyFood, &|_, site| {
                site.kind == SiteKind::Village && self.invasion_at(site.pos).is_none()
            })
        } else if goal.aim == Aim::SlayBoss {
            let wanted = self.level_of_master(&goal.site).saturating_sub(1);
            let is_new = |id, site: &Site| site.kind == SiteKind::Cave && !self.has_left(id, maps);
            (self.hero.level < wanted).then(|| by(Detour::Train(wanted), &is_new)).flatten()
        } else {
            None
        };
        detour.or(Some(goal))
    }

    /// At the bottom of the cave that they were sent to, where the goal is the floor itself.
    pub fn is_training_at(&self, goal: Goal) -> bool {
        matches!(goal.detour, Some(Detour::Train(_)))
            && goal.site.pos == self.pos
            && self.floor().is_some_and(|floor| floor.level == CAVE_BOTTOM)
    }

    fn needs_food(&self) -> bool {
        let hero = &self.hero;
        let lacks = |left: u16, part: fn(Relief) -> u16| {
            let mut usages = hero.inventory.slots.iter().flatten().map(|it| it.item.info().usage);
            left <= RUNNING_LOW
                && !usages.any(|it| matches!(it, Usage::Restore(relief) if part(relief) > 0))
        };
        (lacks(hero.energy, |it| it.energy) || lacks(hero.hydration, |it| it.hydration))
            && hero.gold >= PRICE_OF_A_MEAL
            && self.difficulty.info().starves
    }

    /// Whether the hero has been to the bottom of a cave, and come up again.
    fn has_left(&self, cave: SiteId, maps: &Maps) -> bool {
        let bottom = FloorId { site: cave, level: CAVE_BOTTOM };
        self.floor() != Some(bottom) && maps.visited.knows(bottom)
    }
}

//! Random encounters: when they happen, and with whom.

use super::turn::Turn;
use super::{Foe, Game, Phase};
use crate::content::{Enemy, Home, SiteKind, Terrain};

use crate::world::World;

const STEPS_PER_ROLL: u32 = 4;
/// In percent, at every step.
const CAVE_CHANCE: u32 = 20;
const NIGHT_FACTOR: u32 = 150;

impl Game {
    /// A lair falls silent with its master, so that the way out is no second ordeal.
    pub fn is_in_swarming_cave(&self, world: &World) -> bool {
        self.visit.and(self.site(world)).is_some_and(|site| match site.kind {
            SiteKind::BossCave => !self.story.realm(site.kingdom).boss_slain,
            kind => kind == SiteKind::Cave,
        })
    }
}

impl Turn<'_> {
    pub fn roll_encounter(&mut self) {
        let Some((home, chance)) = self.odds() else { return };
        let per_million = chance * u32::from(self.game.difficulty.info().encounters);
        if self.game.dice.encounters.below(1_000_000) >= per_million {
            return;
        }
        let quarry = Enemy::of(home).find(|&enemy| self.game.errands.is_hunting(enemy));
        let dice = &mut self.game.dice.encounters;
        let Some(kind) = quarry.filter(|_| dice.percent(50)).or(dice.choose(Enemy::of(home)))
        else {
            return;
        };
        let foe = match home {
            Home::Land(_) => self.game.roamer(kind, &self.maps.world),
            _ => Foe::new(kind, self.game.danger_here(&self.maps.world)),
        };
        self.begin_fight(foe, None);
    }

    /// Whose ground this is, and the chance in ten thousand of meeting them on this step.
    fn odds(&self) -> Option<(Home, u32)> {
        let (game, world) = (&*self.game, &self.maps.world);
        if game.visit.is_some() {
            return game.is_in_swarming_cave(world).then_some((Home::Caves, CAVE_CHANCE * 100));
        }
        let terrain = world.terrain(game.pos);
        let home = Home::Land(if terrain == Terrain::Road { Terrain::Plains } else { terrain });
        let light = if game.phase() == Phase::Night { NIGHT_FACTOR } else { 100 };
        let is_due = game.tally.steps.is_multiple_of(STEPS_PER_ROLL);
        is_due.then_some((home, terrain.encounter_chance() * light))
    }
}

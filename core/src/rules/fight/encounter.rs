//! Random encounters: when they happen, and with whom.

use crate::content::{Enemy, Home, SiteKind, Terrain};
use crate::rules::turn::Turn;
use crate::rules::{Event, Foe, Game, Phase};
use crate::world::{Site, World};

const STEPS_PER_ROLL: u32 = 4;
/// In percent, at every step.
const CAVE_CHANCE: u32 = 20;
const NIGHT_FACTOR: u32 = 150;

/// The risk of walking somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// Whose ground it is.
    pub home: Home,
    /// There is a roll once in this many steps.
    pub steps: u32,
    per_million: u32,
}

impl Odds {
    /// The chance of a fight at each roll.
    pub fn percent(self) -> u32 {
        (self.per_million + 5_000) / 10_000
    }
}

impl Game {
    /// At this time of day.
    pub fn odds_on(&self, terrain: Terrain) -> Odds {
        let home = Home::Land(if terrain == Terrain::Road { Terrain::Plains } else { terrain });
        let light = if self.phase() == Phase::Night { NIGHT_FACTOR } else { 100 };
        self.odds(home, STEPS_PER_ROLL, terrain.info().encounter_chance * light)
    }

    pub fn odds_inside(&self, site: &Site) -> Option<Odds> {
        // A lair falls silent with its master, so that the way out is no second ordeal.
        let swarms = site.kind == SiteKind::Cave
            || site.kind == SiteKind::BossCave && !self.story.deeds_in(site.kingdom).boss_slain;
        swarms.then(|| self.odds(Home::Caves, 1, CAVE_CHANCE * 100))
    }

    pub fn is_in_swarming_cave(&self, world: &World) -> bool {
        self.visit.and(self.site(world)).is_some_and(|site| self.odds_inside(site).is_some())
    }

    fn odds(&self, home: Home, steps: u32, per_ten_thousand: u32) -> Odds {
        let per_million = per_ten_thousand * u32::from(self.difficulty.info().encounters);
        Odds { home, steps, per_million }
    }
}

impl Turn<'_> {
    pub fn roll_encounter(&mut self) {
        if self.is_veiled() {
            return;
        }
        let Some(Odds { home, per_million, .. }) = self.odds() else { return };
        if self.game.dice.encounters.below(1_000_000) >= per_million {
            return;
        }
        let quarry = Enemy::of(home).find(|&enemy| self.game.side_quests.is_hunting(enemy));
        let level = match home {
            Home::Land(_) => self.game.hero.level,
            _ => self.game.danger_here(&self.maps.world),
        };
        let (dice, locals) = (&mut self.game.dice.encounters, Enemy::met_in(home, level));
        let Some(kind) = quarry.filter(|_| dice.percent(50)).or(dice.choose(locals)) else {
            return;
        };
        let foe = match home {
            Home::Land(_) => self.game.roamer(kind, &self.maps.world),
            _ => Foe::new(kind, level),
        };
        self.be_attacked(foe, None);
    }

    /// Uses up a step of the veil, and says whether it hid the hero.
    fn is_veiled(&mut self) -> bool {
        let Some(left) = self.game.magic.veil.checked_sub(1) else { return false };
        self.game.magic.veil = left;
        if left == 0 {
            self.report(Event::VeilLifted);
        }
        true
    }

    /// Those of this step, if a roll is due.
    fn odds(&self) -> Option<Odds> {
        let (game, world) = (&*self.game, &self.maps.world);
        match game.visit {
            Some(_) => game.odds_inside(game.site(world)?),
            None if game
                .tally
                .steps
                .wrapping_sub(game.waits.into())
                .is_multiple_of(STEPS_PER_ROLL) =>
            {
                Some(game.odds_on(world.terrain(game.pos)))
            }
            None => None,
        }
    }
}

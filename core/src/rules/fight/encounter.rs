//! Random encounters: when they happen, and with whom.

use crate::content::balance::{EARLY_FIGHTS, ELITE_CHANCE, ROLLS_PER_ATTACK};
use crate::content::{Enemy, Home, Terrain};
use crate::geometry::Pos;
use crate::rules::turn::Turn;
use crate::rules::{Event, Foe, Game, Maps, Phase};

const STEPS_PER_ROLL: u32 = 4;
/// In percent, at every step in an infested room.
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
    /// The chance of an encounter at each roll.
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

    /// On a tile of the hero's floor.
    pub fn odds_inside(&self, pos: Pos, maps: &Maps) -> Option<Odds> {
        self.nest_at(pos, &maps.floor).map(|_| self.odds(Home::Caves, 1, CAVE_CHANCE * 100))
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
        if self.game.visit.is_some() {
            return self.rouse_nest();
        }
        let quarry = Enemy::of(home).find(|&enemy| self.game.side_quests.is_hunting(enemy));
        let (muster, level) = (self.game.muster(), self.game.hero.level);
        let dice = &mut self.game.dice.encounters;
        // A hunter seeks their quarry out, and so needs no signs of it.
        if let Some(kind) = quarry.filter(|_| dice.percent(50)) {
            let foe = muster.headed_by(kind, level, dice);
            let foe = self.game.roamer(foe, &self.maps.world);
            return self.be_attacked(Foe { level: foe.level.max(level - 1), ..foe }, None);
        }
        self.game.signs = self.game.signs.saturating_add(1);
        let rolls = ROLLS_PER_ATTACK - u8::from(self.game.tally.fights < EARLY_FIGHTS);
        if self.game.signs < rolls {
            let is_last = self.game.signs + 1 == rolls;
            if is_last || !self.come_upon_dilemma() {
                self.report(if is_last { Event::Stalked } else { Event::SawTracks });
            }
            return;
        }
        self.game.signs = 0;
        if let Some(foe) = muster.any(home, level, dice) {
            let foe = self.game.roamer(foe, &self.maps.world);
            let foe = muster.by_chance(foe, ELITE_CHANCE, &mut self.game.dice.encounters);
            self.be_attacked(foe, None);
        }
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
            Some(_) => game.odds_inside(game.here(), self.maps),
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

//! Random encounters: when they happen, and with whom.

use super::turn::Turn;
use super::{Foe, Phase};
use crate::content::{Enemy, Home, Terrain};

const STEPS_PER_ROLL: u32 = 4;
/// The land grows a level more dangerous with each stretch of this length from the start.
const STEPS_PER_DANGER: u32 = 30;

impl Turn<'_> {
    pub fn roll_encounter(&mut self) {
        if !self.game.tally.steps.is_multiple_of(STEPS_PER_ROLL) {
            return;
        }
        let terrain = self.maps.world.terrain(self.game.pos);
        let night = if self.game.phase() == Phase::Night { 150 } else { 100 };
        let difficulty = u32::from(self.game.difficulty.info().encounters);
        let chance_in_a_million = terrain.encounter_chance() * night * difficulty;
        if self.game.dice.encounters.below(1_000_000) >= chance_in_a_million {
            return;
        }
        let home = Home::Land(if terrain == Terrain::Road { Terrain::Plains } else { terrain });
        let distance = self.game.pos.steps_to(self.maps.world.start());
        let danger = 1 + (distance / STEPS_PER_DANGER).min(3) as u8;
        let locals = Enemy::ALL.iter().filter(|enemy| enemy.info().home == home);
        if let Some(&kind) = self.game.dice.encounters.choose(locals) {
            self.begin_fight(Foe::new(kind, danger + kind.info().rank.min(danger - 1)));
        }
    }
}

//! What the passing of time does to the hero: hunger, thirst, healing and death.

use crate::content::{NO_RELIEF, Relief};
use crate::rules::turn::Turn;
use crate::rules::{Event, FULL, Fate, Need};

const STEPS_PER_ENERGY: u32 = 5;
const STEPS_PER_HYDRATION: u32 = 4;
const STEPS_PER_HEALING: u32 = 8;
/// The player is warned when energy or hydration falls to each of these.
const WARNINGS: [u16; 2] = [25, 10];

impl Turn<'_> {
    /// One step's worth of time. Says whether the hero still stands.
    pub fn pass_time(&mut self) -> bool {
        let phase = self.game.phase();
        self.game.tally.steps = self.game.tally.steps.saturating_add(1);
        if self.game.phase() != phase && self.game.descent.is_none() {
            self.report(Event::PhaseBegan(self.game.phase()));
        }
        if self.game.difficulty.info().starves {
            self.drain(Need::Energy, STEPS_PER_ENERGY);
            self.drain(Need::Hydration, STEPS_PER_HYDRATION);
        }
        let hero = &mut self.game.hero;
        if hero.energy == 0 || hero.hydration == 0 {
            return self.wound(1, Fate::Starved);
        }
        if self.game.tally.steps.is_multiple_of(STEPS_PER_HEALING) {
            let most = hero.natural_stats();
            hero.restore(Relief { hp: 1 + most.hp / 50, mp: 1 + most.mp / 50, ..NO_RELIEF });
        }
        true
    }

    fn drain(&mut self, need: Need, period: u32) {
        let left = match need {
            Need::Energy => &mut self.game.hero.energy,
            Need::Hydration => &mut self.game.hero.hydration,
        };
        if *left == 0 || !self.game.tally.steps.is_multiple_of(period) {
            return;
        }
        *left -= 1;
        if *left == 0 {
            self.report(Event::RanOut(need));
        } else if WARNINGS.contains(left) {
            self.report(Event::RunningLow(need));
        }
    }

    /// Takes hit points, and says whether the hero still stands.
    pub fn wound(&mut self, damage: u16, fate: Fate) -> bool {
        let hero = &mut self.game.hero;
        hero.hp = hero.hp.saturating_sub(damage);
        if hero.hp > 0 {
            return true;
        }
        self.game.fight = None;
        if self.game.difficulty.info().forgiving {
            hero.restore(Relief { hp: u16::MAX, mp: u16::MAX, energy: FULL, hydration: FULL });
            self.game.dilemmas.facing = None;
            self.go_outside();
            self.carry_to(self.game.haven);
            self.report(Event::WokeInSafety);
        } else {
            self.game.fate = fate;
            self.report(Event::Died);
        }
        false
    }
}

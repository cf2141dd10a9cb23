//! What effects do to the hero outside a fight.

use crate::content::{Effect, NO_RELIEF, Relief};
use crate::rules::Game;
use crate::rules::turn::Turn;

impl Game {
    /// What an effect gives back, if anything.
    pub fn relief_of(&self, effect: Effect) -> Relief {
        match effect {
            Effect::Heal(share) => {
                Relief { hp: (self.hero.natural_stats().hp * share).div_ceil(100), ..NO_RELIEF }
            }
            Effect::Restore(relief) => relief,
            _ => NO_RELIEF,
        }
    }
}

impl Turn<'_> {
    /// Those that only mean something in a fight do nothing.
    pub fn apply_on_map(&mut self, effects: &[Effect]) {
        for &effect in effects {
            match effect {
                Effect::Reveal(radius) => {
                    match self.game.visit {
                        Some(_) => self.maps.sight.reveal_all(),
                        None => self.maps.fog.reveal(self.game.pos, radius.into()),
                    }
                    self.game.look_around(self.maps);
                }
                Effect::Recall if self.game.descent.is_some() => self.return_to_landing(),
                Effect::Recall => {
                    self.go_outside();
                    self.carry_to(self.game.haven);
                }
                Effect::Veil(steps) => self.game.magic.veil = steps,
                _ => self.game.hero.restore(self.game.relief_of(effect)),
            }
        }
    }
}

//! Whether play could go on from where the hero stands, which decides what is kept as a way back.

use serde::{Deserialize, Serialize};

use super::{Being, Game};
use crate::content::Enemy;

/// Energy or hydration at which the player is first warned.
const LOW_SUPPLY: u16 = 25;
/// A foe within this many steps may force a fight.
const TOO_CLOSE: u32 = 3;

/// From the worst to the best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Footing {
    #[default]
    Fighting,
    Starving,
    /// Under half of the hit points, short of food or water, or with a foe close by.
    Shaky,
    Safe,
}

impl Footing {
    pub fn can_go_on(self) -> bool {
        self >= Self::Shaky
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Situation {
    pub footing: Footing,
    /// The boss that waits on this floor, if play can go on.
    pub boss_ahead: Option<Enemy>,
    pub one_life: bool,
    pub steps: u32,
}

impl Game {
    pub fn situation(&self) -> Situation {
        let footing = self.footing();
        let boss_ahead = self.boss_on_floor().filter(|_| footing.can_go_on()).map(|(boss, _)| boss);
        Situation { footing, boss_ahead, one_life: self.one_life, steps: self.tally.steps }
    }

    /// With the square of its distance.
    pub fn boss_on_floor(&self) -> Option<(Enemy, u32)> {
        let here = self.visit?.pos;
        self.actors.iter().find_map(|actor| match actor.being {
            Being::Foe(foe) if foe.kind.is_boss() => {
                Some((foe.kind, actor.pos.distance_squared(here)))
            }
            _ => None,
        })
    }

    pub fn footing(&self) -> Footing {
        let (hero, here) = (&self.hero, self.here());
        let supply = hero.energy.min(hero.hydration);
        let mut foes = self.actors.iter().filter(|actor| matches!(actor.being, Being::Foe(_)));
        if self.fight.is_some() {
            Footing::Fighting
        } else if supply == 0 {
            Footing::Starving
        } else if supply <= LOW_SUPPLY
            || hero.hp < hero.natural_stats().hp / 2
            || foes.any(|foe| foe.pos.steps_to(here) <= TOO_CLOSE)
        {
            Footing::Shaky
        } else {
            Footing::Safe
        }
    }
}

//! Who lives on a floor of the Descent. It follows from the number and the depth, never the hero.

use super::Descent;
use super::run::Roll;
use crate::content::descent::balance::{
    BOSS_LEVELS, DARK_LORD_LEVEL, LEVELS, MIGHT_PER_RANK, SLEEPERS, XP,
};
use crate::content::descent::{Act, FLOORS, FLOORS_PER_ACT, Knob, Way};
use crate::content::{Enemy, Home};
use crate::random::Rng;
use crate::rules::{Foe, Game};
use crate::world::interior::SpawnKind;

impl Descent {
    /// The level of the weakest foes of the hero's floor.
    pub fn danger(&self) -> u8 {
        self.tenths_of_danger() / 10
    }

    fn tenths_of_danger(&self) -> u8 {
        LEVELS[usize::from(self.depth().max(1) - 1)]
    }

    /// The experience that they pay, in percent of the campaign's.
    pub(in crate::rules) fn xp_percent(&self) -> u32 {
        XP[self.act() as usize].into()
    }

    /// What the rank makes of a plain blow of theirs, to the nearest point.
    pub(in crate::rules) fn hardened(&self, blow: u16) -> u16 {
        let more = (u32::from(blow) * MIGHT_PER_RANK * self.rank as u32 + 50) / 100;
        blow.saturating_add(more as u16)
    }

    /// The percentage of them that are asleep.
    pub(in crate::rules) fn sleepers(&self) -> u32 {
        let usual = if self.way() == Way::Hunt { 0 } else { SLEEPERS[self.act() as usize] };
        u32::from(usual) * u32::from(self.rank.value_of(Knob::Sleepers)) / 100
    }
}

impl Game {
    /// The boss that ends an act of this run. The player may know it from the start.
    pub fn boss_below(&self, act: Act) -> Foe {
        let pool = &act.info().bosses;
        let kind = pool[self.dice_for(Roll::Boss, act as u8).below(pool.len() as u32) as usize];
        let level =
            if kind == Enemy::DarkLord { DARK_LORD_LEVEL } else { BOSS_LEVELS[act as usize] };
        let more = self.knob(Knob::LastBossLevels).filter(|_| act == Act::at(FLOORS));
        self.twisted(Foe::new(kind, level + more.unwrap_or(0)))
    }

    /// Whose the hero's floor is.
    fn home_below(&self, descent: &Descent) -> Home {
        let mut homes = descent.act().info().homes;
        self.dice_for(Roll::Homes, descent.act() as u8).shuffle(&mut homes);
        homes[usize::from((descent.depth() + FLOORS_PER_ACT - 1) % FLOORS_PER_ACT)]
    }

    pub(in crate::rules) fn dweller_below(&self, spawn: SpawnKind, rng: &mut Rng) -> Option<Foe> {
        let (descent, muster) = (self.descent.as_ref()?, self.muster());
        let foe = muster.any(self.home_below(descent), descent.danger(), rng)?;
        if !matches!(spawn, SpawnKind::Elite | SpawnKind::Sleeper { elite: true }) {
            return Some(Foe {
                level: (descent.tenths_of_danger() + rng.below(10) as u8) / 10,
                ..foe
            });
        }
        let level = foe.level + descent.rank.value_of(Knob::EliteLevels);
        Some(muster.elite(Foe { level, ..foe }, rng))
    }
}

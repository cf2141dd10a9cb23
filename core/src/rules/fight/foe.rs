//! An enemy of some level, and the figures that follow from that.

use serde::{Deserialize, Serialize};

use crate::content::{Difficulty, Enemy};
use crate::rules::hero::xp_step;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Foe {
    pub kind: Enemy,
    pub level: u8,
    /// Hit points lost. Keeping these rather than those left lets a release retune the figures.
    pub wounds: u16,
}

impl Foe {
    pub fn new(kind: Enemy, level: u8) -> Self {
        Self { kind, level: level.max(1), wounds: 0 }
    }

    fn levels_gained(self) -> u32 {
        u32::from(self.level.saturating_sub(1))
    }

    pub fn max_hp(self, difficulty: Difficulty) -> u16 {
        self.hp_at(self.kind.info().vigour, difficulty)
    }

    /// The hit points of a plain enemy of its level. Healing goes by these, even for a boss.
    pub fn usual_hp(self, difficulty: Difficulty) -> u16 {
        self.hp_at(100, difficulty)
    }

    fn hp_at(self, vigour: u16, difficulty: Difficulty) -> u16 {
        scaled(13 + 6 * self.levels_gained(), vigour, difficulty.info().enemy_strength).max(1)
    }

    pub fn hp(self, difficulty: Difficulty) -> u16 {
        self.max_hp(difficulty).saturating_sub(self.wounds).max(1)
    }

    /// Damage is a difference, so scaling a whole attack would swing it from nothing to deadly.
    /// Only the part above the defence expected of a hero of this level is scaled.
    pub fn attack(self, difficulty: Difficulty) -> u16 {
        let expected_defence = 1 + 3 * self.levels_gained();
        let excess = 4 + self.levels_gained() * 3 / 2;
        expected_defence as u16
            + scaled(excess, self.kind.info().might, difficulty.info().enemy_might)
    }

    pub fn defence(self) -> u16 {
        2 * self.levels_gained() as u16 + self.kind.info().armour
    }

    pub fn xp(self) -> u32 {
        self.reward(xp_step(self.level) / 13 + 4)
    }

    /// What it carries on average.
    pub fn gold(self) -> u32 {
        self.reward(5 + self.levels_gained() / 10)
    }

    fn reward(self, usual: u32) -> u32 {
        let info = self.kind.info();
        let percent = u32::from(info.vigour) * u32::from(info.might) / 100;
        (usual.saturating_mul(percent) / 100).max(1)
    }
}

fn scaled(usual: u32, percent: u16, by_difficulty: u16) -> u16 {
    let percent = u32::from(percent) * u32::from(by_difficulty);
    ((usual * percent + 5_000) / 10_000) as u16
}

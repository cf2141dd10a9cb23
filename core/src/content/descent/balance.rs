//! The knobs of the Descent: how deep its foes are, what they pay, and what the hero is given.

use super::{FLOORS, Knob};
use crate::content::Item::{
    self, Dagger, GreatPotion, HuntingBow, LeatherArmour, PaddedCoat, Potion, ShortSword,
};
use crate::content::balance::{DRAUGHTS, TWO_AFFIXES_FROM};
use crate::content::table::by_id;
use crate::content::{Arm, ArmKind, Kingdom, Quality};

type ByFloor = [u8; FLOORS as usize];

/// It is the same on every machine, so that a run is too.
pub const SIGHT: u8 = 6;

// Foes.
/// In tenths. At 25, half of a floor's foes are of level 2, as are its elites, and half of level 3.
pub const LEVELS: ByFloor = [13, 23, 36, 43, 69, 79, 90, 97, 124, 138, 150, 153];
/// How many foes or bands stand on a floor, besides its nests, its feature and its boss.
pub const FOES: ByFloor = [3, 3, 3, 2, 4, 4, 4, 3, 4, 4, 4, 3];
/// By act: the percentage of foes that are asleep, and the level of the boss.
pub const SLEEPERS: [u8; 3] = [70, 35, 50];
pub const BOSS_LEVELS: [u8; 3] = [5, 10, 16];
/// He is far stronger than the others of his level, and here no shard weakens him.
pub const DARK_LORD_LEVEL: u8 = 13;
/// The percentage that each rank adds to the blows of foes, besides its own rule.
pub const MIGHT_PER_RANK: u32 = 2;
/// By act, on each floor.
pub const TRAPS: [u8; 3] = [3, 4, 8];

// Pay.
/// By act, in percent of the campaign's.
pub const XP: [u16; 3] = [190, 143, 135];
/// What reaching a floor teaches, in percent of a level. It makes up for foes that were let sleep.
pub const XP_PER_FLOOR: u32 = 25;
pub const VAULT_GOLD: u32 = 40;

// Supplies.
/// The energy and hydration found on each landing, which last 300 steps.
pub const RATION: (u16, u16) = (60, 75);

const fn shield(kind: ArmKind, quality: Quality) -> Item {
    Item::Arm(Arm::new(kind, Kingdom::Ironhold, quality, 0).unwrap())
}

/// What each class carries besides a campaign's kit. Gear is worn.
pub const KITS: [&[(Item, u8)]; 4] = by_id![
    0 = &[(Dagger, 1), (shield(ArmKind::Kite, Quality::Medium), 1)],
    1 = &[(PaddedCoat, 1), (Potion, 1)],
    2 = &[(HuntingBow, 1), (LeatherArmour, 1), (Potion, 1), (GreatPotion, 1)],
    3 = &[
        (ShortSword, 1),
        (shield(ArmKind::Buckler, Quality::Medium), 1),
        (LeatherArmour, 1),
        (Potion, 2)
    ],
];

// Stairs.
/// The chance in percent that a floor has three staircases, and not two.
pub const THIRD_STAIRS: u32 = 65;
/// The percentage of encounters that are at a shrine.
pub const HOLY_ENCOUNTERS: u32 = 35;

/// A knob's value at rank 0.
pub(super) const fn usual(knob: Knob) -> u8 {
    match knob {
        Knob::TwoAffixesFrom => TWO_AFFIXES_FROM,
        Knob::Ration | Knob::Sleepers | Knob::LevelHealing => 100,
        Knob::Carriage => 10,
        Knob::Stairs => 3,
        Knob::EliteLevels | Knob::LastBossLevels => 0,
        Knob::Draughts => DRAUGHTS as u8,
        Knob::Heirlooms => 1,
    }
}

//! The knobs of the campaign: how strong foes are, what they pay, and how often they are met.

/// A figure at level 1, and two parts that ten more levels add to it. The second grows with the
/// square of the levels, as a hero does whose talents and relics multiply each other.
#[derive(Clone, Copy)]
pub struct Curve(u32, u32, u32);

/// Past these a build is whole, and a curve goes on straight.
const STEEP_LEVELS: u32 = 16;

impl Curve {
    pub const fn at(self, level: u8) -> u32 {
        let levels = level.saturating_sub(1) as u32;
        let steep = if levels < STEEP_LEVELS { levels } else { STEEP_LEVELS };
        self.0 + (10 * self.1 + self.2 * steep) * levels / 100
    }
}

/// Percentages of a foe's hit points, of its excess of attack, and of its experience and gold.
#[derive(Clone, Copy)]
pub struct Shares {
    pub vigour: u16,
    pub might: u16,
    pub spoils: u16,
}

// Strength.
pub const HP: Curve = Curve(17, 66, 70);
pub const DEFENCE: Curve = Curve(0, 20, 0);
/// A foe's attack is the defence expected of a hero of its level, plus an excess. Damage is a
/// difference, so only the excess is ever scaled.
pub const EXPECTED_DEFENCE: Curve = Curve(1, 33, 0);
pub const EXCESS: Curve = Curve(5, 16, 0);
/// For each of one, two or three who fight together. A boss has the figures of its row.
pub const BY_NUMBER: [Shares; 3] = [
    Shares { vigour: 175, might: 130, spoils: 190 },
    Shares { vigour: 115, might: 105, spoils: 125 },
    Shares { vigour: 88, might: 85, spoils: 95 },
];
/// On top of those.
pub const ELITE: Shares = Shares { vigour: 135, might: 105, spoils: 160 };
pub const UNCHANGED: Shares = Shares { vigour: 100, might: 100, spoils: 100 };
/// The healing draughts that can be drunk in one fight.
pub const DRAUGHTS: u16 = 3;

// Pay.
/// Before any share, this many plain foes of a level pay about what the next level takes.
pub const KILLS_PER_LEVEL: u32 = 24;
pub const GOLD: Curve = Curve(5, 1, 0);

// The number of fights.
/// In the open, this many successful encounter rolls bring one attack. The others bring its signs.
pub const ROLLS_PER_ATTACK: u8 = 3;
/// A game's first fights come a roll sooner, so that it gets going.
pub const EARLY_FIGHTS: u32 = 6;
/// The percentage of what turns up in the open that is a foe, on Normal.
pub const ROAMERS: u32 = 12;
/// The percentage of a floor's places for enemies that are filled.
pub const DWELLERS: u32 = 50;
/// The percentage of those who are asleep.
pub const SLEEPERS: u32 = 50;
/// On a cave's upper and lower floor.
pub const INFESTED_ROOMS: [usize; 2] = [1, 2];
/// A foe this many levels below the hero flees, however the fight would go.
pub const OUTCLASSED_GAP: u8 = 3;

// Their kind.
/// A game's first fights are against one foe.
pub const SINGLE_FIGHTS: u32 = 2;
/// In percent, where a band can be met.
pub const BAND_CHANCE: u32 = 65;
/// In percent, in the open.
pub const ELITE_CHANCE: u32 = 8;
/// The hero's level from which elites are met unsought.
pub const ELITES_FROM: u8 = 4;
/// An elite's level from which it has two affixes.
pub const TWO_AFFIXES_FROM: u8 = 9;

// Levels.
/// The open land grows a level more dangerous with each stretch of this length from the start.
pub const STEPS_PER_LEVEL: u32 = 20;
pub const MOST_LEVELS_BY_DISTANCE: u32 = 3;
/// Up to this level no land is below the hero, so that the first fights are all worth having.
pub const LAND_KEEPS_PACE_TO: u8 = 4;
/// What each boss slain adds to the level of the open land.
pub const LEVELS_PER_BOSS: u8 = 4;
/// The hero's level from which a foe in the open or in a cave may be a level above them.
pub const OUTMATCHED_FROM: u8 = 5;
/// The levels of the first, second and third boss or guardian to be faced.
pub const BOSS_LEVELS: [u8; 3] = [5, 9, 12];
pub const GUARDIAN_LEVELS: [u8; 3] = [7, 11, 14];
pub const DARK_LORD_LEVEL: u8 = 16;
/// How far below its master a first floor is. Each floor down is a level nearer.
pub const LEVELS_BELOW_MASTER: u8 = 2;

//! How a fight's rules are bent. Conditions, stances, quirks, arms and moves each carry rows of
//! these, which hold for whoever bears them.

use Change::{Add, Scale};
use Modifier::Adjust;
use Quantity::{BlastTaken, BlowTaken, Immunity};

use super::{Condition, Effect, Family, Stance};

#[derive(Clone, Copy, Debug)]
pub enum Modifier {
    Adjust(Quantity, When, Change),
    /// The bearer does this to their opponent.
    React(Trigger, When, Effect),
}

pub type Modifiers = &'static [Modifier];

/// A figure of the bearer's. Those of damage are in the order that they apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Defence,
    /// The percentage of the opponent's armour that their blows ignore.
    Piercing,
    /// Of their blow or spell, in percent.
    Strength,
    /// A blow as it meets them, before anything that its dealer adds.
    BlowMet,
    BlowDealt,
    BlowTaken,
    BlastTaken,
    /// From a blow or a blast.
    DamageTaken,
    /// The hit points that they regain.
    Healing,
    /// Turns until their skill is ready again.
    Cooldown,
    /// Above 0, they shrug off a harmful condition.
    Immunity,
    /// Above 0, they cannot be ambushed.
    Readiness,
}

#[derive(Clone, Copy, Debug)]
pub enum Change {
    Add(i16),
    /// To this percentage, rounded up.
    Scale(u16),
    /// Less this percentage, rounded to the nearest.
    Cut(u16),
    /// Less the percentage that the hero's shield stops.
    Block,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// The bearer has begun the fight.
    Attacks,
    /// The bearer has taken a blow, and still stands.
    Struck,
}

/// What must be true of the bearer.
#[derive(Clone, Copy, Debug)]
pub enum When {
    Always,
    /// The enemy has not yet seen the hero act.
    Opening,
    IsFoe,
    /// They have lost half their hit points.
    Bloodied,
    /// They are under any harmful condition.
    Ailing,
    Under(Condition),
    In(Stance),
    Wields(Family),
    /// They fear, or resist, the element of what is coming at them.
    Fears,
    Resists,
    /// This is the condition being put on them.
    Facing(Condition),
    Opponent(&'static When),
    NoneOf(&'static [When]),
}

/// What the elements do, for everyone.
pub const AFFINITIES: Modifiers = &[
    Adjust(BlastTaken, When::Fears, Scale(150)),
    Adjust(BlastTaken, When::Resists, Scale(50)),
    Adjust(BlowTaken, When::Resists, Scale(66)),
    Adjust(Immunity, When::Resists, Add(1)),
];

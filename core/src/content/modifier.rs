//! How a fight's rules are bent. Conditions, stances, quirks, arms, moves, talents, relics and
//! brands each carry rows of these, which hold for whoever bears them.

use Change::{Add, Scale};
use Modifier::Adjust;
use Quantity::{BlastTaken, BlowTaken, Immunity};

use serde::{Deserialize, Serialize};

use super::{Condition, Effect, Element, Family, Stance};

#[derive(Clone, Copy, Debug)]
pub enum Modifier {
    Adjust(Quantity, When, Change),
    /// The bearer does this to their opponent.
    React(Trigger, When, Effect),
    /// The hero does this to each foe but their opponent.
    Spread(Trigger, When, Effect),
    /// The hero does this to every foe.
    Everyone(Trigger, When, Effect),
}

impl Modifier {
    pub fn reaction(&self) -> Option<(Trigger, &When, Effect)> {
        match self {
            Adjust(..) => None,
            Self::React(trigger, when, effect)
            | Self::Spread(trigger, when, effect)
            | Self::Everyone(trigger, when, effect) => Some((*trigger, when, *effect)),
        }
    }
}

/// The kind of a move of the hero's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    Attack,
    Spell,
    Skill,
    Guard,
    Item,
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
    /// By the blow or blast of the hero's move.
    DamageDealt,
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
    /// Above 0, nothing resists their element.
    Potency,
    /// What a condition that they inflict takes each turn.
    Toll,
    /// Above 0, a condition that they inflict stacks.
    Stacking,
    /// How many times in a fight the hero outlives a round that would kill them.
    Lives,
    /// The percentage of the hero's blow, or blast, that also falls on each other foe.
    Sweep,
    Splash,
    /// Above 0, their blows reach an archer behind the front.
    Reach,
    /// The healing draughts that the hero may drink in a fight.
    Draughts,
    /// The percentage of its hit points with which a slain foe rises, once.
    Revival,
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
    /// Plus this percentage for each point of Momentum.
    PerMomentum(u16),
    /// Plus this percentage for each harmful condition on the opponent.
    PerAilment(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// The bearer has begun the fight.
    Attacks,
    /// The bearer has taken a blow, and still stands.
    Struck,
    /// The bearer, a foe, has fallen to a blow aimed at it.
    Felled,
    /// The bearer, a foe, has taken its turn.
    Acted,

    // The rest are answered only by the hero's talents, relics and brands.
    /// They have made their move.
    Acts,
    /// It dealt damage.
    Hits,
    /// Their opponent has been slain, by whatever means.
    Kills,
    /// They have put a condition on their opponent.
    Inflicts,
    /// A condition has hurt their opponent.
    Festers,
    /// They have outlived a fatal blow.
    Rises,
    RoundEnds,
}

/// What must be true of the bearer.
#[derive(Clone, Copy, Debug)]
pub enum When {
    Always,
    /// The enemy has not yet seen the hero act.
    Opening,
    IsFoe,
    /// An odd number of rounds has been played.
    OddRound,
    /// They have [`Quantity::Reach`].
    Reaches,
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
    /// This is the element of what is being dealt.
    Of(Element),
    Unhurt,
    /// They were stunned in the last three turns.
    Dazed,
    /// An enemy is about to wind up or to smash.
    Smashing,
    /// An enemy's next move deals no damage.
    Busy,
    /// An enemy was asleep, or has not seen where the hero is.
    OffGuard,

    // Of the hero.
    Doing(Deed),
    /// The same, if their last move was another.
    Fresh(Deed),
    /// They are doing the second, straight after the first.
    Combo(Deed, Deed),
    /// They are doing this to an opponent under that.
    Against(Deed, Condition),
    /// Their move is unlike their last.
    Varied,
    /// Their move is unlike their last two.
    Third,
    /// Their move has spent Momentum.
    Surging,
    /// They have a quarter of their magic points or less.
    Spent,
    /// One foe stands.
    Alone,
    /// Their last hit was on another foe than their opponent.
    NewTarget,
    /// Their opponent is not their target.
    Bystander,

    Opponent(&'static When),
    AllOf(&'static [When]),
    NoneOf(&'static [When]),
}

/// What the elements do, for everyone.
pub const AFFINITIES: Modifiers = &[
    Adjust(BlastTaken, When::Fears, Scale(150)),
    Adjust(BlastTaken, When::Resists, Scale(50)),
    Adjust(BlowTaken, When::Resists, Scale(66)),
    Adjust(Immunity, When::Resists, Add(1)),
];

//! What can be done. Spells, skills, items, enemies' moves and tiles are all lists of these.

use super::{Condition, Element, Relief, Stance};

/// It has a doer and a target. Strengths are in percent of a plain blow, which is ATK less DEF.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A plain blow: the only one that can be heavy.
    Strike,
    Blow {
        strength: u16,
        hits: u16,
    },
    /// A blow of this strength, which a wind-up must have announced.
    Smash(u16),
    /// Damage that no shield or shell stops.
    Blast(Option<Element>, Damage),
    /// Damage of this strength, which nothing softens.
    Prick(u16),
    /// A plain blow before the fight opens, unless the target is ready for it. It never kills.
    Ambush,
    /// This percentage of what the hero's move dealt. Nothing softens it, or the next three.
    Echo(u16),
    /// This percentage of the blow just taken, less what a heavy one adds.
    Return(u16),
    /// Ends a condition of the target's, and deals all that it had left to take.
    Burst(Condition),
    /// Slays a target that has this percentage of its hit points or less. For a boss it is half.
    Finish(u16),
    /// As a prick, from one who has fallen.
    Explode(u16),

    /// A condition for the target.
    Inflict(Condition),
    /// A condition for the doer.
    Gain(Condition),
    /// Stuns the target, or if they guard, breaches the doer.
    Stagger,
    /// Ends the doer's harmful conditions.
    Cure,

    /// Gives back this percentage of the doer's hit points. Also works on the map.
    Heal(u16),
    /// The doer gains this percentage of the damage just dealt.
    Drain(u16),
    /// Costs the hero this percentage of their hit points, but never the last.
    Pay(u16),
    RegainMp(u16),
    /// Takes the hero's magic points.
    Sap,
    /// Takes the hero's gold, which comes back if the thief is slain.
    Steal,

    /// More attack until the fight ends.
    Might(u16),
    /// More defence until the fight ends.
    Toughen(u16),
    Take(Stance),
    ReadySkill,
    /// Nothing yet. A stun also costs the move that follows it.
    WindUp,
    /// The doer leaves the fight.
    Escape,
    /// Gives the doer's most wounded ally this percentage of their hit points.
    Tend(u16),
    /// Calls the summoned member of the doer's band.
    Summon,
    /// Adds this percentage of the doer's plain blow to their attack.
    Rouse(u16),

    // Only on the map.
    Restore(Relief),
    /// Maps the land for this many steps around, or the whole floor.
    Reveal(u8),
    /// Carries the hero to the last village.
    Recall,
    /// No random encounter for this many steps.
    Veil(u8),
}

/// What a blast's damage is measured by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    Fixed(u16),
    /// In percent of the class's first spell.
    OfSpell(u16),
    /// In percent of a plain blow.
    OfBlow(u16),
}

impl Effect {
    pub fn works_in_fights(self) -> bool {
        !matches!(self, Self::Restore(_) | Self::Reveal(_) | Self::Recall | Self::Veil(_))
    }
}

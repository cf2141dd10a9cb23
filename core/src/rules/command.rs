//! What the player can ask of the game.

use super::{BoutEnd, Missile};
use crate::content::{Ending, Item, Relic, Service, Spell, Talent};
use crate::geometry::{Compass, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Take a step, or deal with whatever is in the way.
    Walk(Direction),
    /// Do the one thing that makes sense here: see [`Interaction`](super::Interaction).
    Interact,
    Fish,
    /// Let a turn pass.
    Wait,
    /// Eat, drink or wear what is in this slot of the inventory. In a fight it takes the turn.
    Use(u8),
    Drop(u8),
    /// Put on gear from the pack or from the ground.
    PutOn(Item),
    /// Make the recipe with this index.
    Craft(u8),
    Sail(Compass),
    /// Wait in a harbour until the storm has passed.
    Shelter,
    /// Ask something of the person being spoken to.
    Request(Service),
    /// Begin a fight with a shot at the nearest foe.
    Shoot(Missile),
    Fight(Move),
    /// Aim at the foe in this place of the fight. It takes no time.
    Target(u8),
    /// In a fight it takes the turn.
    Cast(Spell),
    /// Decide what becomes of the beaten Dark Lord.
    Conclude(Ending),
    /// Make this choice, counted from 0, in the dilemma that the hero faces.
    Decide(u8),
    /// Draw the weapon, or put it away.
    Draw,
    /// The hero has come out of the Void maze with this score.
    SealRift(u16),
    /// The hero has solved a puzzle behind a rune door.
    BreakSeal,
    /// The band has fought the bout that is on offer here.
    EndBout(BoutEnd),
    /// Take the staircase with this index, from beside the stairs of a floor of the Descent.
    Descend(u8),
    /// Take a talent that is on offer. Like the next two, it takes no time, even in a fight.
    Learn(Talent),
    /// Take a relic that is on offer. If three are worn, the second is the one to give up.
    Wear(Relic, Option<Relic>),
    /// Take gold instead of the relics on offer.
    LeaveRelics,
}

/// The hero's turn in a fight. It is aimed at the fight's target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Attack,
    /// The class's first spell.
    Magic,
    Skill,
    Run,
    /// Attack a last, far weaker enemy until it falls.
    Rout,
    /// Take a third of the damage, and nothing else that the enemy's blow carries.
    Guard,
    Cast(Spell),
    /// Use what is in this slot.
    Use(u8),
    /// Let the enemy act, as after a change of gear.
    Pass,
}

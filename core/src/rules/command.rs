//! What the player can ask of the game.

use crate::content::Service;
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
    /// Eat, drink or wear what is in this slot of the pack. In a fight it takes the turn.
    Use(u8),
    Drop(u8),
    /// Make the recipe with this index.
    Craft(u8),
    Sail(Compass),
    /// Wait in a harbour until the storm has passed.
    Shelter,
    /// Ask something of the person being spoken to.
    Request(Service),
    Fight(Move),
}

/// The hero's turn in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Attack,
    Magic,
    Skill,
    Run,
    /// Attack a far weaker enemy until it falls.
    Rout,
}

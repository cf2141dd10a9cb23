//! What the player can ask of the game.

use crate::geometry::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Walk(Direction),
    /// Eat, drink or wear what is in this slot of the pack. In a fight it takes the turn.
    Use(u8),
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

//! Rolls that follow from the seed, a place and a time, and so need no room in a save.

use super::Game;
use crate::geometry::Pos;
use crate::random::{Purpose, Rng};

/// What a roll decides. The numbers seed it, so they never change.
#[derive(Clone, Copy)]
pub(super) enum Roll {
    Storm = 0,
    Festival = 1,
    Invasion = 2,
    /// Whether a village wants a material.
    Demand = 3,
    /// How far a village's price is from the usual one.
    Whim = 4,
    /// Who drinks at an inn.
    Recruit = 40,
}

impl Game {
    /// A number below 100. `occasion` tells the rolls of one place apart: a day, say, or an item.
    pub(super) fn seeded_roll(&self, roll: Roll, pos: Pos, occasion: u32) -> u32 {
        let seed = self.seed.wrapping_add(occasion.wrapping_mul(0x9E37_79B9));
        Rng::at(seed, Purpose::Happenings, pos, roll as u8).below(100)
    }
}

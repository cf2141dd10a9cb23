//! The choices that a game begins from.

use crate::content::descent::Rank;
use crate::content::{Class, Difficulty, Gender, WorldKind, WorldSize};

/// The most characters in a hero's name.
pub const NAME_LENGTH: usize = 12;

pub type Name = heapless::String<{ NAME_LENGTH * 4 }>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Campaign,
    /// It has one life and one difficulty, and no overworld, so those choices do not count.
    Descent(Rank),
}

/// The player's choices for a new game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub name: Name,
    pub gender: Gender,
    pub class: Class,
    pub difficulty: Difficulty,
    pub world: WorldKind,
    pub size: WorldSize,
    pub seed: u32,
    pub one_life: bool,
}

impl Setup {
    pub fn new(seed: u32) -> Self {
        Self {
            mode: Mode::Campaign,
            name: Gender::Male.info().preset_names[0].try_into().unwrap_or_default(),
            gender: Gender::Male,
            class: Class::Warrior,
            difficulty: Difficulty::Normal,
            world: WorldKind::Continental,
            size: WorldSize::Standard,
            seed,
            one_life: false,
        }
    }
}

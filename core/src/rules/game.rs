//! The state of a game, and how one begins.

use serde::{Deserialize, Serialize};

use super::{Fight, Hero};
use crate::content::{Class, Difficulty, Enemy, Gender, WorldKind, WorldSize, preset_names};
use crate::geometry::Pos;
use crate::platform::Machine;
use crate::random::{Purpose, Rng};
use crate::world::{Fog, Scratch, World};

/// The most characters in a hero's name.
pub const NAME_LENGTH: usize = 12;

pub type Name = heapless::String<{ NAME_LENGTH * 4 }>;

/// The player's choices for a new game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub name: Name,
    pub gender: Gender,
    pub class: Class,
    pub difficulty: Difficulty,
    pub world: WorldKind,
    pub size: WorldSize,
    pub seed: u32,
}

impl Setup {
    pub fn new(seed: u32) -> Self {
        Self {
            name: preset_names(Gender::Male)[0].try_into().unwrap_or_default(),
            gender: Gender::Male,
            class: Class::Warrior,
            difficulty: Difficulty::Normal,
            world: WorldKind::Continental,
            size: WorldSize::Standard,
            seed,
        }
    }
}

/// All of a game but its [`Maps`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub seed: u32,
    pub difficulty: Difficulty,
    pub world_kind: WorldKind,
    /// How far the hero sees in the open and indoors. It is set by the machine the game began on.
    pub sight: (u8, u8),
    pub hero: Hero,
    /// Where the hero is on the overworld.
    pub pos: Pos,
    /// The last village visited, where a forgiven hero wakes.
    pub haven: Pos,
    pub fight: Option<Fight>,
    pub fate: Fate,
    pub tally: Tally,
    pub dice: Dice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Alive,
    SlainBy(Enemy),
    Starved,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub steps: u32,
    pub fights: u32,
    pub kills: u32,
    /// Time played, in 1/128 s.
    pub ticks: u32,
}

/// The random streams that move on as the game is played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice {
    pub encounters: Rng,
    pub combat: Rng,
    pub loot: Rng,
}

/// The parts of a game that are too large to move, and so stay in place from one game to the next.
#[derive(Default)]
pub struct Maps {
    pub world: World,
    pub fog: Fog,
    pub scratch: Scratch,
}

impl Maps {
    pub const fn new() -> Self {
        Self { world: World::new(), fog: Fog::new(), scratch: Scratch::new() }
    }
}

impl Game {
    /// A hero who has no world yet: [`Game::arrive`] puts them in one.
    pub fn new(setup: &Setup, machine: Machine) -> Self {
        let stream = |purpose: Purpose| Rng::new(setup.seed, purpose);
        Self {
            seed: setup.seed,
            difficulty: setup.difficulty,
            world_kind: setup.world,
            sight: match machine {
                Machine::Desktop => (10, 7),
                Machine::Calculator => (7, 5),
            },
            hero: Hero::new(setup),
            pos: Pos::default(),
            haven: Pos::default(),
            fight: None,
            fate: Fate::Alive,
            tally: Tally::default(),
            dice: Dice {
                encounters: stream(Purpose::Encounters),
                combat: stream(Purpose::Combat),
                loot: stream(Purpose::Loot),
            },
        }
    }

    /// Sets the hero down in a world that has just been generated.
    pub fn arrive(&mut self, maps: &mut Maps) {
        self.pos = maps.world.start();
        self.haven = self.pos;
        maps.fog.reset(maps.world.size());
        maps.fog.reveal(self.pos, self.sight.0.into());
    }
}

//! The creatures and things on the map where the hero is.

use serde::{Deserialize, Serialize};

use crate::content::{Animal, Item, Person};
use crate::geometry::Pos;
use crate::rules::{Foe, Game};
use crate::world::interior::MAX_SPAWNS;

pub type Actors = heapless::Vec<Actor, MAX_SPAWNS>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Actor {
    pub pos: Pos,
    pub being: Being,
    /// Indoors, which of the floor's enemies, chests or keys this is.
    pub ordinal: u8,
    /// Turns until it moves again, after the hero has run from it.
    pub dazed: u8,
    pub awareness: Awareness,
}

/// What an actor knew of the hero when it last stirred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Awareness {
    Unaware,
    Alert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Being {
    Foe(Foe),
    Person(Person),
    Animal(Animal),
    Chest { rich: bool, open: bool },
    Key,
    Shard,
    Forage(Item),
    Rift,
    RuneDoor,
}

impl Actor {
    pub const fn new(pos: Pos, being: Being) -> Self {
        Self { pos, being, ordinal: 0, dazed: 0, awareness: Awareness::Unaware }
    }
}

impl Being {
    /// It is bumped into, rather than stepped on.
    pub const fn blocks(self) -> bool {
        !matches!(self, Self::Key | Self::Shard | Self::Forage(_))
    }
}

impl Game {
    /// The index of the actor on a tile. No two share one.
    pub fn actor_at(&self, pos: Pos) -> Option<usize> {
        self.actors.iter().position(|actor| actor.pos == pos)
    }

    pub fn being_at(&self, pos: Pos) -> Option<Being> {
        self.actor_at(pos).map(|index| self.actors[index].being)
    }

    /// The index of such an actor, one step from the hero.
    pub(in crate::rules) fn actor_beside(&self, being: Being) -> Option<usize> {
        let here = self.here();
        self.actors.iter().position(|actor| actor.being == being && actor.pos.steps_to(here) == 1)
    }
}

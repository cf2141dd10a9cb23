//! The creatures and things on the map where the hero is.

use serde::{Deserialize, Serialize};

use crate::content::{Animal, Condition, Item, Person};
use crate::geometry::Pos;
use crate::rules::{Foe, Game};
use crate::world::interior::MAX_SPAWNS;

/// The turns that a fresh trail lasts.
const TRAIL: u8 = 12;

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
    /// Turns for which a hunter goes on after a hero whom it cannot see.
    pub trail: u8,
    /// What a trap has left it with, for its next fight.
    pub ailment: Option<Condition>,
}

/// What a foe knows of the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Awareness {
    /// It wanders, or keeps its post.
    Unaware,
    /// It hunts.
    Alert,
    Asleep,
    /// It has heard the hero in its sleep, and wakes if it does again next turn.
    Stirring,
    /// It hunts, and its archer shoots next turn.
    Aiming,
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
        Self {
            pos,
            being,
            ordinal: 0,
            dazed: 0,
            awareness: Awareness::Unaware,
            trail: 0,
            ailment: None,
        }
    }

    pub const fn asleep(pos: Pos, being: Being) -> Self {
        Self { awareness: Awareness::Asleep, ..Self::new(pos, being) }
    }

    pub const fn hunting(pos: Pos, being: Being) -> Self {
        Self { awareness: Awareness::Alert, trail: TRAIL, ..Self::new(pos, being) }
    }

    pub const fn foe(&self) -> Option<Foe> {
        if let Being::Foe(foe) = self.being { Some(foe) } else { None }
    }

    pub const fn is_asleep(&self) -> bool {
        matches!(self.awareness, Awareness::Asleep | Awareness::Stirring)
    }

    /// Sets it on a fresh trail.
    pub const fn hunt(&mut self) {
        (self.awareness, self.trail) = (Awareness::Alert, TRAIL);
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

//! Version 1 of the actors' section, whose enemies had no bands. Its types never change.

use serde::Deserialize;

use crate::content::{Animal, Enemy, Item, Person};
use crate::geometry::Pos;
use crate::rules::{self as live, Awareness};
use crate::save::SaveError;
use crate::save::plausible::ensure;
use crate::save::stream::Reader;

#[derive(Deserialize)]
struct Actor {
    pos: Pos,
    being: Being,
    ordinal: u8,
    dazed: u8,
    awareness: Awareness,
}

#[derive(Deserialize)]
enum Being {
    Foe { kind: Enemy, level: u8, wounds: u16 },
    Person(Person),
    Animal(Animal),
    Chest { rich: bool, open: bool },
    Key,
    Shard,
    Forage(Item),
    Rift,
    RuneDoor,
}

#[inline(never)]
pub fn read(input: &mut Reader, actors: &mut live::Actors) -> Result<(), SaveError> {
    actors.clear();
    for _ in 0..input.record::<u16>()? {
        let Actor { pos, being, ordinal, dazed, awareness } = input.record()?;
        let being = match being {
            Being::Foe { kind, level, wounds } => {
                live::Being::Foe(live::Foe { level, wounds, ..live::Foe::new(kind, level) })
            }
            Being::Person(person) => live::Being::Person(person),
            Being::Animal(animal) => live::Being::Animal(animal),
            Being::Chest { rich, open } => live::Being::Chest { rich, open },
            Being::Key => live::Being::Key,
            Being::Shard => live::Being::Shard,
            Being::Forage(item) => live::Being::Forage(item),
            Being::Rift => live::Being::Rift,
            Being::RuneDoor => live::Being::RuneDoor,
        };
        let actor = live::Actor { ordinal, dazed, awareness, ..live::Actor::new(pos, being) };
        ensure(actors.push(actor).is_ok())?;
    }
    Ok(())
}

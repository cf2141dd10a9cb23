//! Enemies, animals and people.

mod animals;
mod behaviour;
mod boss_stages;
mod enemies;
mod enemy;
mod people;

pub use animals::Animal;
pub use behaviour::{Act, Behaviour, Quirk};
pub use enemies::Enemy;
pub use enemy::Home;
pub use people::{Person, Service};

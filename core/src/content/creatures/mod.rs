//! Enemies, animals and people.

mod animals;
mod behaviour;
mod enemies;
mod enemy;
mod groups;
mod people;

pub use animals::Animal;
pub use behaviour::{Act, Behaviour, Quirk};
pub use enemies::Enemy;
pub use enemy::Home;
pub use groups::{FUGITIVE, OUTLAWS, RAIDERS, WANDERERS};
pub use people::Person;

//! Enemies, animals and people.

mod animals;
mod behaviour;
mod enemies;
mod enemy;
mod enemy_moves;
mod groups;
mod people;
mod quirks;

pub use animals::Animal;
pub use behaviour::Behaviour;
pub use enemies::Enemy;
pub use enemy::Home;
pub use enemy_moves::EnemyMove;
pub use groups::{FUGITIVE, OUTLAWS, RAIDERS, WANDERERS};
pub use people::Person;
pub use quirks::Quirk;

//! Enemies, animals and people.

mod affixes;
mod animals;
mod bands;
mod behaviour;
mod enemies;
mod enemy;
mod enemy_moves;
mod groups;
mod people;
mod quirks;
mod roles;
mod twists;

pub use affixes::{Affix, ELITE_SYLLABLES};
pub use animals::Animal;
pub use bands::{Band, LARGEST_BAND};
pub use behaviour::Behaviour;
pub use enemies::Enemy;
pub use enemy::Home;
pub use enemy_moves::EnemyMove;
pub use groups::{FUGITIVE, OUTLAWS, RAIDERS, WANDERERS};
pub use people::Person;
pub use quirks::Quirk;
pub use roles::{Fellows, Role};
pub use twists::Twist;

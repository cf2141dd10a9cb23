//! Fights.

mod bands;
mod combatants;
mod elites;
mod enemy_turn;
mod hero_turn;
mod twists;

pub use hero_turn::hero;

//! Fights.

mod combatants;
mod enemy_turn;
mod hero_turn;

pub use hero_turn::hero;

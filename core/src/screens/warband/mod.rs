//! Warband battles: the muster before one, and the battle itself.

mod bands;
mod battle;
mod muster;

pub use battle::BattleScreen;
pub use muster::Muster;

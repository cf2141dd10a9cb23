//! Turn-based fights. The hero acts on a target, then each enemy does what it has shown that it
//! would.
//!
//! A [`round::Round`] works out one exchange without touching the game. The same code thus plays a
//! move, previews it for the player, and proves that a rout is safe.

mod answers;
mod appraisal;
mod band;
mod combatant;
mod conditions;
mod damage;
mod draughts;
mod effects;
mod encounter;
mod enemy_levels;
mod enemy_turn;
mod event;
mod foe;
mod hero_turn;
mod lineup;
mod lot;
mod modifiers;
mod muster;
mod onset;
mod outcome;
mod preview;
mod round;
mod scene;
mod shots;
mod state;
mod topics;
mod twists;

pub use answers::Trail;
pub use appraisal::Verdict;
pub use combatant::{Combatant, Presence, Who};
pub use conditions::Conditions;
pub use encounter::Odds;
pub use event::{End, FightEvent};
pub use foe::{Company, Foe};
pub use lineup::JOINING_RANGE;
pub use preview::{Forecast, Preview};
pub use scene::Scene;
pub use shots::Missile;
pub use state::{Fight, HERO, MAX_COMBATANTS, Slot};

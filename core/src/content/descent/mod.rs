//! The Descent: its acts, the ways down, its ranks and its figures.

mod acts;
pub mod balance;
mod ranks;
mod ways;

pub use acts::{Act, FLOORS, FLOORS_PER_ACT, Layout};
pub use ranks::{Knob, Rank};
pub use ways::{MOST_STAIRS, Way};

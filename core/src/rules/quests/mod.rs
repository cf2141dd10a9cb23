//! The main quest, and the side quests that people give.

mod main_quest;
mod side;
mod timed;

pub use main_quest::{Aim, Goal, QUEST_STEPS, Realm, Story};
pub use side::{Errand, Errands, Task};
pub use timed::Venture;

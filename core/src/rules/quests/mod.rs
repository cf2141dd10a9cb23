//! The main quest, and the side quests that people give.

mod detours;
mod escort;
mod main_quest;
mod progress;
mod side;
mod timed;

pub use detours::Detour;
pub use main_quest::{Aim, Deeds, Goal, QUEST_STEPS, Story};
pub use side::{SideQuest, SideQuests, Task};
pub use timed::TimedQuest;

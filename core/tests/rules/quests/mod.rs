//! The main quest and the side quests.

mod detours;
mod main_quest;
mod side;
mod timed;

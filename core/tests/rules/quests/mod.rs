//! The main quest and the side quests.

mod main_quest;
mod side;
mod timed;
mod training;

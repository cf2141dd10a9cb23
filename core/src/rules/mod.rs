//! The game itself: commands go in and events come out. Nothing here knows text, keys or cells.

mod bits;
mod command;
mod descent;
mod dilemmas;
mod event;
mod events;
mod explore;
mod fight;
mod game;
mod hero;
mod maps;
mod quests;
mod realm;
mod seeded_rolls;
mod setup;
mod situation;
mod trade;
mod trials;
mod turn;

pub use command::{Command, Move};
pub use descent::{Descent, Stairs};
pub use dilemmas::*;
pub use event::{Event, Need, Refusal};
pub use events::Events;
pub use explore::*;
pub use fight::*;
pub use game::{Dice, Fate, Game, Tally, Visit};
pub use hero::*;
pub use maps::Maps;
pub use quests::*;
pub use realm::*;
pub use setup::{Mode, NAME_LENGTH, Name, Setup};
pub use situation::{Footing, Situation};
pub use trade::*;
pub use trials::*;
pub use turn::apply;

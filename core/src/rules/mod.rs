//! The game itself: commands go in and events come out. Nothing here knows text, keys or cells.

mod clock;
mod command;
mod encounter;
mod event;
mod fight;
mod foe;
mod game;
mod hero;
mod pack;
mod survival;
mod travel;
mod turn;

pub use clock::{DAY_LENGTH, Phase};
pub use command::{Command, Move};
pub use event::{Event, Events, Need, Refusal};
pub use fight::{Fight, SPELL_COST};
pub use foe::Foe;
pub use game::{Dice, Fate, Game, Maps, NAME_LENGTH, Name, Setup, Tally};
pub use hero::{FULL, Hero, MAX_LEVEL};
pub use pack::{PACK_SLOTS, Pack, Stack};
pub use turn::apply;

//! The trials: games within the game. Like the rules, they know no text, keys or cells.

pub mod arcade;
pub mod maze;
pub mod practice_file;
pub mod under_way;
pub mod vault;
pub mod warband;

/// Real-time screens move on by one frame in this many ticks: 32 frames a second.
pub const TICKS_PER_FRAME: u32 = 4;

//! The rune vaults: puzzles in which every box must be pushed onto a goal.

mod board;
mod library;
mod problems;
mod reader;
mod rows;
mod scores;
mod workspace;

pub use board::{Attempt, Board, MAX_HEIGHT, MAX_WIDTH, Squares};
pub use library::{BUILT_IN_LEVELS, Entry, MAX_LEVELS, Origin, Pack, Refusal, built_in, load};
pub use problems::Problem;
pub use reader::{Level, Reader, Title};
pub use scores::{Best, SCORE_FILES, Scores};
pub use workspace::{UNDO_MOVES, Workspace};

/// A larger pack is refused unread.
pub const MAX_PACK_BYTES: u32 = 1024 * 1024;

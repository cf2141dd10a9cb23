//! What sealing a rift gives.

use crate::content::Item;

pub const PRIZE: Item = Item::Elixir;
/// In percent of a level.
pub const XP_PERCENT: u32 = 50;
/// Of the score in the maze.
pub const POINTS_PER_GOLD: u32 = 20;
/// Each rift sealed takes this percentage of the Dark Lord's hit points.
pub const RIFT_TOLL: u16 = 3;

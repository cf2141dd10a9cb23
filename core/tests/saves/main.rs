//! Saved games, as a player meets them: through keys, on both machines.

mod archive;
mod parts;

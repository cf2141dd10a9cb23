//! What holds of every row of a table.

mod dialogue;
mod enemies;

//! Saved games, as a player meets them: through keys, on both machines.

mod archive;
mod branches;
mod checkpoints;
mod damage;
mod failures;
mod folder;
mod forgery;
mod held;
mod indoors;
mod language;
mod list;
mod menus;
mod old_floors;
mod parts;
mod player;
mod round_trip;

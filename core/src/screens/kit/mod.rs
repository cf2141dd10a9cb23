//! What screens are built with: actions and their keys, lists, and drawing. It knows no game.

pub mod action;
pub mod controls;
pub mod cursor;
pub mod keymap;
pub mod keys;
pub mod map_letters;
pub mod naming;
pub mod painter;

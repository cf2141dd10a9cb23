//! What screens are built with: actions and their keys, lists, and drawing.

pub mod action;
pub mod context;
pub mod cursor;
pub mod keymap;
pub mod keys;
mod languages;
pub mod naming;
pub mod page;
pub mod painter;
pub mod scroll;
pub mod storage;

//! The manual, and the menu of all actions.

pub mod actions;
mod keys;
pub mod manual;

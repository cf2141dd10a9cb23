//! The manual, and the menu of all actions.

pub mod actions;
pub mod manual;

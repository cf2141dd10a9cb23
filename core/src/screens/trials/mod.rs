//! The way into the trials from the title screen, and back into one that was left.

pub mod menu;
pub mod resume;

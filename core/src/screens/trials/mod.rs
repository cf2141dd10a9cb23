//! The way into the trials from the title screen.

pub mod menu;

//! The screens around a game: the title, creation, options, saves and help.

pub mod actions;
pub mod creation;
pub mod generating;
pub mod help;
pub mod language;
pub mod load;
pub mod menu;
pub mod notice;
pub mod options;
pub mod packs;
pub mod paused;
pub mod rebinding;
pub mod saving;
pub mod scores;
pub mod self_test;
pub mod title;
pub mod trials;

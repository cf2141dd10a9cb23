//! Saving and loading, and what is said when they fail.

pub mod load;
pub mod notice;
pub mod saving;

//! Dealings with people, and what they post.

pub mod board;
pub mod counter;
pub mod talk;

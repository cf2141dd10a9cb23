//! Dilemmas: when they come, and what each choice does.

mod choices;
mod meeting;
pub mod staging;

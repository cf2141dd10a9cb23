//! Dilemmas: when one is met, which it is, and what comes of the hero's choice.

mod choosing;
mod raising;

pub use choosing::Bar;
pub use raising::Dilemmas;

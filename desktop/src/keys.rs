//! Gives the engine the keys that scripts and the window name.

pub use caldoria_headless::input;

//! Tests that run the real program, as a user would.

mod atlas;
mod harness;
mod languages;
mod saves;
mod scripts;
mod usage;
mod window;
mod xvfb;

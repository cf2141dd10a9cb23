//! Tests that run the real program, as a user would.

mod atlas;
mod autoplay;
mod harness;
mod languages;
mod saves;
mod scripts;
mod usage;
mod window;
mod xvfb;

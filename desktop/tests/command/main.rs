//! Tests that run the real program, as a user would.

mod atlas;
mod autoplay;
mod harness;
mod lang_dir;
mod languages;
mod saves;
mod scripts;
mod sync;
mod usage;
mod window;
mod xvfb;

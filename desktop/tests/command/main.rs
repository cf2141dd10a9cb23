//! Tests that run the real program, as a user would.

mod atlas;
mod autoplay;
mod descent;
mod harness;
mod keys;
mod lang_dir;
mod languages;
mod outputs;
mod real_time;
mod recordings;
mod saves;
mod scripts;
mod sync;
mod terminal;
mod terminal_kinds;
mod usage;
mod vaults;
mod window;
mod xvfb;

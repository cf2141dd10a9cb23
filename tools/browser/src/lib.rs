//! Drives `caldoria.html` in headless Chromium, from disk, for this crate's tests and for
//! `cargo xtask bench page`.

mod driver;
mod hands;
mod page;

pub use page::Browser;

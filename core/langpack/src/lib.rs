//! Reads language packs and formats their messages, in constant memory, whatever the bytes.
//!
//! This is a crate of its own so that the language compiler, which the engine's build runs, lays
//! out and measures text with the very code that shows it.

#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]

pub mod compact;
mod format;
mod header;
pub mod layout;
mod letters;
mod pack;
pub mod paged;
mod wrap;

pub use format::{Argument, Formatter, Hero};
pub use header::{Header, PackError};
pub use letters::{capital, is_turkic, small};
pub use pack::{Pack, Source};
pub use wrap::wrap;

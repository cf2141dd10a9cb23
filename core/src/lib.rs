//! The Caldoria engine. A shell feeds it [`Input`], lends it a [`Storage`] and [`Assets`], and asks
//! it to draw on a [`Display`].
//!
//! What this page lists is enough for a shell's loop. That of `caldoria-shell` uses nothing else,
//! and adds the clock, held keys and pixels that a window, a terminal or a page needs. The hidden
//! modules are open so that the project's own commands and tools can read the game, and name the
//! actions of a [`Keymap`] in a file; they change freely.

#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

// The layers. Each uses only those above it in this list, as `tests/layers.rs` checks.
mod bounded;

#[doc(hidden)]
pub mod geometry;

#[doc(hidden)]
pub mod random;

mod platform;

#[doc(hidden)]
pub mod content;

#[doc(hidden)]
pub mod world;

#[doc(hidden)]
pub mod rules;

#[doc(hidden)]
pub mod save;

#[doc(hidden)]
pub mod trials;

#[doc(hidden)]
pub mod text;

#[doc(hidden)]
pub mod gfx;

mod input;

#[doc(hidden)]
pub mod screens;

mod status;

mod crash;

mod app;

pub use app::{Activity, App, Host, Launch, TextField};
pub use content::tunes::Note;
pub use crash::draw_crash;
pub use gfx::font::Glyph;
pub use gfx::{COLUMNS, Display, ROWS};
pub use input::{Button, CalcKey, Input, Key, KeyName, Keyboard, ticks_before_repeat};
pub use platform::{
    Abilities, Assets, BUILT_IN_ASSETS, Machine, SightRadius, Storage, StorageError,
};
pub use save::SaveError;
pub use screens::{FileFault, FileNotice, Keymap, ShellFile};
pub use text::Language;

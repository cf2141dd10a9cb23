//! What every shell with a full keyboard shares. It reads no clock, file or device: the shell
//! lends it an [`Engine`], a display and the time.
//!
//! A shell makes a [`Live`], and then until [`Live::is_finished`]:
//! 1. shows [`Live::display`], which is often a [`Canvas`] placed by a [`Layout`];
//! 2. waits for the player, for at most [`Live::patience`];
//! 3. passes on what they did, by [`Live::strike`], [`Live::point`], [`Live::paste`] and the like;
//! 4. calls [`Live::work`].
//!
//! `tests/live.rs` is such a shell, in memory.

// The standard library has `Instant` and files, which compile for a browser and then fail in it.
#![no_std]

extern crate alloc;

mod canvas;
mod clock;
pub mod controls;
mod engine;
mod gamepad;
mod layout;
mod live;
mod paste;
pub mod sound;
pub mod stand_ins;

pub use canvas::{CELL, Canvas, PANEL, ink};
pub use clock::TICKS_PER_SECOND;
pub use engine::{Engine, PlainEngine};
pub use gamepad::{Axis, Gamepad};
pub use layout::Layout;
pub use live::{Live, Stroke};

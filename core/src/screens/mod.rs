//! The screens, one to a file. A screen turns actions into commands, and the game into cells.

mod action;
mod combat;
mod context;
mod creation;
mod cursor;
mod ending;
mod generating;
mod help;
mod keys;
mod language;
mod load;
mod log;
mod map;
mod menu;
mod naming;
mod narration;
mod notice;
mod options;
mod painter;
mod panel;
mod saving;
mod stack;
mod storage;
mod title;
mod wording;

pub(crate) use context::{Context, Session, View};
pub(crate) use generating::Generating;
pub(crate) use language::LanguageChoice;
pub(crate) use painter::{Hotspots, Painter};
pub(crate) use stack::{Flow, Stack};
pub(crate) use title::TitleScreen;
pub use wording::describe;

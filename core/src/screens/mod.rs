//! The screens, one to a file and a folder to a subject.
//!
//! A screen turns actions into commands, and the game into cells.

mod combat;
mod field;
mod kit;
mod list;
mod maze;
mod menus;
mod pages;
mod stack;
mod story;
mod vault;
mod village;
mod warband;
mod words;

pub use field::looks;
pub(crate) use kit::action::Action;
pub(crate) use kit::action::Typing;
pub(crate) use kit::context::{Context, Session, View};
pub use kit::keymap::{Control, Keymap, Scope};
pub(crate) use kit::page::{Flow, Pace};
pub(crate) use kit::painter::{Hotspots, Painter};
pub use list::SCREEN_NAMES;
pub(crate) use list::Screen;
pub(crate) use menus::generating::Generating;
pub(crate) use menus::language::LanguageChoice;
pub(crate) use menus::notice::Notice;
pub(crate) use menus::packs::PackNotice;
pub(crate) use menus::title::TitleScreen;
pub(crate) use stack::Stack;
pub use words::wording::describe;

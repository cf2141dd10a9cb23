//! The screens, one to a file and a folder to a subject.
//!
//! A screen turns actions into commands, and the game into cells.

mod combat;
mod descent;
mod dilemma;
mod explore;
mod help;
mod hero;
mod kit;
mod knowledge;
mod list;
mod maze;
mod page;
mod pause;
mod quests;
mod saves;
mod self_test;
mod session;
mod settings;
mod stack;
mod start;
mod story;
mod trials;
mod vault;
mod village;
mod warband;
mod widgets;
mod words;

pub(crate) use kit::action::Action;
pub(crate) use kit::action::Typing;
pub use kit::keymap::{Control, Keymap, Scope};
pub use kit::map_letters;
pub(crate) use kit::painter::{Hotspots, Painter};
pub use list::SCREEN_NAMES;
pub(crate) use list::Screen;
pub(crate) use page::{Flow, Pace};
pub(crate) use session::context::{Context, Session, View};
pub use settings::file_notice::{FileFault, FileNotice, ShellFile};
pub(crate) use settings::language::LanguageChoice;
pub(crate) use settings::language_notice::LanguageNotice;
pub(crate) use settings::settings_notice::SettingsNotice;
pub(crate) use stack::Stack;
pub(crate) use start::descent_gate::DescentGate;
pub(crate) use start::generating::Generating;
pub(crate) use start::title::TitleScreen;
pub use widgets::looks;
pub use words::wording::describe;

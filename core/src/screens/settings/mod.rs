//! Options, keys and the choice of language.

pub mod file_notice;
pub mod language;
pub mod language_notice;
pub mod options;
pub mod rebinding;
pub mod settings_notice;

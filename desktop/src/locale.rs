//! The language that the user's environment asks for.

use std::env;

use caldoria_core::text::Language;

/// The language of the first locale variable that is set.
pub fn language() -> Option<Language> {
    let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    Language::named(&["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set)?)
}

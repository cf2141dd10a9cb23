//! The languages that the user's environment asks for.

use std::env;

use caldoria_core::text::Language;

/// As gettext has them, best first: the list in `LANGUAGE`, unless the locale is C, then the locale.
pub fn languages() -> Vec<Language> {
    let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).unwrap_or_default();
    let list = set("LANGUAGE").filter(|_| locale != "C" && locale != "POSIX").unwrap_or_default();
    list.split(':').chain([locale.as_str()]).filter_map(Language::named).collect()
}

/// The first of them that is built in.
pub fn built_in() -> Language {
    languages().iter().find_map(|it| Language::from_code(it.code())).unwrap_or_default()
}

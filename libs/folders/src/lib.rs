//! The user's folders for Caldoria, as the XDG specification places them. None is made here, and
//! there is none without its variable or a home.

use std::path::PathBuf;

use xdg::BaseDirectories;

/// Saves, settings and packs.
pub fn data() -> Option<PathBuf> {
    own(BaseDirectories::new().data_home)
}

/// The keys, and the window's size.
pub fn config() -> Option<PathBuf> {
    own(BaseDirectories::new().config_home)
}

/// The tools that a build fetches.
pub fn cache() -> Option<PathBuf> {
    own(BaseDirectories::new().cache_home)
}

fn own(base: Option<PathBuf>) -> Option<PathBuf> {
    Some(base?.join("caldoria"))
}

//! The page: a third shell, which also installs the add-in and edits translations.
//!
//! `browser` is all that touches the browser. The other modules build and are tested anywhere.
//! `docs/web.md` describes the whole.

pub mod archive;
pub mod draft;
pub mod folder;
pub mod imports;
pub mod keys;
pub mod ledger;
pub mod link;
pub mod news;

#[cfg(target_family = "wasm")]
mod browser;

//! A constant for each message of `lang/en` that has no variables: `combat-title` is
//! `COMBAT_TITLE`.

/// A message without variables. Its number changes from build to build, so it is never saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextKey(u16);

impl TextKey {
    /// Its position in the index of the built-in packs.
    pub const fn index(self) -> u16 {
        self.0
    }
}

include!(concat!(env!("OUT_DIR"), "/keys.rs"));

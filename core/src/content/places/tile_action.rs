//! What a tile does when the hero steps on it, or bumps into one that cannot be walked on.

use crate::content::{Effect, TextKey};

#[derive(Clone, Copy, Debug)]
pub enum TileAction {
    /// Effects on the hero, and what the log says of them.
    Apply(&'static [Effect], TextKey),
    /// Quenches thirst, in silence if there was little.
    Sip,
    ReachSite,
    GoOutside,
    GoUp,
    GoDown,
    Unlock,
    RevealPassage,
    ReadBoard,
    ReadBook,
}

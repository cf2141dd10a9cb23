//! What a tile does when the hero steps on it, or bumps into one that cannot be walked on.

use crate::content::{Device, Effect, TextKey};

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
    /// It is a trap, or part of a set piece.
    Work(Device),
}

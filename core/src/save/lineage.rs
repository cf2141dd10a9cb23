//! Tells which of two saves continues the other. A save is known by its *stamp*, the checksum of
//! the game that it holds.

use serde::{Deserialize, Serialize};

use crate::bounded::push_latest;

/// What a save's head says of its descent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineage {
    /// Drawn when the hero is created.
    pub game_id: u32,
    /// Higher than that of any save of this game in the folder at the time.
    pub counter: u32,
    /// Of the earlier saves that were then in the folder, and of the latest others. The last is
    /// this save's own.
    pub stamps: heapless::Vec<u32, 32>,
}

impl Lineage {
    pub const fn new(game_id: u32) -> Self {
        Self { game_id, counter: 0, stamps: heapless::Vec::new() }
    }

    pub fn stamp(&self) -> u32 {
        self.stamps.last().copied().unwrap_or_default()
    }

    /// Makes `stamp` the last to be forgotten.
    pub(super) fn add(&mut self, stamp: u32) {
        add(self.stamps.as_mut_view(), stamp);
    }
}

/// The stamps of all the saves that a game was played on from, as far as they fit. A save that was
/// loaded ended a sitting, so it is the likeliest to have been copied, and is remembered longer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ancestry {
    saved: heapless::Vec<u32, 384>,
    loaded: heapless::Vec<u32, 128>,
}

impl Ancestry {
    pub const fn new() -> Self {
        Self { saved: heapless::Vec::new(), loaded: heapless::Vec::new() }
    }

    pub fn contains(&self, stamp: u32) -> bool {
        self.saved.contains(&stamp) || self.loaded.contains(&stamp)
    }

    pub(super) fn add_saved(&mut self, lineage: &Lineage) {
        add(self.saved.as_mut_view(), lineage.stamp());
    }

    pub(super) fn add_loaded(&mut self, lineage: &Lineage) {
        lineage.stamps.iter().for_each(|&stamp| add(self.saved.as_mut_view(), stamp));
        add(self.loaded.as_mut_view(), lineage.stamp());
    }
}

#[inline(never)]
fn add(stamps: &mut heapless::VecView<u32>, stamp: u32) {
    if let Some(index) = stamps.iter().position(|&other| other == stamp) {
        stamps.remove(index);
    }
    push_latest(stamps, stamp);
}

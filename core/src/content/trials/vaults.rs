//! The four rune vaults: the puzzles that seal each, and what it holds.

use crate::content::Item;
use crate::content::table::by_id;

/// What every vault holds besides its own prize.
pub const BONUS: Item = Item::Elixir;

/// The puzzles between a rune door and its treasure.
pub const SEALS: u8 = 3;

#[derive(Clone, Copy)]
pub struct Vault {
    /// By their numbers in `assets/vaults/levels.xsb`.
    pub levels: [u8; SEALS as usize],
    pub prize: Item,
    pub gold: u32,
}

/// Under the castles of the three kingdoms, by their IDs, then under Ashenfell.
pub const VAULTS: [Vault; 4] = by_id![
    0 = Vault { levels: [3, 7, 12], prize: Item::MirrorMail, gold: 150 },
    1 = Vault { levels: [4, 8, 13], prize: Item::SageRobe, gold: 150 },
    2 = Vault { levels: [5, 9, 14], prize: Item::EmberCoat, gold: 200 },
    3 = Vault { levels: [16, 19, 23], prize: Item::VoidEdge, gold: 400 },
];

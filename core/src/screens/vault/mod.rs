//! The screens of the rune vaults.

mod door;
mod levels;
mod packs;
mod puzzle;
mod tiles;

pub use door::RuneDoor;
pub use levels::VaultLevels;
pub use packs::VaultPacks;
pub use puzzle::Puzzle;

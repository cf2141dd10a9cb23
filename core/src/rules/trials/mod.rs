//! Where the side games are found in the world, and what winning them gives.

mod rifts;
mod vaults;
mod warband;

pub use warband::{BoutEnd, Warband, haunted_camp};

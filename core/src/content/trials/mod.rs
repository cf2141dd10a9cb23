//! The tables of the side games.

pub mod rifts;
pub mod vaults;
pub mod warband;

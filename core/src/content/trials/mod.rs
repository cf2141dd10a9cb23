//! The tables of the side games.

pub mod vaults;
pub mod warband;

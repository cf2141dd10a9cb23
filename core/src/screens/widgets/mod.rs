//! Pieces of the game that several screens draw.

pub mod arms;
pub mod descent;
pub mod foe;
mod ground;
pub mod happenings;
pub mod lineup;
pub mod looks;
pub mod moods;
pub mod panel;
pub mod perks;
pub mod save_entry;
pub mod scenery;
pub mod scroll;
pub mod spell_list;
pub mod tale;

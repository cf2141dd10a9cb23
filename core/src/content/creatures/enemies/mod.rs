//! The table of enemies, gathered from a file for each home. `enemy.rs` explains the fields.

mod bosses;
mod castles;
mod caves;
mod coast;
mod desert;
mod forests;
mod highlands;
mod plains;
mod raiders;

use super::behaviour::*;
use super::enemy::EnemyInfo;
use crate::content::table::{gather, table};
use crate::content::{Colour, Element::*, EnemyMove::*, Home, Item, Quirk::*, Terrain, art, key};
pub(super) use bosses::STAGES;

gather! {
    [table Enemy: EnemyInfo;]
    [bosses castles caves coast desert forests highlands plains raiders]
}

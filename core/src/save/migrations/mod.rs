//! Opens the formats from before the tags, whose game is one positional record.
//!
//! Each has its layout frozen in a file here, which names no type of the rules. The record is cut
//! into version 1 of each section, and is then read as any file is.

pub mod actors_v1;
pub mod fight_v1;
mod layout;
mod v1;
mod v2;
mod v3;

use super::SaveError;
use super::sections::Tag;
use crate::content::Ending;
use crate::random::{Purpose, Rng};
use crate::rules::{Game, Maps};

/// Writes the sections that an old record holds, in the order of `tags`. Gives their length.
pub fn to_sections(
    format: u16,
    record: &[u8],
    tags: &mut dyn Iterator<Item = Tag>,
    out: &mut [u8],
) -> Result<usize, SaveError> {
    let layout = match format {
        1 => v1::LAYOUT,
        2 => v2::LAYOUT,
        3 => v3::LAYOUT,
        _ => return Err(SaveError::Impossible),
    };
    layout::cut(layout, record, tags, out).ok_or(SaveError::Impossible)
}

/// Sets what an old format lacked, where zero will not do.
pub fn upgrade_game(game: &mut Game, format: u16) {
    game.hero.inventory.stow_materials();
    if format == 1 {
        game.dice.creatures = Rng::new(game.seed, Purpose::Creatures);
    }
    if format <= 2 {
        // The sword was the only ending, and the classes gained more with each level.
        game.ending = game.story.won.then_some(Ending::Sword);
        let hero = &mut game.hero;
        let most = hero.natural_stats();
        (hero.hp, hero.mp) = (hero.hp.min(most.hp), hero.mp.min(most.mp));
    }
}

/// Gives the maps of an old save what a new game would have had from the start.
pub fn upgrade_maps(maps: &mut Maps, format: u16) {
    if format == 1 {
        maps.reveal_camps();
    }
}

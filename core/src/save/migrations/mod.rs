//! Reads the game record of any version. Each old version has its types frozen in a file, with the
//! step that turns them into the next version's.

mod v1;
mod v2;

use super::SaveError;
use super::stream::Reader;
use crate::rules::{Game, Maps};

pub fn read_game(input: &mut Reader, version: u16) -> Result<Game, SaveError> {
    let game: v2::Game = match version {
        1 => input.record::<v1::Game>()?.upgrade()?,
        2 => input.record()?,
        super::VERSION => return input.record(),
        _ => return Err(SaveError::Impossible),
    };
    Ok(game.upgrade())
}

/// Gives the maps of an old save what a new game would have had from the start.
pub fn upgrade_maps(maps: &mut Maps, version: u16) {
    if version == 1 {
        maps.reveal_camps();
    }
}

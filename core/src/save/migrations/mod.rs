//! Reads the game record of any version. Each old version has its types frozen in a file, with the
//! step that turns them into the next version's.

mod v1;

use super::SaveError;
use super::stream::Reader;
use crate::rules::{Game, Maps};

pub fn read_game(input: &mut Reader, version: u16) -> Result<Game, SaveError> {
    match version {
        1 => input.record::<v1::Game>()?.upgrade(),
        super::VERSION => input.record(),
        _ => Err(SaveError::Impossible),
    }
}

/// Gives the maps of an old save what a new game would have had from the start.
pub fn upgrade_maps(maps: &mut Maps, version: u16) {
    if version == 1 {
        maps.reveal_camps();
    }
}

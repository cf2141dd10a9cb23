//! Reads the game record of any version. Each old version has its types frozen in a file, with the
//! step that turns them into the next version's.

mod v1;
mod v2;

use super::SaveError;
use super::stream::Reader;
use crate::rules::{Game, Maps};

/// Each step is kept out of line, so that the calculator's stack holds only one step's values.
pub fn read_game(
    input: &mut Reader,
    version: u16,
    slot: &mut Option<Game>,
) -> Result<(), SaveError> {
    match version {
        super::VERSION => input.record_into(slot),
        _ => read_old(input, version, slot),
    }
}

#[inline(never)]
fn read_old(input: &mut Reader, version: u16, slot: &mut Option<Game>) -> Result<(), SaveError> {
    let mut old = None;
    match version {
        1 => read_v1(input, &mut old)?,
        2 => input.record_into(&mut old)?,
        _ => return Err(SaveError::Impossible),
    }
    upgrade_v2(old, slot);
    Ok(())
}

#[inline(never)]
fn read_v1(input: &mut Reader, slot: &mut Option<v2::Game>) -> Result<(), SaveError> {
    input.record::<v1::Game>()?.upgrade().map(|game| *slot = Some(game))
}

#[inline(never)]
fn upgrade_v2(old: Option<v2::Game>, slot: &mut Option<Game>) {
    *slot = old.map(v2::Game::upgrade);
}

/// Gives the maps of an old save what a new game would have had from the start.
pub fn upgrade_maps(maps: &mut Maps, version: u16) {
    if version == 1 {
        maps.reveal_camps();
    }
}

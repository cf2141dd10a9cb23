//! Writes, checks and loads one file.

use super::SaveError;
use super::body::{self, Pass};
use super::head::{self, Head, Opened};
use super::stream::{Reader, then_close};
use crate::platform::Storage;
use crate::rules::{Game, Maps};

/// Writes a save in place of any file of that name, and stamps it in the head's lineage.
pub fn write(
    storage: &mut dyn Storage,
    name: &str,
    head: &mut Head,
    game: &Game,
    maps: &mut Maps,
) -> Result<(), SaveError> {
    // The calculator wants a file's size before its contents.
    let (body_bytes, checksum) = body::write(None, game, maps)?;
    head.lineage.stamp(checksum);
    let head = head::encode(head, body_bytes)?;
    storage.create(name, head.len() as u32 + body_bytes)?;
    then_close(storage, |storage| {
        storage.write(&head)?;
        body::write(Some(storage), game, maps).map(drop)
    })
}

/// Says whether a save would load, and leaves the maps as they are.
#[inline(never)]
pub fn verify(storage: &mut dyn Storage, name: &str, maps: &mut Maps) -> Result<(), SaveError> {
    head::open(storage, name, |storage, opened| check(storage, &opened, &mut None, maps))
}

fn check(
    storage: &mut dyn Storage,
    opened: &Opened,
    slot: &mut Option<Game>,
    maps: &mut Maps,
) -> Result<(), SaveError> {
    Reader::new(storage, opened.body.clone(), &mut maps.scratch).verify()?;
    body::read(storage, opened, slot, maps, Pass::Check)
}

/// Loads a save of any version. The maps change only once the whole file has passed its checks.
pub fn load(
    storage: &mut dyn Storage,
    name: &str,
    maps: &mut Maps,
) -> Result<(Head, Game), SaveError> {
    let mut slot = None;
    let head = load_into(storage, name, &mut slot, maps)?;
    Ok((head, slot.ok_or(SaveError::Impossible)?))
}

/// The same, for a small stack. After an error, `slot` may hold a game that is not fit to play.
pub(crate) fn load_into(
    storage: &mut dyn Storage,
    name: &str,
    slot: &mut Option<Game>,
    maps: &mut Maps,
) -> Result<Head, SaveError> {
    head::open(storage, name, |storage, opened| {
        check(storage, &opened, slot, maps)?;
        body::read(storage, &opened, slot, maps, Pass::Apply)
            .map_err(|_| SaveError::Interrupted)?;
        Ok(opened.head)
    })
}

//! Writes, checks and loads one file.

use super::SaveError;
use super::body::{self, Pass};
use super::head::{self, Head};
use super::stream::{Reader, then_close};
use crate::platform::Storage;
use crate::rules::{Game, Maps};
use crate::world::Scratch;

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

/// Reads a whole save against its checksums.
pub fn verify(
    storage: &mut dyn Storage,
    name: &str,
    scratch: &mut Scratch,
) -> Result<Head, SaveError> {
    head::open(storage, name, |storage, opened| {
        Reader::new(storage, opened.body, scratch).verify()?;
        Ok(opened.head)
    })
}

/// Loads a save of any version. The maps change only once the whole file has passed its checks.
pub fn load(
    storage: &mut dyn Storage,
    name: &str,
    maps: &mut Maps,
) -> Result<(Head, Game), SaveError> {
    let mut checked = false;
    let loaded = head::open(storage, name, |storage, opened| {
        Reader::new(storage, opened.body.clone(), &mut maps.scratch).verify()?;
        body::read(storage, &opened, maps, Pass::Check)?;
        checked = true;
        let game = body::read(storage, &opened, maps, Pass::Apply)?;
        Ok((opened.head, game))
    });
    loaded.map_err(|error| if checked { SaveError::Interrupted } else { error })
}

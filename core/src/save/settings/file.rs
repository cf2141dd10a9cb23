//! Reads and replaces the settings file, so that a failure at any point leaves a whole one.

use crate::platform::{Storage, StorageError};
use crate::save::{SaveError, then_close};

pub const MAX_SETTINGS_BYTES: u32 = 64 * 1024;

const FILE: &str = "CALDORIA.CFG";
/// The file being written. It is never read, as it may be half done.
const NEW: &str = "CALDORIA.NEW";
/// The file being replaced. It counts only while `FILE` is missing.
const OLD: &str = "CALDORIA.OLD";

/// Gives the length of the file, which is now at the start of `room`. A missing one is empty.
pub fn read(storage: &mut dyn Storage, room: &mut [u8]) -> Result<usize, SaveError> {
    let size = match storage.open(FILE) {
        Err(StorageError::NotFound) if !storage.replaces_whole() => storage.open(OLD),
        opened => opened,
    };
    if size == Err(StorageError::NotFound) {
        return Ok(0);
    }
    let size = size?;
    then_close(storage, |storage| match size {
        0 => Ok(0),
        1..=MAX_SETTINGS_BYTES => {
            let bytes = &mut room[..size as usize];
            storage.read(0, bytes)?;
            // A file that was made and never written holds nothing to keep.
            Ok(if bytes.iter().all(|it| matches!(it, 0 | 0xFF)) { 0 } else { bytes.len() })
        }
        _ => Err(SaveError::TooLarge),
    })
}

pub fn write(storage: &mut dyn Storage, bytes: &[u8]) -> Result<(), SaveError> {
    if bytes.len() > MAX_SETTINGS_BYTES as usize {
        return Err(StorageError::Full.into());
    }
    let is_direct = storage.replaces_whole();
    storage.create(if is_direct { FILE } else { NEW }, bytes.len() as u32)?;
    then_close(storage, |storage| Ok(storage.write(bytes)?))?;
    if is_direct {
        return Ok(());
    }
    match storage.open(FILE) {
        Err(StorageError::NotFound) => {}
        opened => {
            opened?;
            storage.close()?;
            match storage.remove(OLD) {
                Ok(()) | Err(StorageError::NotFound) => storage.rename(FILE, OLD)?,
                failed => failed?,
            }
        }
    }
    storage.rename(NEW, FILE)?;
    // If it stays, it is not read.
    storage.remove(OLD).ok();
    Ok(())
}

//! What is done to the folder as a whole: going through its files, and taking saves out of it.

use super::{FileName, SaveError, VERSION, name_for_original, peek};
use crate::platform::{Storage, StorageError};

/// In a [private](Storage::is_private) folder, an autosave that is no longer needed takes one of
/// these names. A later one is written over it, since most of its pages are the same, and is then
/// renamed. A branch goes from two autosaves to four and back, so three are enough.
pub const SPARES: [&str; 3] = ["CALDORI1.TMP", "CALDORI2.TMP", "CALDORI3.TMP"];

/// Keeps any other program from changing the saves until `work` is done.
pub fn locked<T>(storage: &mut dyn Storage, work: impl FnOnce(&mut dyn Storage) -> T) -> T {
    storage.lock();
    let result = work(storage);
    storage.unlock();
    result
}

/// Takes away a save that is no longer needed. One in an older format is kept under another name,
/// in case its migration lost something or the player goes back to the release that wrote it.
pub fn retire(
    storage: &mut dyn Storage,
    name: &str,
    version: u16,
    stamp: u32,
) -> Result<(), StorageError> {
    if version == VERSION {
        return storage.remove(name);
    }
    // Only a copy of this same save could have that name.
    let original = name_for_original(version, stamp);
    match storage.remove(&original) {
        Ok(()) | Err(StorageError::NotFound) => storage.rename(name, &original),
        failure => failure,
    }
}

/// Deletes every save of one game, whatever its name, and those that were set aside.
pub fn remove_saves_of(storage: &mut dyn Storage, game_id: u32) -> Result<(), SaveError> {
    let mut outcome = Ok(());
    for extension in ["SAV", "V1", "V2", "V3", "TMP"] {
        each_file(storage, extension, &mut |storage, name| {
            if peek(storage, name)
                .is_ok_and(|(version, head)| version <= VERSION && head.lineage.game_id == game_id)
            {
                outcome = outcome.and(storage.remove(name));
            }
        })?;
    }
    Ok(outcome?)
}

/// Visits files in the order of their names, which is the same on every machine. No file may be
/// opened during a listing, so the names are gathered a batch at a time.
pub fn each_file(
    storage: &mut dyn Storage,
    extension: &str,
    visit: &mut dyn FnMut(&mut dyn Storage, &FileName),
) -> Result<(), SaveError> {
    let mut last = FileName::new();
    loop {
        let mut batch = heapless::Vec::<FileName, 24>::new();
        storage.list(extension, &mut |name| {
            // macOS leaves such a companion beside each file that it copies.
            let Some(name) = FileName::try_from(name).ok().filter(|it| !it.starts_with("._"))
            else {
                return;
            };
            let place = batch.partition_point(|other| *other < name);
            if name > last && place < batch.capacity() {
                batch.truncate(batch.capacity() - 1);
                batch.insert(place, name).ok();
            }
        })?;
        for name in &batch {
            visit(storage, name);
        }
        match batch.last() {
            Some(name) if batch.is_full() => last.clone_from(name),
            _ => return Ok(()),
        }
    }
}

//! Keeps a trial that has no hero in two files, of which the older is the one replaced.
//!
//! Each holds a serial number (4 bytes), the trial, and the CRC-32 of both (4), little-endian.

use crate::platform::{Storage, StorageError};
use crate::save::{CRC, SaveError, TRIAL_AREA, then_close};
use crate::world::Scratch;

pub const PRACTICE_FILES: [&str; 2] = ["TRIAL1.DAT", "TRIAL2.DAT"];

/// The buffer that a file passes through, and the trial.
fn parts(scratch: &mut Scratch) -> (&mut [u8], &mut [u8]) {
    scratch.bytes()[..TRIAL_AREA.end].split_at_mut(TRIAL_AREA.start)
}

/// The serial number and the trial of a file that is whole.
fn fetch<'a>(
    storage: &mut dyn Storage,
    copy: usize,
    buffer: &'a mut [u8],
) -> Option<(u32, &'a [u8])> {
    let size = storage.open(PRACTICE_FILES[copy]).ok()? as usize;
    let bytes = &mut buffer[..size.min(TRIAL_AREA.len() + 8)];
    then_close(storage, |storage| Ok(storage.read(0, bytes)?)).ok()?;
    let (covered, checksum) = bytes.split_last_chunk()?;
    let (serial, trial) = covered.split_first_chunk()?;
    (CRC.checksum(covered).to_le_bytes() == *checksum).then(|| (u32::from_le_bytes(*serial), trial))
}

/// The newer copy, and its serial number. Another window may have written since this one did.
fn newer(storage: &mut dyn Storage, buffer: &mut [u8]) -> (usize, Option<u32>) {
    let [first, second] = [0, 1].map(|copy| fetch(storage, copy, buffer).map(|it| it.0));
    if first > second { (0, first) } else { (1, second) }
}

/// Brings the kept trial into the scratch area, and gives its length.
pub fn read(storage: &mut dyn Storage, scratch: &mut Scratch) -> Option<u16> {
    let (buffer, area) = parts(scratch);
    let (copy, serial) = newer(storage, buffer);
    let (_, trial) = serial.and_then(|_| fetch(storage, copy, buffer))?;
    area[..trial.len()].copy_from_slice(trial);
    Some(trial.len() as u16)
}

/// Keeps the trial of this length that is in the scratch area.
pub fn write(
    storage: &mut dyn Storage,
    scratch: &mut Scratch,
    length: u16,
) -> Result<(), SaveError> {
    let (buffer, area) = parts(scratch);
    let ((copy, serial), end) = (newer(storage, buffer), 4 + usize::from(length));
    let next = serial.unwrap_or(0).wrapping_add(1);
    buffer[..4].copy_from_slice(&next.to_le_bytes());
    buffer[4..end].copy_from_slice(&area[..length.into()]);
    let checksum = CRC.checksum(&buffer[..end]);
    buffer[end..end + 4].copy_from_slice(&checksum.to_le_bytes());
    storage.create(PRACTICE_FILES[1 - copy], end as u32 + 4)?;
    then_close(storage, |storage| Ok(storage.write(&buffer[..end + 4])?))
}

/// The newer copy goes last, so that a power cut never brings back the older.
pub fn remove(storage: &mut dyn Storage, scratch: &mut Scratch) -> Result<(), SaveError> {
    let (copy, _) = newer(storage, parts(scratch).0);
    for name in [PRACTICE_FILES[1 - copy], PRACTICE_FILES[copy]] {
        match storage.remove(name) {
            Ok(()) | Err(StorageError::NotFound) => {}
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

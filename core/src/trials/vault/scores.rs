//! The best score at each level solved, which is also the player's progress.
//!
//! A file is a run of records that each carry their own checksum. Whatever lies between them is
//! passed over, be it damage or the work of a later version. There are two copies, and reading
//! takes the best of both, so a write that fails loses nothing.

use super::workspace::{INBOX, SCORES, word};
use crate::platform::{Storage, StorageError};
use crate::save::{CRC, SaveError, then_close};
use crate::world::Scratch;

pub const SCORE_FILES: [&str; 2] = ["VAULTS1.DAT", "VAULTS2.DAT"];
const MAX_RECORDS: usize = 2_000;
/// A level's fingerprint, its moves and pushes, and a checksum of those.
type Record = [u8; 12];
const RECORD_BYTES: usize = size_of::<Record>();
/// The records are in the order of their fingerprints. After them is room for their number.
pub(super) const TABLE_BYTES: usize = MAX_RECORDS * RECORD_BYTES + 4;

/// The two need not come from one attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub moves: u16,
    pub pushes: u16,
}

/// The table in the scratch area, once it has been filled.
#[derive(Clone, Copy)]
pub struct Scores(());

impl Scores {
    pub fn read(storage: &mut dyn Storage, scratch: &mut Scratch) -> Self {
        set_count(&mut scratch.bytes()[SCORES], 0);
        // A copy that cannot be read is reported when it would be replaced.
        gather(storage, scratch).ok();
        Self(())
    }

    pub fn best(self, scratch: &Scratch, fingerprint: u32) -> Option<Best> {
        let records = records(&scratch.view()[SCORES]);
        Some(best_in(&records[find(records, fingerprint).ok()?]))
    }

    /// Notes a solution, and stores it if it betters anything.
    pub fn record(
        self,
        storage: &mut dyn Storage,
        scratch: &mut Scratch,
        fingerprint: u32,
        score: Best,
    ) -> Result<(), SaveError> {
        let before = self.best(scratch, fingerprint);
        merge(&mut scratch.bytes()[SCORES], fingerprint, score)?;
        if self.best(scratch, fingerprint) == before {
            return Ok(());
        }
        // Another window may have written since, or a write of ours have failed.
        let weaker_copy = gather(storage, scratch)?;
        let bytes = records(&scratch.view()[SCORES]).as_flattened();
        for copy in [weaker_copy, 1 - weaker_copy] {
            storage.create(SCORE_FILES[copy], bytes.len() as u32)?;
            then_close(storage, |storage| Ok(storage.write(bytes)?))?;
        }
        Ok(())
    }
}

/// Adds both copies to the table. Gives the one to write first, as the other holds at least as much.
fn gather(storage: &mut dyn Storage, scratch: &mut Scratch) -> Result<usize, SaveError> {
    let (inbox, table) = scratch.bytes()[..SCORES.end].split_at_mut(SCORES.start);
    let (mut worth, mut outcome) = ([0; 2], Ok(()));
    for (name, worth) in SCORE_FILES.into_iter().zip(&mut worth) {
        let read = each_record(storage, name, &mut inbox[INBOX], &mut |record| {
            let best = best_in(record);
            if merge(table, word(record, 0), best).is_ok() {
                *worth += (1 << 18) - u32::from(best.moves) - u32::from(best.pushes);
            }
        });
        outcome = outcome.and(read);
    }
    outcome.map(|()| usize::from(worth[1] < worth[0]))
}

/// Visits the whole records of a file, which passes through `inbox` a part at a time.
fn each_record(
    storage: &mut dyn Storage,
    name: &str,
    inbox: &mut [u8],
    visit: &mut dyn FnMut(&Record),
) -> Result<(), SaveError> {
    let size = match storage.open(name) {
        Err(StorageError::NotFound) => return Ok(()),
        size => TABLE_BYTES.min(size? as usize),
    };
    then_close(storage, |storage| {
        let mut offset = 0;
        while size - offset >= RECORD_BYTES {
            let length = inbox.len().min(size - offset);
            storage.read(offset as u32, &mut inbox[..length])?;
            let mut rest = &inbox[..length];
            while let Some(record) = rest.first_chunk() {
                let is_whole = CRC.checksum(&record[..8]) == word(record, 8);
                if is_whole {
                    visit(record);
                }
                rest = &rest[if is_whole { RECORD_BYTES } else { 1 }..];
            }
            offset += length - rest.len();
        }
        Ok(())
    })
}

fn records(table: &[u8]) -> &[Record] {
    &table.as_chunks().0[..(word(table, TABLE_BYTES - 4) as usize).min(MAX_RECORDS)]
}

fn set_count(table: &mut [u8], count: usize) {
    table[TABLE_BYTES - 4..].copy_from_slice(&(count as u32).to_le_bytes());
}

fn find(records: &[Record], fingerprint: u32) -> Result<usize, usize> {
    records.binary_search_by_key(&fingerprint, |record| word(record, 0))
}

fn best_in(record: &Record) -> Best {
    Best { moves: word(record, 4) as u16, pushes: (word(record, 4) >> 16) as u16 }
}

fn merge(table: &mut [u8], fingerprint: u32, score: Best) -> Result<(), SaveError> {
    let count = records(table).len();
    let (index, old) = match find(records(table), fingerprint) {
        Ok(index) => (index, best_in(&records(table)[index])),
        Err(_) if count == MAX_RECORDS => return Err(StorageError::Full.into()),
        Err(index) => {
            table.as_chunks_mut::<RECORD_BYTES>().0.copy_within(index..count, index + 1);
            set_count(table, count + 1);
            (index, score)
        }
    };
    let record = &mut table[index * RECORD_BYTES..][..RECORD_BYTES];
    record[..4].copy_from_slice(&fingerprint.to_le_bytes());
    record[4..6].copy_from_slice(&old.moves.min(score.moves).to_le_bytes());
    record[6..8].copy_from_slice(&old.pushes.min(score.pushes).to_le_bytes());
    let checksum = CRC.checksum(&record[..8]);
    record[8..].copy_from_slice(&checksum.to_le_bytes());
    Ok(())
}

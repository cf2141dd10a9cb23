//! Puts a file through every call that saving and loading use.

use crate::content::{TextKey, key};
use crate::platform::{Storage, StorageError};
use crate::random::mix;
use crate::world::Scratch;

const EXTENSION: &str = "TST";
const NAMES: [&str; 2] = ["CALDORI1.TST", "CALDORI2.TST"];
/// Odd, and more than the add-in's buffer.
pub const LENGTH: usize = 5001;
/// Pieces of this length start at odd offsets, and straddle that buffer.
const PIECE: usize = 2501;

/// The parts of the test, in order. Each is timed apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Prepare,
    Create,
    Write,
    Check,
    Delete,
    CheckGone,
}

#[derive(Clone, Copy)]
pub struct Failure {
    pub step: TextKey,
    /// `None` if storage reported success, and did something else.
    pub error: Option<StorageError>,
}

type Checked<T = ()> = Result<T, Option<StorageError>>;

fn require(holds: bool) -> Checked {
    holds.then_some(()).ok_or(None)
}

/// After a failure nothing is left in storage, and no later part may be run.
pub fn run(part: Part, storage: &mut dyn Storage, scratch: &mut Scratch) -> Result<(), Failure> {
    let outcome = run_steps(part, storage, &mut scratch.bytes()[..LENGTH]);
    if outcome.is_err() {
        // The first failure is the one to report.
        NAMES.iter().for_each(|name| _ = storage.remove(name));
    }
    outcome
}

fn run_steps(part: Part, storage: &mut dyn Storage, buffer: &mut [u8]) -> Result<(), Failure> {
    let at = |step| move |error| Failure { step, error };
    match part {
        // A test that lost its power may have left the second name taken.
        Part::Prepare => match listed(storage).map_err(at(key::SELF_TEST_STEP_LIST))? {
            [_, true] => delete(storage).map_err(at(key::SELF_TEST_STEP_DELETE)),
            _ => Ok(()),
        },
        Part::Create => create(storage).map_err(at(key::SELF_TEST_STEP_WRITE)),
        Part::Write => write(storage, buffer).map_err(at(key::SELF_TEST_STEP_WRITE)),
        Part::Check => {
            read(storage, buffer).map_err(at(key::SELF_TEST_STEP_READ))?;
            let is_same = buffer.iter().copied().eq(contents());
            require(is_same).map_err(at(key::SELF_TEST_STEP_COMPARE))?;
            require_listed(storage, [true, false]).map_err(at(key::SELF_TEST_STEP_LIST))?;
            rename(storage).map_err(at(key::SELF_TEST_STEP_RENAME))
        }
        Part::Delete => delete(storage).map_err(at(key::SELF_TEST_STEP_DELETE)),
        Part::CheckGone => {
            require_listed(storage, [false, false]).map_err(at(key::SELF_TEST_STEP_DELETE))
        }
    }
}

/// It never repeats itself, so a piece in the wrong place shows.
fn contents() -> impl Iterator<Item = u8> {
    (0..LENGTH as u32).map(|offset| mix(offset) as u8)
}

/// With one byte, so that the write must both replace and lengthen, as a save's does.
fn create(storage: &mut dyn Storage) -> Checked {
    storage.create(NAMES[0], 1)?;
    let written = storage.write(b"?");
    Ok(written.and(storage.close())?)
}

fn write(storage: &mut dyn Storage, buffer: &mut [u8]) -> Checked {
    buffer.iter_mut().zip(contents()).for_each(|(place, byte)| *place = byte);
    storage.overwrite(NAMES[0], LENGTH as u32)?;
    let written = buffer.chunks(PIECE).try_for_each(|piece| storage.write(piece));
    Ok(written.and(storage.close())?)
}

fn read(storage: &mut dyn Storage, buffer: &mut [u8]) -> Checked {
    buffer.fill(0);
    let size = storage.open(NAMES[0])?;
    let (first, second) = buffer.split_at_mut(PIECE);
    let read = require(size == LENGTH as u32).and_then(|()| {
        // Out of order, as a language pack is read.
        storage.read(PIECE as u32, second)?;
        Ok(storage.read(0, first)?)
    });
    read.and(storage.close().map_err(Some))
}

fn rename(storage: &mut dyn Storage) -> Checked {
    storage.rename(NAMES[0], NAMES[1])?;
    require_listed(storage, [false, true])
}

fn delete(storage: &mut dyn Storage) -> Checked {
    Ok(storage.remove(NAMES[1])?)
}

fn require_listed(storage: &mut dyn Storage, expected: [bool; 2]) -> Checked {
    require(listed(storage)? == expected)
}

/// Which of [`NAMES`] storage lists.
fn listed(storage: &mut dyn Storage) -> Checked<[bool; 2]> {
    let mut seen = [false; 2];
    storage.list(EXTENSION, &mut |found| {
        for (seen, name) in seen.iter_mut().zip(NAMES) {
            *seen |= found.eq_ignore_ascii_case(name);
        }
    })?;
    Ok(seen)
}

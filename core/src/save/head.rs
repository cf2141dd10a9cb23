//! The start of a save: its version, and enough about the game to list it. The layout only ever
//! grows at its end, so that any release can list or refuse any file.

use core::ops::Range;

use serde::{Deserialize, Serialize};

use super::stream::{CRC, decode_start};
use super::{Lineage, MAX_FILE_BYTES, SaveError, Summary, TAGGED_SINCE, Title, VERSION};
use crate::platform::Storage;
use crate::rules::{Game, Situation};
use crate::world::World;

const MAGIC: &[u8; 8] = b"CALDORIA";
/// The magic, the version, the body's length and the length of the encoded [`Head`].
const PREFIX_BYTES: usize = 16;
/// A head is padded to this, so that the body stays on the same pages from one save to the next.
pub(super) const MAX_HEAD_BYTES: usize = 512;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Head {
    pub lineage: Lineage,
    /// Higher than that of any save in the folder at the time, since the calculator's clock
    /// cannot be trusted to say which game was played last.
    pub serial: u32,
    pub language: heapless::String<16>,
    pub summary: Summary,
    /// Blank in a file from before version 4.
    pub situation: Situation,
    /// The file's last four bytes, which tell at a glance whether it was written to its end.
    pub(super) checksum: [u8; 4],
}

impl Head {
    pub fn of(game: &Game, world: &World, lineage: Lineage, title: Title, language: &str) -> Self {
        Self {
            lineage,
            serial: 0,
            language: language.try_into().unwrap_or_default(),
            summary: Summary::of(game, world, title),
            situation: game.situation(),
            checksum: [0; 4],
        }
    }
}

/// The bytes that go before a body of this length and checksum.
pub(super) fn encode(
    head: &mut Head,
    body_bytes: u32,
    checksum: u32,
) -> Result<[u8; MAX_HEAD_BYTES], SaveError> {
    head.checksum = checksum.to_le_bytes();
    let mut bytes = [0; MAX_HEAD_BYTES];
    let (covered, sum) = bytes.split_at_mut(MAX_HEAD_BYTES - 4);
    let (prefix, encoded) = covered.split_at_mut(PREFIX_BYTES);
    postcard::to_slice(head, encoded).map_err(|_| SaveError::TooLarge)?;
    let length = (encoded.len() as u16).to_le_bytes();
    let parts = [MAGIC, &VERSION.to_le_bytes()[..], &body_bytes.to_le_bytes(), &length];
    prefix.iter_mut().zip(parts.into_iter().flatten()).for_each(|(place, &byte)| *place = byte);
    sum.copy_from_slice(&CRC.checksum(covered).to_le_bytes());
    Ok(bytes)
}

/// A save whose head has been read and checked.
pub(super) struct Opened {
    pub version: u16,
    pub head: Head,
    pub body: Range<u32>,
    /// The body's last four bytes, which should be its checksum.
    pub ending: [u8; 4],
}

/// Opens a save, reads its head, and lets `work` read on.
pub(super) fn open<T>(
    storage: &mut dyn Storage,
    name: &str,
    work: impl FnOnce(&mut dyn Storage, Opened) -> Result<T, SaveError>,
) -> Result<T, SaveError> {
    let size = storage.open(name)?;
    let result = parse(storage, size).and_then(|opened| work(storage, opened));
    // What was read is good even if the file will not close.
    storage.close().ok();
    result
}

fn parse(storage: &mut dyn Storage, size: u32) -> Result<Opened, SaveError> {
    let Frame { version, head, body } = frame(storage, size)?;
    if version > VERSION {
        return Err(SaveError::Newer(version));
    }
    if body.end > size || body.len() < 4 {
        return Err(SaveError::Damaged);
    }
    let (head, mut end) = (head?, [0; 4]);
    storage.read(body.end - 4, &mut end)?;
    // An older head does not say how its file ends, but flash that was never written is all ones.
    let is_whole = if version < TAGGED_SINCE { end != [0xFF; 4] } else { end == head.checksum };
    if !is_whole {
        return Err(SaveError::Damaged);
    }
    Ok(Opened { version, head, body, ending: end })
}

/// What the start of a file says, if its checksum holds.
struct Frame {
    version: u16,
    head: Result<Head, SaveError>,
    body: Range<u32>,
}

fn frame(storage: &mut dyn Storage, size: u32) -> Result<Frame, SaveError> {
    if size > MAX_FILE_BYTES {
        return Err(SaveError::TooLarge);
    }
    let mut buffer = [0; MAX_HEAD_BYTES];
    let bytes = &mut buffer[..MAX_HEAD_BYTES.min(size as usize)];
    if !bytes.is_empty() {
        storage.read(0, bytes)?;
    }
    if !bytes.iter().zip(MAGIC).all(|(byte, magic)| byte == magic) {
        return Err(SaveError::NotASave);
    }
    let &[.., v0, v1, b0, b1, b2, b3, h0, h1] =
        bytes.first_chunk::<PREFIX_BYTES>().ok_or(SaveError::Damaged)?;
    let head_end = PREFIX_BYTES + usize::from(u16::from_le_bytes([h0, h1]));
    let (covered, rest) = bytes.split_at_checked(head_end).ok_or(SaveError::Damaged)?;
    if !rest.starts_with(&CRC.checksum(covered).to_le_bytes()) {
        return Err(SaveError::Damaged);
    }
    let version = u16::from_le_bytes([v0, v1]);
    let start = head_end as u32 + 4;
    let body = start..start.saturating_add(u32::from_le_bytes([b0, b1, b2, b3]));
    let head = decode_start(&covered[PREFIX_BYTES..]).map(|(head, _)| head);
    Ok(Frame { version, head, body })
}

pub fn read_head(storage: &mut dyn Storage, name: &str) -> Result<Head, SaveError> {
    open(storage, name, |_, opened| Ok(opened.head))
}

/// The version and the head, even of a file that is newer, or damaged further on.
pub fn peek(storage: &mut dyn Storage, name: &str) -> Result<(u16, Head), SaveError> {
    let size = storage.open(name)?;
    let frame = frame(storage, size);
    storage.close().ok();
    frame.and_then(|frame| Ok((frame.version, frame.head?)))
}

/// The version of the format that a save is in.
pub fn version_of(storage: &mut dyn Storage, name: &str) -> Result<u16, SaveError> {
    open(storage, name, |_, opened| Ok(opened.version))
}

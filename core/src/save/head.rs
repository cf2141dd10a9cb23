//! The start of a save: its version, and enough about the game to list it. The layout is the same
//! in every version, so that any release can list or refuse any file.

use core::ops::Range;

use serde::{Deserialize, Serialize};

use super::stream::{CRC, decode};
use super::{MAX_FILE_BYTES, SaveError, VERSION};
use crate::bounded::push_latest;
use crate::content::{Class, Kingdom, SiteKind};
use crate::platform::Storage;
use crate::rules::{Game, Name};
use crate::world::{World, place_name};

const MAGIC: &[u8; 8] = b"CALDORIA";
/// The magic, the version, the body's length and the length of the encoded [`Head`].
const PREFIX_BYTES: usize = 16;
const MAX_HEAD_BYTES: usize = 512;

/// The player's name for a save.
pub type Title = Name;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Head {
    pub lineage: Lineage,
    /// Higher than that of any save in the folder at the time, since the calculator's clock
    /// cannot be trusted to say which game was played last.
    pub serial: u32,
    pub language: heapless::String<16>,
    pub summary: Summary,
}

/// Tells which of two saves continues the other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineage {
    /// Drawn when the hero is created.
    pub game_id: u32,
    /// Higher than that of any save of this game in the folder at the time.
    pub counter: u32,
    /// The checksums of this save and of those it follows, newest last.
    pub stamps: heapless::Vec<u32, 32>,
}

impl Lineage {
    pub const fn new(game_id: u32) -> Self {
        Self { game_id, counter: 0, stamps: heapless::Vec::new() }
    }

    /// Whether this save is `other`, or was played on from it within as many saves as it has stamps.
    pub fn follows(&self, other: &Self) -> bool {
        self.game_id == other.game_id
            && other.stamps.last().is_some_and(|stamp| self.stamps.contains(stamp))
    }

    pub(super) fn stamp(&mut self, checksum: u32) {
        if self.stamps.last() != Some(&checksum) {
            push_latest(&mut self.stamps, checksum);
        }
    }
}

/// What the list of saves shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub title: Title,
    pub hero: Name,
    pub class: Class,
    pub level: u8,
    pub place: Whereabouts,
    pub quest_step: u8,
    pub seconds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Whereabouts {
    Wilds(Kingdom),
    Site(SiteKind, Kingdom, heapless::String<16>),
}

impl Summary {
    pub fn of(game: &Game, world: &World, title: Title) -> Self {
        let place = match game.site(world) {
            Some(site) => Whereabouts::Site(site.kind, site.kingdom, place_name(game.seed, site)),
            None => Whereabouts::Wilds(world.kingdom_at(game.pos)),
        };
        Self {
            title,
            hero: game.hero.name.clone(),
            class: game.hero.class,
            level: game.hero.level,
            place,
            quest_step: game.story.step(),
            seconds: game.tally.ticks / 128,
        }
    }
}

/// The bytes that go before a body of this length.
pub(super) fn encode(head: &Head, body_bytes: u32) -> Result<EncodedHead, SaveError> {
    let mut buffer = [0; MAX_HEAD_BYTES - PREFIX_BYTES - 4];
    let encoded = postcard::to_slice(head, &mut buffer).map_err(|_| SaveError::TooLarge)?;
    let mut bytes = EncodedHead::new();
    let length = (encoded.len() as u16).to_le_bytes();
    for part in [MAGIC, &VERSION.to_le_bytes()[..], &body_bytes.to_le_bytes(), &length, encoded] {
        bytes.extend(part.iter().copied());
    }
    bytes.extend(CRC.checksum(&bytes).to_le_bytes());
    Ok(bytes)
}

type EncodedHead = heapless::Vec<u8, MAX_HEAD_BYTES>;

/// A save whose head has been read and checked.
pub(super) struct Opened {
    pub version: u16,
    pub head: Head,
    pub body: Range<u32>,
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
    Ok(Opened { version, head: head?, body })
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
    Ok(Frame { version, head: decode(&covered[PREFIX_BYTES..]), body })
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

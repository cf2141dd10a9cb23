//! Finds the packs in storage, and lists the levels of one. Both lists live in the scratch area.

use super::workspace::{ENTRIES, PACKS, put_text, text, word};
use super::{Level, MAX_PACK_BYTES, Reader, Workspace};
use crate::platform::{Assets, Storage};
use crate::save::{FileName, each_file};
use crate::world::Scratch;

// BUILT_IN_LEVELS, and BUILT_IN_TEXT: the range of the assets that holds them.
include!(concat!(env!("OUT_DIR"), "/vaults.rs"));

/// A list shows no more of a pack than this.
pub const MAX_LEVELS: usize = 1_000;
pub(super) const MAX_PACKS: usize = 64;
/// Its levels, its refusal, whether it amends the game's list, then its name.
pub(super) const PACK_BYTES: usize = 4 + 1 + 1 + 34;
/// Its offset, its fingerprint, its origin, whether it can be played, then its title.
pub(super) const ENTRY_BYTES: usize = 4 + 4 + 1 + 1 + 36;
/// Only the desktop reads the XML of `.slc` files, and it offers them to the engine as text.
const EXTENSIONS: [&str; 3] = ["SOK", "TXT", "XSB"];

/// The place of a pack in the list. The game's own comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin(pub u8);

impl Origin {
    pub const GAME: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge = 1,
    Unreadable,
    NoLevel,
    /// It is UTF-8 with bad bytes in it.
    Damaged,
}

pub struct Pack<'a> {
    pub name: &'a str,
    pub levels: Result<u32, Refusal>,
    /// Some of its levels take places in the game's own list.
    amends: bool,
}

pub struct Entry<'a> {
    pub title: &'a str,
    pub origin: Origin,
    pub fingerprint: u32,
    pub is_playable: bool,
    offset: u32,
}

impl<'a> Pack<'a> {
    pub fn at(scratch: &'a Scratch, origin: Origin) -> Self {
        let bytes = &scratch.view()[PACKS][usize::from(origin.0) * PACK_BYTES..][..PACK_BYTES];
        let mut refusals =
            [Refusal::TooLarge, Refusal::Unreadable, Refusal::NoLevel, Refusal::Damaged]
                .into_iter();
        let levels = refusals.find(|&it| it as u8 == bytes[4]).map_or(Ok(word(bytes, 0)), Err);
        Self { name: text(&bytes[6..]), levels, amends: bytes[5] != 0 }
    }

    fn store(&self, scratch: &mut Scratch, index: usize) {
        let bytes = &mut scratch.bytes()[PACKS][index * PACK_BYTES..][..PACK_BYTES];
        bytes[..4].copy_from_slice(&self.levels.unwrap_or_default().to_le_bytes());
        (bytes[4], bytes[5]) = (self.levels.err().map_or(0, |it| it as u8), self.amends.into());
        put_text(&mut bytes[6..], self.name);
    }
}

impl<'a> Entry<'a> {
    pub fn at(scratch: &'a Scratch, index: usize) -> Self {
        let bytes = &scratch.view()[ENTRIES][index * ENTRY_BYTES..][..ENTRY_BYTES];
        Self {
            offset: word(bytes, 0),
            fingerprint: word(bytes, 4),
            origin: Origin(bytes[8]),
            is_playable: bytes[9] != 0,
            title: text(&bytes[10..]),
        }
    }

    fn store(level: &Level, origin: Origin, scratch: &mut Scratch, index: usize) {
        let bytes = &mut scratch.bytes()[ENTRIES][index * ENTRY_BYTES..][..ENTRY_BYTES];
        bytes[..4].copy_from_slice(&level.offset.to_le_bytes());
        bytes[4..8].copy_from_slice(&level.board.fingerprint().to_le_bytes());
        (bytes[8], bytes[9]) = (origin.0, level.problems().is_empty().into());
        put_text(&mut bytes[10..], &level.title);
    }
}

impl Workspace {
    /// Lists the game's own levels, then every file that is, or is meant to be, a pack.
    pub fn find_packs(
        storage: &mut dyn Storage,
        assets: &dyn Assets,
        scratch: &mut Scratch,
    ) -> Self {
        let mut this = Self { packs: 1, ..Self::default() };
        Pack { name: "", levels: Ok(BUILT_IN_LEVELS), amends: false }.store(scratch, 0);
        for extension in EXTENSIONS {
            // Storage that cannot be listed is reported by the title screen.
            let _ = each_file(storage, extension, &mut |storage, name| {
                // macOS leaves a hidden companion beside each file that it copies.
                if name.starts_with('.') {
                    return;
                }
                let (mut count, mut amends) = (0, false);
                let read = read_pack(storage, assets, name, 0, &mut |level| {
                    (count, amends) = (count + 1, amends || place_of(&level).is_some());
                    true
                });
                let levels = match read {
                    Ok(()) | Err(Refusal::Damaged) if count == 0 => Err(Refusal::NoLevel),
                    read => read.map(|()| count),
                };
                let amends = amends && levels.is_ok();
                if levels == Err(Refusal::NoLevel) && extension == "TXT" {
                    return;
                }
                this.overflows = this.packs == MAX_PACKS;
                if !this.overflows {
                    Pack { name, levels, amends }.store(scratch, this.packs);
                    this.packs += 1;
                }
            });
        }
        this
    }

    /// Lists the levels of a pack. The game's own are replaced, or added to, by those that ask.
    pub fn list_levels(
        mut self,
        chosen: Origin,
        storage: &mut dyn Storage,
        assets: &dyn Assets,
        scratch: &mut Scratch,
    ) -> Self {
        (self.levels, self.overflows) = (0, false);
        for origin in (0..self.packs as u8).map(Origin) {
            let pack = Pack::at(scratch, origin);
            if origin != chosen && !(pack.amends && chosen == Origin::GAME) {
                continue;
            }
            let name = FileName::try_from(pack.name).unwrap_or_default();
            // What was read before a failure is listed, and checked again when it is chosen.
            let _ = read_pack(storage, assets, &name, 0, &mut |level| {
                let place = if origin == chosen { Some(self.levels) } else { place_of(&level) };
                match place.map(|place| place.min(self.levels)) {
                    Some(MAX_LEVELS) => self.overflows = true,
                    Some(place) => {
                        Entry::store(&level, origin, scratch, place);
                        self.levels = self.levels.max(place + 1);
                    }
                    None => {}
                }
                !self.overflows
            });
        }
        self
    }
}

/// A level titled `Vault 12` takes the twelfth place in the game's own list.
fn place_of(level: &Level) -> Option<usize> {
    let (word, rest) = level.title.split_at_checked("vault ".len())?;
    let number = rest.split(|it: char| !it.is_ascii_digit()).next()?.parse::<u16>().ok()?;
    usize::from(number).checked_sub(1).filter(|_| word.eq_ignore_ascii_case("vault "))
}

/// Reads a listed level again, unless its file has changed or gone.
pub fn load(
    storage: &mut dyn Storage,
    assets: &dyn Assets,
    scratch: &Scratch,
    index: usize,
) -> Option<Level> {
    let (entry, mut found) = (Entry::at(scratch, index), None);
    let name = Pack::at(scratch, entry.origin).name;
    let mut keep = |level| {
        found = Some(level);
        false
    };
    read_pack(storage, assets, name, entry.offset, &mut keep).ok()?;
    found.filter(|level| level.board.fingerprint() == entry.fingerprint)
}

/// One of the game's own levels, numbered from 1, whatever packs there are.
pub fn built_in(assets: &dyn Assets, number: u8) -> Option<Level> {
    let mut fetch = |at, bytes: &mut [u8]| assets.read(BUILT_IN_TEXT.start + at, bytes);
    Reader::new(&mut fetch, BUILT_IN_TEXT.len() as u32, 0).nth(usize::from(number).checked_sub(1)?)
}

/// Visits levels for as long as `visit` says to. The pack with no name is the game's own.
#[inline(never)]
fn read_pack(
    storage: &mut dyn Storage,
    assets: &dyn Assets,
    name: &str,
    offset: u32,
    visit: &mut dyn FnMut(Level) -> bool,
) -> Result<(), Refusal> {
    let size = match name {
        "" => BUILT_IN_TEXT.len() as u32,
        _ => storage.open(name).map_err(|_| Refusal::Unreadable)?,
    };
    let mut outcome = if size > MAX_PACK_BYTES { Err(Refusal::TooLarge) } else { Ok(()) };
    if outcome.is_ok() {
        let mut fetch = |at, bytes: &mut [u8]| {
            if name.is_empty() {
                assets.read(BUILT_IN_TEXT.start + at, bytes);
            } else if outcome.is_err() || storage.read(at, bytes).is_err() {
                outcome = Err(Refusal::Unreadable);
                bytes.fill(b'\n');
            }
        };
        let mut reader = Reader::new(&mut fetch, size, offset);
        // Only the whole of a text tells its encoding.
        if reader.all(visit) && reader.is_damaged() {
            outcome = outcome.and(Err(Refusal::Damaged));
        }
    }
    if !name.is_empty() {
        // What was read is good even if the file will not close.
        storage.close().ok();
    }
    outcome
}

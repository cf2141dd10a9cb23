//! Watches the game read its folder, and puts in the recording just what a replay will need.
//!
//! The game looks at every file to make its lists. Such a look leaves only what the list shows:
//! the head of a save, the first line of a score, the number of levels in a pack.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use caldoria_core::trials::vault::MAX_PACK_BYTES;
use caldoria_core::{Storage, StorageError};
use caldoria_script::MAX_BYTES;

use super::Recorder;
use super::origin::{chunks, encode};
use crate::vault::{self, Summary};

/// What the game reads of the start of a file, to list it.
const HEAD_BYTES: usize = 512;
/// To list a save it reads the head, the last checksum and, of an old one, the hero's record.
const READS_TO_LIST: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Share {
    Listing,
    Whole,
}

/// What the recording holds of the folder as it was at the start.
#[derive(Default)]
pub struct Carried {
    shares: BTreeMap<String, Share>,
    /// The parts of saves that are held besides their heads: a name and an offset.
    parts: HashSet<(String, u32)>,
    /// For each name that the game has changed: the name its file had, unless it is a new file.
    changed: HashMap<String, Option<String>>,
}

impl Carried {
    /// A line for each way in which files are held.
    pub fn report(&self) -> impl Iterator<Item = String> {
        [(Share::Whole, "all of"), (Share::Listing, "only what the game's lists show of")]
            .into_iter()
            .filter_map(|(share, words)| {
                let held = self.shares.iter().filter(|(_, held)| **held == share);
                let names: Vec<_> = held.map(|(name, _)| name.as_str()).collect();
                (!names.is_empty()).then(|| format!("{words} {}", names.join(", ")))
            })
    }

    fn first_name(&self, name: &str) -> Option<String> {
        self.changed.get(name).cloned().unwrap_or_else(|| Some(name.to_owned()))
    }
}

/// A storage, for one call into the game.
pub struct Watched<'a> {
    storage: &'a mut dyn Storage,
    recorder: &'a mut Recorder,
    /// The name and size of the file being read.
    open: Option<(String, u32)>,
    /// How often it has been read since it was opened.
    reads: u32,
    /// Files that were just listed: the next opening of each is only to list it.
    listed: HashSet<String>,
    /// The list being made is that of the packs, and not of the high scores.
    lists_packs: bool,
}

impl<'a> Watched<'a> {
    pub fn new(storage: &'a mut dyn Storage, recorder: &'a mut Recorder) -> Self {
        Self { storage, recorder, open: None, reads: 0, listed: HashSet::new(), lists_packs: false }
    }

    /// Writes down a share of the open file, unless as much is there already.
    fn carry(&mut self, share: Share) {
        let Some((name, size)) = &self.open else { return };
        let carried = &self.recorder.carried;
        let is_wanted = |first: &String| carried.shares.get(first) < Some(&share);
        let Some(first) = carried.first_name(name).filter(is_wanted) else { return };
        let (size, is_text) = (*size, vault::may_be_pack(name.as_ref()));
        let length = match share {
            _ if is_text && size > MAX_PACK_BYTES => 0,
            Share::Listing if !is_text => HEAD_BYTES,
            _ => MAX_BYTES as usize,
        };
        let mut bytes = vec![0; length.min(size as usize)];
        if self.storage.read(0, &mut bytes).is_err() {
            return;
        }
        let part = |size: u32, start: &[u8]| format!("part {size} 0 {} {first}", encode(start));
        let record = is_text.then(|| record_line(&first, &bytes)).flatten();
        let (share, lines) = match (share, record) {
            (_, Some(line)) => (Share::Listing, vec![part(line.len() as u32, &line)]),
            (Share::Whole, _) if bytes.len() == size as usize => {
                (share, chunks(&bytes).map(|chunk| format!("file {chunk} {first}")).collect())
            }
            _ if !is_text => (share, vec![part(size, head_of(&first, &bytes))]),
            _ if !self.lists_packs => return,
            _ if size > MAX_PACK_BYTES => (Share::Listing, vec![part(size, &[])]),
            _ => match vault::summarise(first.as_ref(), &bytes) {
                Summary::Unlisted => return,
                Summary::Levels(count) => (share, vec![format!("levels {count} {first}")]),
                Summary::Refused(like) => (share, vec![part(like.len() as u32, like)]),
            },
        };
        if self.recorder.carried.shares.insert(first, share) != Some(share) {
            self.recorder.write(&lines.join("\n"));
        }
    }

    /// Writes down what a list needs of the open save's bytes from `offset`.
    fn carry_part(&mut self, offset: u32, bytes: &[u8]) {
        let (Some((name, size)), carried) = (&self.open, &mut self.recorder.carried) else {
            return;
        };
        let Some(first) = carried.first_name(name) else { return };
        let needed = match *bytes {
            // A record begins with its length. The maps come after it.
            [low, high, _, _, _, ..] => {
                bytes.len().min(2 + usize::from(u16::from_le_bytes([low, high])))
            }
            _ => bytes.len(),
        };
        let line = format!("part {size} {offset} {} {first}", encode(&bytes[..needed]));
        if carried.shares.get(&first) != Some(&Share::Whole)
            && carried.parts.insert((first, offset))
        {
            self.recorder.write(&line);
        }
    }

    /// For a file whose being there is all that counts.
    fn look_at(&mut self, name: &str) {
        let carried = &self.recorder.carried;
        let is_new = carried.first_name(name).is_some_and(|it| !carried.shares.contains_key(&it));
        if is_new && let Ok(size) = self.storage.open(name) {
            self.open = Some((name.to_owned(), size));
            self.carry(Share::Listing);
            self.close().ok();
        }
    }
}

/// The first line of a finished game's record, which is all that the game reads of it.
fn record_line(name: &str, bytes: &[u8]) -> Option<Vec<u8>> {
    let text =
        vault::shown(name.as_ref(), bytes).filter(|it| it.starts_with(b"#caldoria-record"))?;
    text.split_inclusive(|&byte| byte == b'\n').next().map(<[u8]>::to_vec)
}

fn is_save(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|it| it.eq_ignore_ascii_case("SAV"))
}

/// Of a file's first bytes, those that its line in a list depends on.
fn head_of<'b>(name: &str, start: &'b [u8]) -> &'b [u8] {
    let is_save = is_save(name);
    match start.strip_prefix(b"CALDORIA") {
        // The frame that every version keeps: a prefix, a head of this length, and a checksum.
        Some(&[_, _, _, _, _, _, low, high, ..]) if is_save => {
            &start[..start.len().min(16 + usize::from(u16::from_le_bytes([low, high])) + 4)]
        }
        None if is_save && !b"CALDORIA".starts_with(start) => &[],
        _ => start,
    }
}

impl Storage for Watched<'_> {
    fn open(&mut self, name: &str) -> Result<u32, StorageError> {
        let size = self.storage.open(name)?;
        (self.open, self.reads) = (Some((name.to_owned(), size)), 0);
        let is_look = match vault::may_be_pack(name.as_ref()) {
            true => self.listed.remove(name),
            false => is_save(name) || size as usize > HEAD_BYTES,
        };
        self.carry(if is_look { Share::Listing } else { Share::Whole });
        Ok(size)
    }

    fn read(&mut self, offset: u32, buffer: &mut [u8]) -> Result<(), StorageError> {
        self.storage.read(offset, buffer)?;
        self.reads += 1;
        match &self.open {
            Some((name, _)) if vault::may_be_pack(name.as_ref()) => {}
            _ if offset == 0 && buffer.len() <= HEAD_BYTES => {}
            Some((name, _)) if is_save(name) && offset > 0 && self.reads <= READS_TO_LIST => {
                self.carry_part(offset, buffer)
            }
            _ => self.carry(Share::Whole),
        }
        Ok(())
    }

    fn create(&mut self, name: &str, size: u32) -> Result<(), StorageError> {
        self.recorder.carried.changed.insert(name.to_owned(), None);
        self.storage.create(name, size)
    }

    fn write(&mut self, bytes: &[u8]) -> Result<(), StorageError> {
        self.storage.write(bytes)
    }

    fn close(&mut self) -> Result<(), StorageError> {
        self.open = None;
        self.storage.close()
    }

    fn list(&mut self, extension: &str, found: &mut dyn FnMut(&str)) -> Result<(), StorageError> {
        let mut names = Vec::new();
        self.storage.list(extension, &mut |name| names.push(name.to_owned()))?;
        self.lists_packs |= matches!(extension, "SOK" | "XSB");
        for name in names {
            found(&name);
            if vault::may_be_pack(name.as_ref()) {
                self.listed.insert(name);
            } else {
                self.look_at(&name);
            }
        }
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        self.look_at(name);
        self.storage.remove(name)?;
        self.recorder.carried.changed.insert(name.to_owned(), None);
        Ok(())
    }

    fn rename(&mut self, name: &str, new_name: &str) -> Result<(), StorageError> {
        self.look_at(name);
        self.storage.rename(name, new_name)?;
        let carried = &mut self.recorder.carried;
        let first = carried.first_name(name);
        carried.changed.extend([(name.to_owned(), None), (new_name.to_owned(), first)]);
        Ok(())
    }

    fn lock(&mut self) {
        self.storage.lock();
    }

    fn unlock(&mut self) {
        self.storage.unlock();
    }

    fn replaces_whole(&self) -> bool {
        self.storage.replaces_whole()
    }
}

//! Files in the root of the calculator's storage memory, through the OS's `Bfile` calls.
//!
//! Their rules: data to write must be in RAM; files never shrink; reading past the end reports
//! success; and no timer may be installed (the add-in has none).

use core::sync::atomic::{AtomicI32, Ordering::Relaxed};

use caldoria_core::save::{FileName, PAGE_BYTES, stand_in};
use caldoria_core::{Storage, StorageError};

use crate::native::{self, Address, Buffer, FILE_DATA, INTEGER, PATH};

const ROOT: &str = r"\\fls0\";
const LONGEST_NAME: usize = 32;
const _: () = assert!((ROOT.len() + LONGEST_NAME + 1) * 2 <= PATH.size as usize);
/// The longest name that the file system allows.
const LONGEST_FOUND: usize = 255;
/// Where a search leaves a name: in `FILE_DATA`, with room before it for `ROOT`.
fn found_at() -> Address {
    FILE_DATA.address() + ROOT.len() as u32 * 2
}
const KIND_FILE: u32 = 1;
const MODE_READ: u32 = 1;
const MODE_WRITE: u32 = 2;
const MODE_BOTH: u32 = 3;
const _: () = assert!(FILE_DATA.size == PAGE_BYTES);
/// A file that would be left with more bytes than this after its end is made anew.
const MOST_LEFT_OVER: u32 = 2 * PAGE_BYTES;

#[derive(Clone, Copy)]
enum Bfile {
    Open = 0x1DA3,
    Close = 0x1DA4,
    Size = 0x1DA6,
    Seek = 0x1DA9,
    Read = 0x1DAC,
    Create = 0x1DAE,
    Write = 0x1DAF,
    Rename = 0x1DB3,
    Delete = 0x1DB4,
    FindFirst = 0x1DB6,
    FindNext = 0x1DB8,
    FindClose = 0x1DBA,
}

impl Bfile {
    fn call(self, [a, b, c, d]: [u32; 4]) -> Result<u32, StorageError> {
        // SAFETY: this module passes only buffers of the shared area, with lengths that fit them.
        match unsafe { native::syscall(a, b, c, d, self as u32) } {
            result @ 0.. => Ok(result.cast_unsigned()),
            -1 | -16 => Err(StorageError::NotFound),
            -4 | -12 => Err(StorageError::Full),
            -8 | -14 => Err(StorageError::ReadOnly),
            _ => Err(StorageError::Failed),
        }
    }
}

/// The open file's handle, or `NO_FILE`. It is global so that a crash can still close the file.
static HANDLE: AtomicI32 = AtomicI32::new(NO_FILE);
const NO_FILE: i32 = -1;

fn handle() -> Result<u32, StorageError> {
    HANDLE.load(Relaxed).try_into().map_err(|_| StorageError::Failed)
}

/// Closes the open file, if there is one, without writing what is still buffered.
pub fn release_file() -> Result<(), StorageError> {
    let Ok(handle) = handle() else { return Ok(()) };
    HANDLE.store(NO_FILE, Relaxed);
    Bfile::Close.call([handle, 0, 0, 0]).map(drop)
}

fn open_file(path: Address, mode: u32) -> Result<(), StorageError> {
    let handle = Bfile::Open.call([path, mode, 0, 0])?;
    HANDLE.store(handle.cast_signed(), Relaxed);
    Ok(())
}

/// Spells a file's path in `buffer` as the OS wants it: 16 bits a character, then a zero.
fn spell_path(name: &str, buffer: Buffer) -> Result<Address, StorageError> {
    if !name.is_ascii() || name.len() > LONGEST_NAME {
        return Err(StorageError::Failed);
    }
    for (index, byte) in (0..).zip(ROOT.bytes().chain(name.bytes()).chain([0])) {
        // SAFETY: the length was checked above, and no buffer passed here is shorter than `PATH`.
        unsafe { native::store16(buffer.address() + index * 2, byte.into()) };
    }
    Ok(buffer.address())
}

/// The path, in `FILE_DATA`, of the file that is listed as `name`.
fn path_of(name: &str) -> Result<Address, StorageError> {
    let path = spell_path("", FILE_DATA)?;
    let is_found = name.contains('~') && search(&mut |listed| listed == name)?;
    if is_found { Ok(path) } else { spell_path(name, FILE_DATA) }
}

/// Offers each file's name until one is wanted, whose own is then at [`found_at`].
fn search(is_wanted: &mut dyn FnMut(&str) -> bool) -> Result<bool, StorageError> {
    // Asks for every file, since the OS's patterns might tell upper case from lower.
    let pattern = spell_path("*", PATH)?;
    let details = FILE_DATA.address() + FILE_DATA.size / 2;
    // SAFETY: `INTEGER` is an aligned word of the shared area.
    unsafe { native::store32(INTEGER.address(), NO_FILE.cast_unsigned()) };
    let mut outcome = Bfile::FindFirst.call([pattern, INTEGER.address(), found_at(), details]);
    // SAFETY: as above.
    let search = unsafe { native::load32(INTEGER.address()) };
    while outcome.is_ok() && !found_name().is_some_and(|name| is_wanted(&name)) {
        // Published add-ins take any failure here for the end, so its number is in doubt.
        outcome =
            Bfile::FindNext.call([search, found_at(), details, 0]).or(Err(StorageError::NotFound));
    }
    if search.cast_signed() >= 0 {
        // The list is complete whatever this says.
        let _ = Bfile::FindClose.call([search, 0, 0, 0]);
    }
    if outcome == Err(StorageError::NotFound) { Ok(false) } else { outcome.map(|_| true) }
}

/// The name at [`found_at`], or its stand-in. Nothing for the companions that macOS leaves.
fn found_name() -> Option<FileName> {
    let (mut units, mut length) = ([0; LONGEST_FOUND], 0);
    let (mut name, mut is_plain) = (FileName::new(), true);
    for place in &mut units {
        // SAFETY: half of `FILE_DATA` holds `ROOT` and the longest name.
        *place = unsafe { native::peek16(found_at() + length * 2) } as u16;
        // The OS is reported to end a name with either.
        if matches!(*place, 0 | 0xFFFF) {
            break;
        }
        is_plain &= matches!(*place, 0x20..0x7F) && name.push(char::from(*place as u8)).is_ok();
        length += 1;
    }
    // SAFETY: as above.
    unsafe { native::store16(found_at() + length * 2, 0) };
    let name = if is_plain { name } else { stand_in(&units[..length as usize]) };
    (units[..2] != [b'.'.into(), b'_'.into()]).then_some(name)
}

pub struct FlashStorage {
    /// The screen is the game's, and may say that a file is being written.
    has_screen: bool,
    file: OpenFile,
}

#[derive(Default)]
struct OpenFile {
    /// Its size when it was opened.
    readable: u32,
    /// How many more bytes it takes.
    writable: u32,
    /// Where the page in `FILE_DATA` starts, and how much of it has been given.
    page: u32,
    buffered: u32,
    /// The page is not what the file holds there.
    differs: bool,
}

impl FlashStorage {
    pub fn new(has_screen: bool) -> Self {
        Self { has_screen, file: OpenFile::default() }
    }

    fn open_in(&mut self, name: &str, mode: u32) -> Result<u32, StorageError> {
        self.close()?;
        open_file(path_of(name)?, mode)?;
        // The engine closes only a file that has opened.
        self.file.readable =
            Bfile::Size.call([handle()?, 0, 0, 0]).inspect_err(|_| _ = release_file())?;
        Ok(self.file.readable)
    }
}

/// Reads into `FILE_DATA`.
fn fetch(offset: u32, length: u32) -> Result<(), StorageError> {
    let count = Bfile::Read.call([handle()?, FILE_DATA.address(), length, offset])?;
    if count < length { Err(StorageError::Failed) } else { Ok(()) }
}

impl OpenFile {
    /// Writes the page, unless the file holds it already.
    fn flush(&mut self) -> Result<(), StorageError> {
        let (start, length) = (self.page, core::mem::take(&mut self.buffered));
        self.page += length;
        let is_there = !core::mem::take(&mut self.differs) && self.page <= self.readable;
        if length == 0 || is_there {
            return Ok(());
        }
        if start < self.readable {
            // Reading the page has moved the file's position past it.
            Bfile::Seek.call([handle()?, start, 0, 0])?;
        }
        let count = Bfile::Write.call([handle()?, FILE_DATA.address(), length, 0])?;
        if count < length { Err(StorageError::Full) } else { Ok(()) }
    }
}

impl Storage for FlashStorage {
    fn open(&mut self, name: &str) -> Result<u32, StorageError> {
        self.open_in(name, MODE_READ)
    }

    fn read(&mut self, mut offset: u32, buffer: &mut [u8]) -> Result<(), StorageError> {
        if offset.checked_add(buffer.len() as u32).is_none_or(|end| end > self.file.readable) {
            return Err(StorageError::Failed);
        }
        for piece in buffer.chunks_mut(FILE_DATA.size as usize) {
            let length = piece.len() as u32;
            fetch(offset, length)?;
            // SAFETY: a piece is no longer than `FILE_DATA`.
            unsafe { native::copy_in(piece.as_mut_ptr(), FILE_DATA.address(), piece.len()) };
            offset += length;
        }
        Ok(())
    }

    fn create(&mut self, name: &str, size: u32) -> Result<(), StorageError> {
        // The only way to make a file shorter is to make it anew.
        match self.remove(name) {
            Ok(()) | Err(StorageError::NotFound) => {}
            Err(error) => return Err(error),
        }
        let path = spell_path(name, PATH)?;
        // SAFETY: `INTEGER` is an aligned word of the shared area.
        unsafe { native::store32(INTEGER.address(), size) };
        Bfile::Create.call([path, KIND_FILE, INTEGER.address(), 0])?;
        open_file(path, MODE_WRITE)?;
        self.file.writable = size;
        Ok(())
    }

    fn overwrite(&mut self, name: &str, size: u32) -> Result<(), StorageError> {
        match self.open_in(name, MODE_BOTH) {
            Ok(old_size) if old_size <= size + MOST_LEFT_OVER => self.file.writable = size,
            _ => self.create(name, size)?,
        }
        Ok(())
    }

    fn write(&mut self, mut bytes: &[u8]) -> Result<(), StorageError> {
        let file = &mut self.file;
        file.writable =
            file.writable.checked_sub(bytes.len() as u32).ok_or(StorageError::Failed)?;
        while !bytes.is_empty() {
            if file.buffered == 0 && file.page < file.readable {
                fetch(file.page, (file.readable - file.page).min(PAGE_BYTES))?;
            }
            let room = (PAGE_BYTES - file.buffered) as usize;
            let (piece, rest) = bytes.split_at(room.min(bytes.len()));
            let free = FILE_DATA.address() + file.buffered;
            // SAFETY: the piece fits the room left in `FILE_DATA`.
            file.differs |= unsafe { native::merge_out(free, piece.as_ptr(), piece.len()) } != 0;
            file.buffered += piece.len() as u32;
            if file.buffered == PAGE_BYTES {
                file.flush()?;
            }
            bytes = rest;
        }
        Ok(())
    }

    fn close(&mut self) -> Result<(), StorageError> {
        let flushed = core::mem::take(&mut self.file).flush();
        flushed.and(release_file())
    }

    fn list(&mut self, extension: &str, found: &mut dyn FnMut(&str)) -> Result<(), StorageError> {
        let mut offer = |name: &str| {
            if name.rsplit_once('.').is_some_and(|(_, end)| end.eq_ignore_ascii_case(extension)) {
                found(name);
            }
            false
        };
        search(&mut offer).map(drop)
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        self.close()?;
        let Err(error) = Bfile::Delete.call([path_of(name)?, 0, 0, 0]) else { return Ok(()) };
        // What deleting a missing file gives is in doubt. What opening one gives is not.
        let is_missing = self.open(name) == Err(StorageError::NotFound);
        self.close()?;
        Err(if is_missing { StorageError::NotFound } else { error })
    }

    fn rename(&mut self, name: &str, new_name: &str) -> Result<(), StorageError> {
        self.close()?;
        Bfile::Rename.call([path_of(name)?, spell_path(new_name, PATH)?, 0, 0]).map(drop)
    }

    /// The OS runs one app at a time, and ends this one before it lends the storage over USB.
    fn is_private(&self) -> bool {
        true
    }

    fn announce_writing(&mut self, words: &[[u8; 8]]) {
        if self.has_screen {
            crate::notice::show(words);
        }
    }
}

//! Storage in memory, which can be made to fail. Like the calculator's, none of it is atomic.

use std::collections::BTreeMap;

use caldoria_core::{Storage, StorageError};

/// What the part of a new file that is not yet written holds.
const ERASED: u8 = 0xFF;

#[derive(Clone, Default)]
pub struct MemoryStorage {
    pub files: BTreeMap<String, Vec<u8>>,
    /// The most bytes that all files may take together.
    pub capacity: Option<usize>,
    pub read_only: bool,
    /// The power fails during the call after this many more. A write then stores only half, and
    /// creating a file only deletes the old one.
    pub calls_left: Option<usize>,
    /// Only that one call fails, and those after it work again.
    pub recovers: bool,
    /// Writes succeed, but store a wrong bit.
    pub is_worn: bool,
    /// How many calls have been made.
    pub calls: usize,
    /// How many times a language pack has been read, in pieces as the calculator reads it.
    pub pack_reads: usize,
    has_failed: bool,
    /// The open file, and how much of it has been written.
    open: Option<(String, usize)>,
}

impl MemoryStorage {
    /// The same files, as they are when the power comes back.
    pub fn rebooted(&self) -> Self {
        Self { files: self.files.clone(), ..Self::default() }
    }

    /// Whether the call that `calls_left` counts down to has come.
    pub fn lost_power(&self) -> bool {
        self.has_failed
    }

    fn call(&mut self) -> Result<(), StorageError> {
        self.calls += 1;
        let fails = self.is_off() || self.fails_next();
        self.calls_left = self.calls_left.and_then(|left| left.checked_sub(1));
        self.has_failed |= fails;
        if fails { Err(StorageError::Failed) } else { Ok(()) }
    }

    fn fails_next(&self) -> bool {
        self.calls_left == Some(0)
    }

    fn is_off(&self) -> bool {
        self.has_failed && !self.recovers
    }

    fn begin(&mut self, changes: bool) -> Result<(), StorageError> {
        assert!(self.open.is_none(), "a file was left open");
        self.call()?;
        if changes && self.read_only { Err(StorageError::ReadOnly) } else { Ok(()) }
    }

    fn open_file(&mut self) -> (&mut Vec<u8>, &mut usize) {
        let (name, written) = self.open.as_mut().expect("no file is open");
        (self.files.get_mut(name).expect("the open file exists"), written)
    }
}

impl Storage for MemoryStorage {
    fn open(&mut self, name: &str) -> Result<u32, StorageError> {
        self.begin(false)?;
        let size = self.files.get(name).ok_or(StorageError::NotFound)?.len();
        self.open = Some((name.to_owned(), 0));
        Ok(size as u32)
    }

    fn read(&mut self, offset: u32, buffer: &mut [u8]) -> Result<(), StorageError> {
        self.call()?;
        // Only where a pack can be replaced during play is its checksum, of four bytes, read again.
        if buffer.len() > 4 && self.open.as_ref().is_some_and(|(name, _)| name.ends_with(".LNG")) {
            self.pack_reads += buffer.len().div_ceil(4096);
        }
        buffer.copy_from_slice(&self.open_file().0[offset as usize..][..buffer.len()]);
        Ok(())
    }

    fn create(&mut self, name: &str, size: u32) -> Result<(), StorageError> {
        if self.fails_next() && !self.read_only {
            self.files.remove(name);
        }
        self.begin(true)?;
        self.files.remove(name);
        let used: usize = self.files.values().map(Vec::len).sum();
        if self.capacity.is_some_and(|capacity| used + size as usize > capacity) {
            return Err(StorageError::Full);
        }
        self.files.insert(name.to_owned(), vec![ERASED; size as usize]);
        self.open = Some((name.to_owned(), 0));
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> Result<(), StorageError> {
        let (was_off, is_worn) = (self.is_off(), self.is_worn);
        let result = self.call();
        let stored = if was_off { 0 } else { bytes.len() / if result.is_ok() { 1 } else { 2 } };
        let (file, written) = self.open_file();
        file[*written..][..stored].copy_from_slice(&bytes[..stored]);
        if is_worn && stored > 0 {
            file[*written] ^= 1;
        }
        *written += stored;
        result
    }

    fn close(&mut self) -> Result<(), StorageError> {
        self.open.take().expect("no file is open");
        self.call()
    }

    fn list(&mut self, extension: &str, found: &mut dyn FnMut(&str)) -> Result<(), StorageError> {
        self.begin(false)?;
        let ending = format!(".{extension}");
        // Backwards, since the engine may count on no order.
        let names = self.files.keys().rev().filter(|name| name.to_uppercase().ends_with(&ending));
        names.for_each(|name| found(name));
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        self.begin(true)?;
        self.files.remove(name).map(drop).ok_or(StorageError::NotFound)
    }

    fn rename(&mut self, name: &str, new_name: &str) -> Result<(), StorageError> {
        self.begin(true)?;
        assert!(!self.files.contains_key(new_name), "{new_name} exists");
        let file = self.files.remove(name).ok_or(StorageError::NotFound)?;
        self.files.insert(new_name.to_owned(), file);
        Ok(())
    }
}

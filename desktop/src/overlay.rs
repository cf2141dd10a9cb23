//! Shows the engine files that are made in memory, among those of a real storage.

use std::borrow::Cow;

use caldoria_core::{Storage, StorageError};

/// A source of read-only files.
pub trait Overlay {
    /// Makes the file, or else opens it in `storage`.
    fn open(&self, storage: &mut dyn Storage, name: &str) -> Result<Opened<'_>, StorageError>;

    /// Names the files that it adds to those with this extension.
    fn list(
        &self,
        storage: &mut dyn Storage,
        extension: &str,
        found: &mut dyn FnMut(&str),
    ) -> Result<(), StorageError>;
}

pub enum Opened<'a> {
    Made(Cow<'a, [u8]>),
    /// With its size.
    Stored(u32),
}

/// A storage with an [`Overlay`]'s files added.
pub struct Overlaid<'a> {
    storage: &'a mut dyn Storage,
    overlay: &'a dyn Overlay,
    open: Option<Cow<'a, [u8]>>,
}

impl<'a> Overlaid<'a> {
    pub fn new(storage: &'a mut dyn Storage, overlay: &'a dyn Overlay) -> Self {
        Self { storage, overlay, open: None }
    }
}

impl Storage for Overlaid<'_> {
    fn open(&mut self, name: &str) -> Result<u32, StorageError> {
        Ok(match self.overlay.open(self.storage, name)? {
            Opened::Made(bytes) => self.open.insert(bytes).len() as u32,
            Opened::Stored(size) => size,
        })
    }

    fn read(&mut self, offset: u32, buffer: &mut [u8]) -> Result<(), StorageError> {
        let Some(bytes) = &self.open else { return self.storage.read(offset, buffer) };
        let part = bytes.get(offset as usize..offset as usize + buffer.len());
        buffer.copy_from_slice(part.ok_or(StorageError::Failed)?);
        Ok(())
    }

    fn create(&mut self, name: &str, size: u32) -> Result<(), StorageError> {
        self.storage.create(name, size)
    }

    fn write(&mut self, bytes: &[u8]) -> Result<(), StorageError> {
        self.storage.write(bytes)
    }

    fn close(&mut self) -> Result<(), StorageError> {
        self.open.take().map_or_else(|| self.storage.close(), |_| Ok(()))
    }

    fn list(&mut self, extension: &str, found: &mut dyn FnMut(&str)) -> Result<(), StorageError> {
        self.overlay.list(self.storage, extension, found)?;
        self.storage.list(extension, found)
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        self.storage.remove(name)
    }

    fn rename(&mut self, name: &str, new_name: &str) -> Result<(), StorageError> {
        self.storage.rename(name, new_name)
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

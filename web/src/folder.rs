//! Files in memory. The engine cannot wait for a browser's storage, so it works on this copy, and
//! its changes are written afterwards.

use std::collections::BTreeMap;
use std::mem;
use std::rc::Rc;

use caldoria_core::{Storage, StorageError};

pub type Bytes = Rc<[u8]>;

/// A file's name, and what it now holds. One that holds nothing was deleted.
pub type Change = (String, Option<Bytes>);

/// The engine is shown no name with a `/`, which leaves those for the page's own use.
#[derive(Default)]
pub struct Folder {
    pub files: BTreeMap<String, Bytes>,
    changes: Vec<Change>,
    open: Open,
}

#[derive(Default)]
enum Open {
    #[default]
    Nothing,
    Reading(Bytes),
    Writing {
        name: String,
        size: u32,
        bytes: Vec<u8>,
    },
}

impl Folder {
    pub fn holding(files: BTreeMap<String, Bytes>) -> Self {
        Self { files, ..Self::default() }
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        str::from_utf8(self.files.get(name)?).ok()
    }

    pub fn put(&mut self, name: &str, bytes: &[u8]) {
        if self.files.get(name).is_none_or(|old| **old != *bytes) {
            let bytes = Bytes::from(bytes);
            self.files.insert(name.to_owned(), bytes.clone());
            self.changes.push((name.to_owned(), Some(bytes)));
        }
    }

    pub fn delete(&mut self, name: &str) -> Option<Bytes> {
        self.files.remove(name).inspect(|_| self.changes.push((name.to_owned(), None)))
    }

    /// Those since the last call, in their order.
    pub fn take_changes(&mut self) -> Vec<Change> {
        mem::take(&mut self.changes)
    }
}

/// In upper case.
pub fn extension_of(name: &str) -> String {
    name.rsplit_once('.').unwrap_or_default().1.to_ascii_uppercase()
}

impl Storage for Folder {
    fn open(&mut self, name: &str) -> Result<u32, StorageError> {
        let bytes = self.files.get(name).ok_or(StorageError::NotFound)?;
        self.open = Open::Reading(bytes.clone());
        Ok(bytes.len() as u32)
    }

    fn read(&mut self, offset: u32, buffer: &mut [u8]) -> Result<(), StorageError> {
        let Open::Reading(bytes) = &self.open else { return Err(StorageError::Failed) };
        let part = bytes.get(offset as usize..).and_then(|rest| rest.get(..buffer.len()));
        buffer.copy_from_slice(part.ok_or(StorageError::Failed)?);
        Ok(())
    }

    fn create(&mut self, name: &str, size: u32) -> Result<(), StorageError> {
        self.open = Open::Writing { name: name.to_owned(), size, bytes: Vec::new() };
        Ok(())
    }

    fn write(&mut self, more: &[u8]) -> Result<(), StorageError> {
        let Open::Writing { bytes, .. } = &mut self.open else { return Err(StorageError::Failed) };
        bytes.extend_from_slice(more);
        Ok(())
    }

    fn close(&mut self) -> Result<(), StorageError> {
        match mem::take(&mut self.open) {
            Open::Writing { name, size, bytes } if bytes.len() == size as usize => {
                self.put(&name, &bytes);
                Ok(())
            }
            Open::Writing { .. } => Err(StorageError::Failed),
            Open::Nothing | Open::Reading(_) => Ok(()),
        }
    }

    fn list(&mut self, extension: &str, found: &mut dyn FnMut(&str)) -> Result<(), StorageError> {
        let is_listed = |name: &&String| !name.contains('/') && extension_of(name) == extension;
        self.files.keys().filter(is_listed).for_each(|name| found(name));
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        self.delete(name).map(drop).ok_or(StorageError::NotFound)
    }

    /// The new file comes first, so that changes which stop half way lose nothing.
    fn rename(&mut self, name: &str, new_name: &str) -> Result<(), StorageError> {
        let bytes = self.files.get(name).cloned().ok_or(StorageError::NotFound)?;
        self.put(new_name, &bytes);
        self.remove(name)
    }

    fn replaces_whole(&self) -> bool {
        true
    }
}

//! The engine's files on disk.

mod files;
mod names;

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::mem;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use anyhow::Context;
use caldoria_core::{Storage, StorageError};
use files::sync_folder;
pub use files::{make_folder, refuse_special, replace, replace_making_folder};
use rustix::fs::{Advice, fadvise};
use tempfile::TempDir;

/// The name to give the engine for a [`Disk::file`], whose real path need not be UTF-8.
pub const THE_FILE: &str = "GAME.SAV";

pub struct Disk {
    place: Place,
    open: Open,
    /// The folder, while other programs must keep out of it.
    lock: Option<File>,
    /// What the system said of the last call that failed, which a `StorageError` cannot carry.
    failure: Option<String>,
}

enum Place {
    Folder(PathBuf),
    Temporary(TempDir),
    /// Every name stands for this one file.
    File(PathBuf),
}

enum Open {
    Nothing,
    Reading(File),
    /// Saves are small, so nothing touches the disk until the last byte is known.
    Writing {
        path: PathBuf,
        size: u32,
        bytes: Vec<u8>,
    },
}

impl Disk {
    /// The folder is made when the first file is written.
    pub fn folder(path: &Path) -> Self {
        Self::at(Place::Folder(path.to_owned()))
    }

    /// The user's XDG data folder, if there is a home to put it in.
    pub fn data_folder() -> Option<Self> {
        Some(Self::folder(&caldoria_folders::data()?))
    }

    /// An empty folder that goes when this value does.
    pub fn temporary() -> anyhow::Result<Self> {
        let folder = TempDir::with_prefix("caldoria-").context("cannot make a temporary folder")?;
        Ok(Self::at(Place::Temporary(folder)))
    }

    /// One file, known to the engine as [`THE_FILE`].
    pub fn file(path: &Path) -> Self {
        Self::at(Place::File(path.to_owned()))
    }

    fn at(place: Place) -> Self {
        Self { place, open: Open::Nothing, lock: None, failure: None }
    }

    pub fn path(&self) -> &Path {
        match &self.place {
            Place::Folder(path) | Place::File(path) => path,
            Place::Temporary(folder) => folder.path(),
        }
    }

    /// The system's words for the last failure.
    pub fn failure(&self) -> Option<String> {
        self.failure.clone()
    }

    fn path_of(&self, name: &str) -> PathBuf {
        match &self.place {
            Place::File(path) => path.clone(),
            Place::Folder(_) | Place::Temporary(_) => names::path_of(self.path(), name),
        }
    }

    fn store(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if let Place::Folder(folder) = &self.place {
            make_folder(folder)?;
        }
        replace(path, bytes)?;
        // So that reading it back asks the drive, and not the kernel's cache.
        fadvise(File::open(path)?, 0, None, Advice::DontNeed).ok();
        Ok(())
    }

    fn note<T>(&mut self, result: io::Result<T>) -> Result<T, StorageError> {
        result.map_err(|error| {
            self.failure = Some(error.to_string());
            classify(&error)
        })
    }
}

impl Storage for Disk {
    fn open(&mut self, name: &str) -> Result<u32, StorageError> {
        let path = self.path_of(name);
        let file = self.note(refuse_special(&path).and_then(|()| File::open(&path)))?;
        let size = self.note(file.metadata())?.len();
        self.open = Open::Reading(file);
        Ok(u32::try_from(size).unwrap_or(u32::MAX))
    }

    fn read(&mut self, offset: u32, buffer: &mut [u8]) -> Result<(), StorageError> {
        let Open::Reading(file) = &self.open else { return Err(StorageError::Failed) };
        match file.read_exact_at(buffer, offset.into()) {
            // The system is not at fault: the engine will say what is wrong with the file.
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(StorageError::Failed),
            result => self.note(result),
        }
    }

    fn create(&mut self, name: &str, size: u32) -> Result<(), StorageError> {
        self.open = Open::Writing { path: self.path_of(name), size, bytes: Vec::new() };
        Ok(())
    }

    fn write(&mut self, more: &[u8]) -> Result<(), StorageError> {
        let Open::Writing { bytes, .. } = &mut self.open else { return Err(StorageError::Failed) };
        bytes.extend_from_slice(more);
        Ok(())
    }

    fn close(&mut self) -> Result<(), StorageError> {
        let Open::Writing { path, size, bytes } = mem::replace(&mut self.open, Open::Nothing)
        else {
            return Ok(());
        };
        if bytes.len() != size as usize {
            return Err(StorageError::Failed);
        }
        self.note(self.store(&path, &bytes))
    }

    fn list(&mut self, extension: &str, found: &mut dyn FnMut(&str)) -> Result<(), StorageError> {
        let entries = match fs::read_dir(self.path()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            entries => self.note(entries)?,
        };
        let wanted = |path: &PathBuf| {
            path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
                && path.is_file()
        };
        let mut paths: Vec<_> =
            entries.flatten().map(|entry| entry.path()).filter(wanted).collect();
        // The system's order differs from disk to disk, and scripts must not.
        paths.sort();
        paths.iter().filter_map(|path| names::listed(path.file_name()?)).for_each(|it| found(&it));
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        self.note(fs::remove_file(self.path_of(name)))
    }

    fn rename(&mut self, name: &str, new_name: &str) -> Result<(), StorageError> {
        let renamed = fs::rename(self.path_of(name), self.path_of(new_name));
        self.note(renamed.and_then(|()| sync_folder(&File::open(self.path())?)))
    }

    /// Where the folder cannot be locked, saving all the same is the lesser risk.
    fn lock(&mut self) {
        self.lock = files::lock_folder(self.path()).ok();
    }

    fn unlock(&mut self) {
        self.lock = None;
    }

    fn replaces_whole(&self) -> bool {
        true
    }
}

fn classify(error: &io::Error) -> StorageError {
    use ErrorKind::*;
    match error.kind() {
        NotFound => StorageError::NotFound,
        StorageFull | QuotaExceeded | FileTooLarge => StorageError::Full,
        PermissionDenied | ReadOnlyFilesystem => StorageError::ReadOnly,
        _ => StorageError::Failed,
    }
}

#[cfg(test)]
mod tests;

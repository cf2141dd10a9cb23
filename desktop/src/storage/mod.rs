//! The engine's files on disk. A file is replaced whole or not at all.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::{env, mem};

use anyhow::Context;
use caldoria_core::{Storage, StorageError};
use tempfile::TempDir;

/// The name to give the engine for a [`Disk::file`], whose real path need not be UTF-8.
pub const THE_FILE: &str = "GAME.SAV";

pub struct Disk {
    place: Place,
    open: Open,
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
        Some(Self::folder(&xdg_folder("XDG_DATA_HOME", ".local/share")?))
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
        Self { place, open: Open::Nothing, failure: None }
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
            Place::Folder(_) | Place::Temporary(_) => self.path().join(name),
        }
    }

    fn store(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if let Place::Folder(folder) = &self.place {
            make_folder(folder)?;
        }
        replace(path, bytes)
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
        paths.iter().filter_map(|path| path.file_name()?.to_str()).for_each(found);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        self.note(fs::remove_file(self.path_of(name)))
    }

    fn rename(&mut self, name: &str, new_name: &str) -> Result<(), StorageError> {
        let renamed = fs::rename(self.path_of(name), self.path_of(new_name));
        self.note(renamed.and_then(|()| sync_folder(&File::open(self.path())?)))
    }
}

/// The game's folder in the place that `variable` names, or else in its usual place in the home.
pub fn xdg_folder(variable: &str, usual: &str) -> Option<PathBuf> {
    // The XDG specification says to ignore a relative path.
    let chosen = env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    Some(chosen.or_else(|| Some(env::home_dir()?.join(usual)))?.join("caldoria"))
}

pub fn replace_making_folder(path: &Path, bytes: &[u8]) -> io::Result<()> {
    make_folder(parent(path)).and_then(|()| replace(path, bytes))
}

/// Puts `bytes` at `path`, so that a failure or a power cut leaves either the old file or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    refuse_special(path)?;
    // Writing through a link must not break it.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = parent(&path);
    // First, so that a missing folder is reported without the temporary's name.
    let folder_handle = File::open(folder)?;
    // The temporary deletes itself unless it is renamed. The umask narrows its permissions.
    let mut temporary = tempfile::Builder::new()
        .prefix(".caldoria-")
        .permissions(Permissions::from_mode(0o666))
        .tempfile_in(folder)
        .map_err(|error| error.kind())?;
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&path)?;
    sync_folder(&folder_handle)
}

/// Opening a pipe would block for ever, and renaming over a device would destroy it.
pub fn refuse_special(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(found) if found.is_dir() => Err(io::Error::other("this is a folder, not a file")),
        Ok(found) if !found.is_file() => Err(io::Error::other("this is not an ordinary file")),
        _ => Ok(()),
    }
}

pub fn make_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    sync_folder(&File::open(parent(folder))?)
}

fn sync_folder(folder: &File) -> io::Result<()> {
    match folder.sync_all() {
        // Some network and FUSE file systems have no such call.
        Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
            Ok(())
        }
        result => result,
    }
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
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

//! The calculator's storage memory: files in one folder, which tests can fill up or cut off.

use std::collections::BTreeMap;
use std::fs::{self, OpenOptions};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// What an fx-CG50 holds.
const CAPACITY: usize = 16 << 20;

/// The files that an add-in can reach. The default is empty, and kept in memory only.
#[derive(Clone)]
pub struct Flash {
    /// By name in capitals, as the calculator ignores case.
    files: BTreeMap<String, File>,
    /// Every change is made here too, at once.
    folder: Option<PathBuf>,
    capacity: usize,
}

#[derive(Clone)]
struct File {
    name: String,
    bytes: Vec<u8>,
}

impl Default for Flash {
    fn default() -> Self {
        Self { files: BTreeMap::new(), folder: None, capacity: CAPACITY }
    }
}

impl Flash {
    /// Uses the files in `folder`, which is made if need be.
    pub fn in_folder(folder: &Path) -> io::Result<Self> {
        let mut flash = Self { folder: Some(folder.to_owned()), ..Self::default() };
        if !folder.exists() {
            fs::create_dir_all(folder)?;
        }
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if !path.is_file() || path.file_name() != Some(name.as_ref().as_ref()) {
                continue;
            } else if path.metadata()?.len() > flash.free() as u64 {
                return Err(io::Error::other("its files exceed the calculator's 16 MiB"));
            } else if flash.file(&name).is_some() {
                return Err(io::Error::other(format!("two files are named {name} but for case")));
            }
            flash = flash.with_file(&name, &fs::read(&path)?);
        }
        Ok(flash)
    }

    /// Starts with this file too. It is not written to the folder.
    pub fn with_file(mut self, name: &str, bytes: &[u8]) -> Self {
        let file = File { name: name.to_owned(), bytes: bytes.to_vec() };
        self.files.insert(name.to_ascii_uppercase(), file);
        self
    }

    /// Holds at most this many bytes in all.
    pub fn with_capacity(self, capacity: usize) -> Self {
        Self { capacity, ..self }
    }

    /// The contents of a file.
    pub fn file(&self, name: &str) -> Option<&[u8]> {
        self.files.get(&name.to_ascii_uppercase()).map(|file| file.bytes.as_slice())
    }

    /// Every file's name and contents, in order of name.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.values().map(|file| (file.name.as_str(), file.bytes.as_slice()))
    }

    pub(crate) fn free(&self) -> usize {
        self.capacity.saturating_sub(self.files().map(|(_, bytes)| bytes.len()).sum())
    }

    /// Writes into a file, making or lengthening it as needed.
    pub(crate) fn write(&mut self, name: &str, at: usize, bytes: &[u8]) -> io::Result<()> {
        let empty = || File { name: name.to_owned(), bytes: Vec::new() };
        let file = self.files.entry(name.to_ascii_uppercase()).or_insert_with(empty);
        file.bytes.resize(file.bytes.len().max(at + bytes.len()), 0);
        file.bytes[at..at + bytes.len()].copy_from_slice(bytes);
        if let Some(folder) = &self.folder {
            let path = folder.join(&file.name);
            let mut copy =
                OpenOptions::new().write(true).create(true).truncate(false).open(path)?;
            copy.seek(SeekFrom::Start(at as u64))?;
            copy.write_all(bytes)?;
        }
        Ok(())
    }

    pub(crate) fn delete(&mut self, name: &str) -> io::Result<()> {
        match (self.files.remove(&name.to_ascii_uppercase()), &self.folder) {
            (Some(file), Some(folder)) => fs::remove_file(folder.join(file.name)),
            _ => Ok(()),
        }
    }
}

/// Whether `name` is an ASCII 8.3 name. No such name can lead out of a folder.
pub(crate) fn is_short_name(name: &str) -> bool {
    let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "!#$%&'()-@^_`{}~".contains(c);
    (1..=8).contains(&stem.len())
        && extension.len() <= 3
        && stem.chars().chain(extension.chars()).all(is_allowed)
}

//! `--lang-dir`: a translator's files, shown to the engine as if they were packs in its storage.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use caldoria_core::text::{Language, MAX_PACKS, PACK_EXTENSION};
use caldoria_core::{Storage, StorageError};
use caldoria_lang::PackFile;

use crate::languages;

pub struct LangDir {
    pub folder: PathBuf,
    packs: Vec<PackFile>,
}

impl LangDir {
    pub fn compile(folder: &Path) -> Result<Self> {
        let packs = languages::compile(folder, &|_| true)?;
        let (count, path) = (packs.len(), folder.display());
        ensure!(count <= MAX_PACKS, "{path}: {count} languages, and the limit is {MAX_PACKS}");
        Ok(Self { folder: folder.to_owned(), packs })
    }

    /// Its language, if it has only one.
    pub fn sole_language(&self) -> Option<Language> {
        let [pack] = &self.packs[..] else { return None };
        Language::named(&pack.code)
    }
}

/// It sorts before a real pack's name, and so takes that pack's place.
fn file_name(pack: &PackFile) -> String {
    format!(" {}.{PACK_EXTENSION}", pack.code)
}

/// Storage with a [`LangDir`]'s packs added, which never reach the disk.
pub struct WithPacks<'a> {
    storage: &'a mut dyn Storage,
    packs: &'a [PackFile],
    open: Option<&'a [u8]>,
}

impl<'a> WithPacks<'a> {
    pub fn new(storage: &'a mut dyn Storage, lang_dir: Option<&'a LangDir>) -> Self {
        Self { storage, packs: lang_dir.map_or(&[], |it| &it.packs), open: None }
    }
}

impl Storage for WithPacks<'_> {
    fn open(&mut self, name: &str) -> Result<u32, StorageError> {
        self.open = self.packs.iter().find(|it| file_name(it) == name).map(|it| &it.bytes[..]);
        self.open.map_or_else(|| self.storage.open(name), |bytes| Ok(bytes.len() as u32))
    }

    fn read(&mut self, offset: u32, buffer: &mut [u8]) -> Result<(), StorageError> {
        let Some(bytes) = self.open else { return self.storage.read(offset, buffer) };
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
        if extension == PACK_EXTENSION {
            self.packs.iter().for_each(|pack| found(&file_name(pack)));
        }
        self.storage.list(extension, found)
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        self.storage.remove(name)
    }

    fn rename(&mut self, name: &str, new_name: &str) -> Result<(), StorageError> {
        self.storage.rename(name, new_name)
    }
}

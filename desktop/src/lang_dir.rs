//! `--lang-dir`: a translator's files, shown to the engine as if they were packs in its storage.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use caldoria_core::text::{Language, MAX_PACKS, PACK_EXTENSION};
use caldoria_core::{Storage, StorageError};
use caldoria_lang::{PackFile, Severity};

use crate::languages;
use crate::overlay::{Opened, Overlay};

pub struct LangDir {
    pub folder: PathBuf,
    packs: Vec<PackFile>,
}

impl LangDir {
    pub fn compile(folder: &Path) -> Result<Self> {
        let packs = languages::compile(folder, &|_| true, Severity::Fatal)?;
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

/// The packs never reach the disk.
impl Overlay for LangDir {
    fn open(&self, storage: &mut dyn Storage, name: &str) -> Result<Opened<'_>, StorageError> {
        match self.packs.iter().find(|pack| file_name(pack) == name) {
            Some(pack) => Ok(Opened::Made((&pack.bytes).into())),
            None => storage.open(name).map(Opened::Stored),
        }
    }

    fn list(
        &self,
        _: &mut dyn Storage,
        extension: &str,
        found: &mut dyn FnMut(&str),
    ) -> Result<(), StorageError> {
        if extension == PACK_EXTENSION {
            self.packs.iter().for_each(|pack| found(&file_name(pack)));
        }
        Ok(())
    }
}

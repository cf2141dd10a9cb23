//! One side of a sync: a folder, the saves in it, and copying into it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use caldoria_core::rules::Maps;
use caldoria_core::save::{self, Head, Slot};
use caldoria_core::{Language, Storage};
use rustix::fs::{Advice, fadvise};

use crate::engine::explain;
use crate::output;
use crate::storage::{self, Disk, THE_FILE};

/// A file that has passed every check that loading makes.
#[derive(Clone)]
pub struct Save {
    pub name: String,
    pub version: u16,
    pub head: Head,
    bytes: Vec<u8>,
}

impl Save {
    fn read(folder: &Path, name: &str, maps: &mut Maps, language: Language) -> Result<Self> {
        let path = folder.join(name);
        let mut file = Disk::file(&path);
        let (version, head) = save::verify(&mut file, THE_FILE, maps.scratch.bytes())
            .and_then(|()| save::peek(&mut file, THE_FILE))
            .map_err(|error| explain(error, &file, language))?;
        let bytes = fs::read(&path).with_context(|| path.display().to_string())?;
        Ok(Self { name: name.to_owned(), version, head, bytes })
    }

    pub fn slot(&self) -> Option<Slot> {
        Slot::of_file(&self.name)
    }

    pub fn is_of_same_game(&self, other: &Self) -> bool {
        self.head.lineage.game_id == other.head.lineage.game_id
    }

    /// Whether this is `other`, or was played on from it.
    pub fn follows(&self, other: &Self) -> bool {
        self.is_of_same_game(other)
            && self.head.lineage.stamps.contains(&other.head.lineage.stamp())
    }

    /// Whether it also has the higher counter, by which the game chooses within a slot.
    pub fn supersedes(&self, other: &Self) -> bool {
        self.follows(other) && self.head.lineage.counter > other.head.lineage.counter
    }
}

pub struct Folder {
    pub path: PathBuf,
    pub saves: Vec<Save>,
}

impl Folder {
    /// Warns of each save that does not load. Such a file is neither copied nor replaced.
    pub fn read(path: &Path, language: Language) -> Result<Self> {
        let (mut disk, mut names) = (Disk::folder(path), Vec::new());
        disk.list("SAV", &mut |name| names.push(name.to_owned()))
            .map_err(|error| explain(error.into(), &disk, language))?;
        let (mut maps, mut saves) = (Box::new(Maps::new()), Vec::new());
        for name in names.iter().filter(|name| !name.starts_with('.')) {
            match Save::read(path, name, &mut maps, language) {
                Ok(save) => saves.push(save),
                Err(error) => output::warn(format_args!("left alone: {error:#}")),
            }
        }
        Ok(Self { path: path.to_owned(), saves })
    }

    pub fn save(&self, name: &str) -> Option<&Save> {
        self.saves.iter().find(|save| save.name == name)
    }

    /// Whether anything has this name, in any case, as the calculator sees names.
    pub fn has(&self, name: &str) -> bool {
        let mut entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        entries.any(|entry| entry.file_name().eq_ignore_ascii_case(name))
    }

    /// The saves that the game lists: all but the earlier generation of each slot.
    pub fn listed(&self) -> Vec<Save> {
        let is_backup = |save: &Save| {
            self.saves.iter().any(|other| {
                save.slot().is_some_and(|slot| other.slot() == Some(slot))
                    && other.is_of_same_game(save)
                    && other.head.lineage.counter > save.head.lineage.counter
            })
        };
        self.saves.iter().filter(|save| !is_backup(save)).cloned().collect()
    }

    /// Writes `save` under this name, makes sure that it is on the medium, and reads it back.
    pub fn put(&mut self, name: &str, save: &Save) -> Result<()> {
        let path = self.path.join(name);
        let copy = || -> Result<()> {
            storage::make_folder(&self.path)?;
            storage::replace(&path, &save.bytes)?;
            // So that reading back asks the drive, and not the kernel's cache.
            fadvise(File::open(&path)?, 0, None, Advice::DontNeed)?;
            ensure!(fs::read(&path)? == save.bytes, "it reads back differently");
            Ok(())
        };
        copy().with_context(|| format!("cannot write {}", path.display()))?;
        self.saves.retain(|other| other.name != name);
        self.saves.push(Save { name: name.to_owned(), ..save.clone() });
        Ok(())
    }
}

//! One side of a sync: a storage, the saves in it, and copying into it.

use caldoria_core::rules::Maps;
use caldoria_core::save::{self, Ancestry, Head, SlotFile};
use caldoria_core::{SaveError, Storage, StorageError};

use crate::{Note, Side, Trouble};

/// A file that has passed every check that loading makes.
#[derive(Clone)]
pub struct Save {
    pub name: String,
    pub version: u16,
    pub head: Head,
    pub ancestry: Ancestry,
    bytes: Vec<u8>,
}

impl Save {
    fn read(storage: &mut dyn Storage, name: &str, maps: &mut Maps) -> Result<Self, SaveError> {
        let save::Loaded { head, annex, .. } = save::load(storage, name, maps)?;
        let (version, bytes) = (save::version_of(storage, name)?, contents(storage, name)?);
        Ok(Self { name: name.to_owned(), version, head, ancestry: annex.ancestry, bytes })
    }

    pub fn file(&self) -> Option<SlotFile> {
        SlotFile::named(&self.name)
    }

    pub fn game_id(&self) -> u32 {
        self.head.lineage.game_id
    }

    pub fn stamp(&self) -> u32 {
        self.head.lineage.stamp()
    }

    pub fn counter(&self) -> u32 {
        self.head.lineage.counter
    }

    /// Whether this is `other`, or was played on from it.
    pub fn follows(&self, other: &Self) -> bool {
        self.game_id() == other.game_id() && self.ancestry.contains(other.stamp())
    }

    /// Whether it also has the higher counter, by which the game tells the later of two.
    pub fn supersedes(&self, other: &Self) -> bool {
        self.follows(other) && self.counter() > other.counter()
    }
}

fn contents(storage: &mut dyn Storage, name: &str) -> Result<Vec<u8>, StorageError> {
    let mut bytes = vec![0; storage.open(name)? as usize];
    let read = storage.read(0, &mut bytes);
    storage.close().and(read).map(|()| bytes)
}

pub struct Folder<'a> {
    pub side: Side,
    pub storage: &'a mut dyn Storage,
    pub saves: Vec<Save>,
    /// Of the files that do not load too.
    names: Vec<String>,
}

impl<'a> Folder<'a> {
    /// Tells of each save that does not load. Such a file is neither copied nor replaced.
    pub fn read(
        side: Side,
        storage: &'a mut dyn Storage,
        tell: &mut dyn FnMut(Note),
    ) -> Result<Self, Trouble> {
        let mut names = Vec::new();
        let listed = storage.list("SAV", &mut |name| names.push(name.to_owned()));
        listed.map_err(|error| Trouble { side, name: String::new(), error: error.into() })?;
        names.sort();
        let (mut maps, mut saves) = (Box::new(Maps::new()), Vec::new());
        for name in names.iter().filter(|name| !name.starts_with("._")) {
            match Save::read(storage, name, &mut maps) {
                Ok(save) => saves.push(save),
                Err(error) => tell(Note::LeftAlone(Trouble { side, name: name.clone(), error })),
            }
        }
        Ok(Self { side, storage, saves, names })
    }

    pub fn save(&self, name: &str) -> Option<&Save> {
        self.saves.iter().find(|save| save.name == name)
    }

    /// Whether anything has this name, in any case, as the calculator sees names.
    pub fn has(&self, name: &str) -> bool {
        self.names.iter().any(|other| other.eq_ignore_ascii_case(name))
    }

    /// A hero who had one life, and lost it on this side, could not be loaded here.
    pub fn has_buried(&mut self, game_id: u32) -> bool {
        save::has_fallen(self.storage, game_id)
    }

    pub fn free_autosave(&mut self, game_id: u32) -> Result<String, Trouble> {
        let file = SlotFile::free_autosave(self.storage, game_id, &|_| false);
        Ok(file.map_err(|error| self.trouble("", error))?.name().to_string())
    }

    /// Writes `save` under this name, and reads it back.
    pub fn put(&mut self, name: &str, save: &Save) -> Result<(), Trouble> {
        let storage = &mut *self.storage;
        let mut copy = || {
            storage.create(name, save.bytes.len() as u32)?;
            let written = storage.write(&save.bytes);
            written.and(storage.close())?;
            if contents(storage, name)? == save.bytes { Ok(()) } else { Err(StorageError::Failed) }
        };
        copy().map_err(|error| self.trouble(name, error))?;
        self.forget(name);
        self.saves.push(Save { name: name.to_owned(), ..save.clone() });
        self.names.push(name.to_owned());
        Ok(())
    }

    /// Takes away a save that a later one stands for, as the game does.
    pub fn retire(&mut self, old: &Save) -> Result<(), Trouble> {
        let retired = save::retire(self.storage, &old.name, old.version, old.stamp());
        retired.map_err(|error| self.trouble(&old.name, error))?;
        self.forget(&old.name);
        Ok(())
    }

    fn forget(&mut self, name: &str) {
        self.saves.retain(|save| save.name != name);
        self.names.retain(|other| other != name);
    }

    fn trouble(&self, name: &str, error: StorageError) -> Trouble {
        Trouble { side: self.side, name: name.to_owned(), error: error.into() }
    }
}

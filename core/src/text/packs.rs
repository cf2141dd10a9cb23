//! The language packs in storage: finding them, checking them and listing them.

use core::cell::{Cell, RefCell};

use heapless::{String, Vec};

use super::cache::Cache;
use super::language::BUILT_IN_COUNT;
use super::{Hero, Language, OutsidePack, PackError, Text, reader};
use crate::content::key;
use crate::platform::{Assets, Storage};
use crate::save::FileName;

/// A pack is any file in storage with this extension.
pub const PACK_EXTENSION: &str = "LNG";
pub const MAX_PACKS: usize = 8;

/// A file that has passed its checks.
pub(super) struct StoredPack {
    pub file: FileName,
    pub size: u32,
    pub checked: OutsidePack,
    language: Language,
    /// What the language calls itself.
    name: String<48>,
}

/// What the player must be told about languages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackTrouble {
    Refused(FileName, PackError),
    Unreadable(FileName),
    TooMany,
    /// This language was asked for, and has no pack.
    Missing(Language),
    /// The desktop could not compile a translator's files again.
    NotReloaded,
}

pub struct Packs {
    /// In the order of their files' names, which is the same on every machine.
    stored: Vec<StoredPack, MAX_PACKS>,
    cache: RefCell<Cache>,
    /// The first trouble that the player has not yet been told of.
    pub trouble: Option<PackTrouble>,
}

impl Packs {
    pub const fn new() -> Self {
        Self { stored: Vec::new(), cache: RefCell::new(Cache::new()), trouble: None }
    }

    /// Reads every pack through. Of two for one language, the first by name counts.
    #[inline(never)]
    pub fn scan(&mut self, storage: &mut dyn Storage, assets: &dyn Assets) {
        self.stored.clear();
        self.cache.get_mut().forget();
        let mut files = Vec::<FileName, MAX_PACKS>::new();
        let mut overflows = false;
        // Storage that cannot be listed is reported by the title screen.
        let _ = storage.list(PACK_EXTENSION, &mut |name| {
            // macOS leaves a hidden companion beside each file that it copies.
            let (Ok(name), false) = (FileName::try_from(name), name.starts_with('.')) else {
                return;
            };
            overflows |= files.is_full();
            let place = files.partition_point(|other| *other < name);
            if place < MAX_PACKS {
                files.truncate(MAX_PACKS - 1);
                files.insert(place, name).ok();
            }
        });
        for file in &files {
            match examine(storage, assets, file) {
                Ok(pack) if self.find(pack.language).is_some() => {}
                Ok(pack) => _ = self.stored.push(pack),
                Err(trouble) => self.report(trouble),
            }
        }
        if overflows {
            self.report(PackTrouble::TooMany);
        }
    }

    pub fn report(&mut self, trouble: PackTrouble) {
        self.trouble.get_or_insert(trouble);
    }

    /// The built-in languages, then the others.
    pub fn languages(&self) -> Vec<Language, { BUILT_IN_COUNT + MAX_PACKS }> {
        let stored = self.stored.iter().map(|pack| pack.language);
        let added = stored.filter(|&language| Language::built_in().all(|it| it != language));
        Language::built_in().chain(added).collect()
    }

    /// The nearest language that there is. If there is none, the player will be told.
    #[inline(never)]
    pub fn resolve(&mut self, wanted: Language) -> Option<Language> {
        let found = wanted.nearest(&self.languages());
        if found.is_none() {
            self.report(PackTrouble::Missing(wanted));
        }
        found
    }

    /// What a language calls itself.
    pub fn name_of(&self, language: Language, assets: &dyn Assets) -> String<48> {
        match self.find(language) {
            Some(pack) => pack.name.clone(),
            None => Text::new(assets, language).format(key::LANGUAGE_NAME),
        }
    }

    /// Lends a language's text: from its pack if it has one, and else as it is built in. Work that
    /// `can_repeat` may be done twice, and only the last time counts.
    pub fn lend(
        &self,
        language: Language,
        hero: Hero,
        storage: &mut dyn Storage,
        assets: &dyn Assets,
        can_repeat: bool,
        work: &mut dyn FnMut(Text),
    ) {
        let text = Text::new(assets, language).about(&hero);
        match self.find(language) {
            Some(pack) => reader::lend(text, pack, &self.cache, storage, can_repeat, work),
            None => work(text),
        }
    }

    /// Whether the pack in use has changed or gone since the last [`Self::scan`].
    pub fn are_stale(&self) -> bool {
        self.cache.borrow().has_failed
    }

    fn find(&self, language: Language) -> Option<&StoredPack> {
        self.stored.iter().find(|pack| pack.language == language)
    }
}

impl Default for Packs {
    fn default() -> Self {
        Self::new()
    }
}

fn examine(
    storage: &mut dyn Storage,
    assets: &dyn Assets,
    name: &FileName,
) -> Result<StoredPack, PackTrouble> {
    let unreadable = || PackTrouble::Unreadable(name.clone());
    let size = storage.open(name).map_err(|_| unreadable())?;
    let file = OpenFile { storage: RefCell::new(storage), size, has_failed: Cell::new(false) };
    let pack = OutsidePack::validate(&file, size).map(|checked| StoredPack {
        file: name.clone(),
        size,
        checked,
        language: checked.language(),
        name: checked.lend(assets, &file, |text| text.format(key::LANGUAGE_NAME)),
    });
    // What was read is good even if the file will not close.
    file.storage.into_inner().close().ok();
    if file.has_failed.get() {
        return Err(unreadable());
    }
    pack.map_err(|error| PackTrouble::Refused(name.clone(), error))
}

/// The open file, read with no cache.
struct OpenFile<'a> {
    storage: RefCell<&'a mut dyn Storage>,
    size: u32,
    has_failed: Cell<bool>,
}

impl Assets for OpenFile<'_> {
    fn read(&self, offset: u32, buffer: &mut [u8]) {
        if !super::pages::read_padded(*self.storage.borrow_mut(), self.size, offset, buffer) {
            self.has_failed.set(true);
        }
    }
}

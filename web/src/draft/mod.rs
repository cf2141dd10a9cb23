//! A translator's work on one language: files, and edits that are laid over them.
//!
//! In the folder, `fr/menus.ftl` is a file that was imported and `fr/menu-quit` is an edit. All else
//! is the game's own, so work that was done in one release carries over to the next.

mod import;
mod rows;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use caldoria_core::text::PACK_EXTENSION;
use caldoria_lang::entries::{self, Entry};
use caldoria_lang::{GLYPHS, PackFile, Problem, Texts};
use caldoria_sources::{FILES, game};
pub use import::Import;
pub use rows::{Filter, Row, Show};

use crate::folder::Folder;

const ENGLISH: &str = "en";
const PACKED_BY: &str = "/packed-by";

#[derive(Clone)]
pub struct Draft {
    pub code: String,
    built_in: Rc<Texts>,
    imported: Texts,
    edits: BTreeMap<String, String>,
    english: Rc<BTreeMap<String, Vec<Entry>>>,
}

/// What the compiler makes of a draft.
#[derive(Default)]
pub struct Checked {
    pub pack: Option<PackFile>,
    /// Each with the name of the entry that it is in.
    pub problems: Vec<(Option<String>, Problem)>,
}

/// The codes of the game's languages, and of those that have been worked on.
pub fn languages(folder: &Folder) -> BTreeSet<&str> {
    let worked_on = folder.files.keys().filter_map(|name| Some(name.split_once('/')?.0));
    worked_on.filter(|code| !code.is_empty()).chain(FILES.iter().map(|it| it.language)).collect()
}

/// The name under which the game gets a draft. It sorts before a real pack's, and takes its place.
pub fn pack_name(code: &str) -> String {
    format!(" {code}.{PACK_EXTENSION}")
}

/// Makes the drafts' packs again if another release made them: they hold that one's text too.
pub fn renew_packs(folder: &mut Folder) {
    const RELEASE: &str = env!("CARGO_PKG_VERSION");
    let mut codes: Vec<String> = languages(folder).into_iter().map(str::to_owned).collect();
    codes.retain(|code| folder.files.contains_key(&pack_name(code)));
    if folder.text(PACKED_BY) != Some(RELEASE) && !codes.is_empty() {
        codes.iter().for_each(|code| _ = Draft::read(folder, code).publish(folder));
        folder.put(PACKED_BY, RELEASE.as_bytes());
    }
}

fn built_in(code: &str) -> Texts {
    let files = FILES.iter().filter(|it| it.language == code);
    let files = files.filter(|it| it.name.ends_with(".ftl") || it.name == GLYPHS);
    files.map(|it| (it.name.to_owned(), String::from_utf8_lossy(it.bytes).into_owned())).collect()
}

fn entries_of(texts: &Texts) -> BTreeMap<String, Vec<Entry>> {
    let fluent = texts.iter().filter(|(name, _)| *name != GLYPHS);
    fluent.map(|(name, text)| (name.clone(), entries::read(text))).collect()
}

impl Draft {
    pub fn read(folder: &Folder, code: &str) -> Self {
        let own = folder.files.keys().filter_map(|path| {
            let name = path.strip_prefix(code)?.strip_prefix('/')?;
            Some((name.to_owned(), folder.text(path)?.to_owned()))
        });
        // No message has a dot in its name.
        let (imported, edits) = own.partition(|(name, _)| name.contains('.'));
        let english = entries_of(&built_in(ENGLISH)).into();
        Self { code: code.to_owned(), built_in: built_in(code).into(), imported, edits, english }
    }

    /// Stores how it differs from `old`, and so leaves alone what another tab has done since.
    pub fn store(&self, old: &Self, folder: &mut Folder) {
        let [old, new] =
            [old, self].map(|it| it.imported.iter().chain(&it.edits).collect::<BTreeMap<_, _>>());
        let path = |name: &str| format!("{}/{name}", self.code);
        for (name, text) in new.iter().filter(|(name, text)| old.get(*name) != Some(text)) {
            folder.put(&path(name), text.as_bytes());
        }
        for name in old.keys().filter(|name| !new.contains_key(*name)) {
            folder.delete(&path(name));
        }
    }

    pub fn has_work(&self) -> bool {
        !self.imported.is_empty() || !self.edits.is_empty()
    }

    pub fn has_same_work(&self, other: &Self) -> bool {
        (&self.imported, &self.edits) == (&other.imported, &other.edits)
    }

    pub fn discard(&mut self) {
        self.imported.clear();
        self.edits.clear();
    }

    /// The files before any edit.
    fn base(&self) -> Texts {
        (*self.built_in).clone().into_iter().chain(self.imported.clone()).collect()
    }

    pub fn edit(&mut self, name: &str, text: &str) {
        let files = self.base().into_values().filter(|file| file.contains(name));
        let original = files.flat_map(|file| entries::read(&file)).find(|it| it.name == name);
        if original.map(|it| it.text).unwrap_or_default() == text {
            self.undo(name);
        } else {
            self.edits.insert(name.to_owned(), text.to_owned());
        }
    }

    pub fn undo(&mut self, name: &str) {
        self.edits.remove(name);
    }

    /// The files with the edits made. Each goes where its entry is, or else where English has it.
    pub fn texts(&self) -> Texts {
        let mut texts = self.base();
        let own = entries_of(&texts);
        let mut homes = BTreeMap::new();
        for (file, entries) in self.english.iter().chain(&own) {
            homes.extend(entries.iter().map(|entry| (&entry.name, file.as_str())));
        }
        let mut by_file = BTreeMap::<&str, BTreeMap<&str, &str>>::new();
        for (name, text) in &self.edits {
            let file = homes.get(name).copied().unwrap_or("language.ftl");
            by_file.entry(file).or_default().insert(name, text);
        }
        for (file, edits) in by_file {
            let english = self.english.get(file).map(Vec::as_slice).unwrap_or_default();
            let text = texts.entry(file.to_owned()).or_default();
            *text = entries::edit(text, &edits, english);
        }
        texts.retain(|_, text| !text.is_empty());
        texts
    }

    /// Compiles it, and gives the game its pack. After an error, the old one stays.
    pub fn publish(&self, folder: &mut Folder) -> Checked {
        let (checked, name) = (self.check(folder), pack_name(&self.code));
        match &checked.pack {
            _ if !self.has_work() => _ = folder.delete(&name),
            Some(pack) => folder.put(&name, &pack.bytes),
            None => {}
        }
        checked
    }

    /// `folder` has the work on any language that this one falls back on.
    fn check(&self, folder: &Folder) -> Checked {
        let texts = self.texts();
        let texts_of = |code: &str| match code == self.code {
            true => texts.clone(),
            false => Self::read(folder, code).texts(),
        };
        // As a file is read: an accent that was typed apart joins its letter.
        let tidied = |code: &str| {
            let decode = |text: String| caldoria_textfile::decode(text.as_bytes()).unwrap_or(text);
            texts_of(code).into_iter().map(|(name, text)| (name, decode(text))).collect()
        };
        let (pack, problems) = game().pack_texts(&self.code, &tidied);
        let own = entries_of(&texts);
        let entry_of = |Problem { place, .. }: &Problem| {
            let file = place.path.strip_prefix(&self.code).ok()?.to_str()?;
            let line = place.line?.checked_sub(1)?;
            Some(own.get(file)?.iter().find(|it| it.lines.contains(&line))?.name.clone())
        };
        Checked { pack, problems: problems.0.into_iter().map(|it| (entry_of(&it), it)).collect() }
    }
}

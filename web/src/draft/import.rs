//! Takes a translator's files into a draft.

use std::collections::BTreeMap;

use caldoria_core::content::key;
use caldoria_lang::entries;
use caldoria_lang::{GLYPHS, MAX_FILE_BYTES, language_code, refusals};

use super::{Draft, entries_of};
use crate::archive::{self, Picked};
use crate::folder::extension_of;
use crate::news::{News, Report};

/// An import that has yet to be agreed to.
pub struct Import {
    pub draft: Draft,
    pub reports: Vec<Report>,
    /// How many of the translator's own texts it would replace.
    pub replaced: usize,
}

impl Draft {
    pub fn import(&self, files: Vec<Picked>) -> Import {
        let (mut draft, mut reports) = (self.clone(), Vec::new());
        for file in archive::unpack_all(files, &mut reports) {
            let news = draft.take(&file).err().unwrap_or(News::IMPORTED);
            reports.push(news.about(&file.path));
        }
        let (own, after) = (self.own_texts(), draft.own_texts());
        let mut replaced = own.iter().filter(|(name, text)| after.get(*name) != Some(text)).count();
        let glyphs = self.imported.get(GLYPHS);
        replaced += usize::from(glyphs.is_some() && glyphs != draft.imported.get(GLYPHS));
        Import { draft, reports, replaced }
    }

    /// The entries that differ from the game's, by name.
    fn own_texts(&self) -> BTreeMap<String, String> {
        let [game, mut own] = [&*self.built_in, &self.texts()].map(|texts| {
            let all = entries_of(texts).into_values().flatten();
            all.map(|it| (it.name, it.text)).collect::<BTreeMap<_, _>>()
        });
        own.retain(|name, text| game.get(name) != Some(text));
        own
    }

    fn take(&mut self, file: &Picked) -> Result<(), News> {
        let name = file.name().to_lowercase();
        if extension_of(&name) != "FTL" && name != GLYPHS {
            return Err(News::Bad(key::PAGE_NOT_FLUENT));
        }
        // Longer names, such as `text`, would pass for codes too.
        let is_code =
            |folder: &&str| folder.split(['-', '_']).next().is_some_and(|it| it.len() < 4);
        let folder = file.folder().filter(is_code).and_then(language_code);
        if let Some(other) = folder.filter(|code| *code != self.code) {
            return Err(News::OtherLanguage(other));
        }
        if file.bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(News::TooLarge(MAX_FILE_BYTES / 1024));
        }
        let text = caldoria_textfile::decode_legacy(&file.bytes)
            .map_err(|error| News::Refused(error.to_string()))?;
        if let Some(problem) = refusals(&name, &text).0.first() {
            return Err(News::Refused(problem.to_string()));
        }
        if name == GLYPHS {
            self.imported.insert(name, text);
            return Ok(());
        }
        self.take_entries(name, text)
    }

    /// The file is kept as it is, unless it is only a part of one of the game's, or its entries are
    /// in other files. They are then edits.
    fn take_entries(&mut self, name: String, text: String) -> Result<(), News> {
        let entries = entries::read(&text);
        if entries.is_empty() {
            return Err(News::Bad(key::PAGE_NO_MESSAGES));
        }
        let has = |other: &entries::Entry| entries.iter().any(|it| it.name == other.name);
        let read = |text: Option<&String>| entries::read(text.map_or("", String::as_str));
        let mut others = entries_of(&self.base());
        others.remove(&name);
        if others.values().flatten().any(has) || !read(self.built_in.get(&name)).iter().all(has) {
            entries.iter().for_each(|entry| self.edit(&entry.name, &entry.text));
            return Ok(());
        }
        for left_out in read(self.imported.get(&name)).into_iter().filter(|it| !has(it)) {
            self.edits.entry(left_out.name).or_insert(left_out.text);
        }
        entries.iter().for_each(|entry| self.undo(&entry.name));
        if self.built_in.get(&name) == Some(&text) {
            self.imported.remove(&name);
        } else {
            self.imported.insert(name, text);
        }
        Ok(())
    }
}

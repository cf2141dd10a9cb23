//! A draft's messages beside their English, and searching among them.

use std::collections::BTreeMap;

use caldoria_lang::entries::Entry;

use super::{Checked, Draft, entries_of};

/// The files that a player reads first, as in `docs/translating.md`. The rest follow by name.
const FIRST_FILES: &str = "language menus keys hero hints log combat quests travel places people";
/// So much of a text is on one line of any screen.
const OPENING: usize = 16;

pub struct Row {
    pub name: String,
    pub file: String,
    /// None for an entry that only this language has, such as a term.
    pub english: Option<Entry>,
    pub text: String,
    pub is_edited: bool,
}

#[derive(Clone, Copy)]
pub enum Show<'a> {
    All,
    Untranslated,
    Edited,
    Problems(&'a Checked),
    /// Those that seem to be on this screen.
    On(&'a str),
}

pub struct Filter<'a> {
    pub words: &'a str,
    /// Empty for all.
    pub file: &'a str,
    pub show: Show<'a>,
}

impl Draft {
    pub fn rows(&self) -> Vec<Row> {
        let mut own = BTreeMap::new();
        for (file, entries) in entries_of(&self.base()) {
            own.extend(entries.into_iter().map(|it| (it.name, (file.clone(), it.text))));
        }
        for (name, text) in &self.edits {
            own.entry(name.clone()).or_default().1.clone_from(text);
        }
        let row = |name: String, file: String, english, text| Row {
            is_edited: self.edits.contains_key(&name),
            name,
            file,
            english,
            text,
        };
        let mut rows = Vec::new();
        for (file, entries) in &*self.english {
            for entry in entries {
                let (_, text) = own.remove(&entry.name).unwrap_or_default();
                rows.push(row(entry.name.clone(), file.clone(), Some(entry.clone()), text));
            }
        }
        rows.extend(own.into_iter().map(|(name, (file, text))| row(name, file, None, text)));
        rows.sort_by_cached_key(|row| {
            let place =
                FIRST_FILES.split(' ').position(|it| row.file.strip_suffix(".ftl") == Some(it));
            (place.unwrap_or(usize::MAX), row.file.clone())
        });
        rows
    }
}

impl Row {
    pub fn is_translated(&self) -> bool {
        !self.text.trim().is_empty()
    }

    fn english_text(&self) -> &str {
        self.english.as_ref().map_or("", |it| &it.text)
    }

    /// Goes by the longest run of words between placeables.
    fn is_on(&self, screen: &str) -> bool {
        let text = if self.is_translated() { &self.text } else { self.english_text() };
        let runs = text.split(['\n', '}', ']']).filter_map(|it| it.split('{').next());
        let longest = runs.map(str::trim).max_by_key(|it| it.len()).unwrap_or_default();
        let opening: String = longest.chars().take(OPENING).collect();
        let is_apart = |(at, _): (usize, &str)| !screen[..at].ends_with(char::is_alphabetic);
        opening.chars().count() > 2 && screen.match_indices(&opening).any(is_apart)
    }
}

impl Filter<'_> {
    pub fn admits(&self, row: &Row) -> bool {
        let is_shown = match self.show {
            Show::All => true,
            Show::Untranslated => !row.is_translated(),
            Show::Edited => row.is_edited,
            Show::Problems(checked) => {
                checked.problems.iter().any(|(name, _)| name.as_ref() == Some(&row.name))
            }
            Show::On(screen) => row.is_on(screen),
        };
        let plain = |text: &str| text.to_lowercase().replace('\u{A0}', " ").replace('’', "'");
        let has_words = || {
            let text = plain(&[&row.name, row.english_text(), &row.text].join("\n"));
            plain(self.words).split_whitespace().all(|word| text.contains(word))
        };
        is_shown && (self.file.is_empty() || self.file == row.file) && has_words()
    }
}

//! Finds the translations whose English has changed.
//!
//! A language's record has a line for each message: its name, then a hash of the English and one of
//! the translation, as they last stood together. It is stale if the first has changed since, and
//! the second has not.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::PathBuf;

use caldoria_langpack::layout::CHECKSUM;

use crate::problem::{Log, Place, Severity};
use crate::{Compiled, Language, source};

const RECORD: &str = "translated-from.txt";
const HEADING: &str =
    "# What each message was translated from. `caldoria lang accept` writes this file.\n";
const MAX_RECORD_BYTES: u64 = 2 << 20;

/// Which stale translations are declared right as they are.
#[derive(Clone, Copy)]
pub enum Accepting<'a> {
    All,
    Only(&'a [String]),
}

/// One translated message, beside what is known of its past.
struct Entry<'a> {
    name: &'a str,
    place: &'a Place,
    now: [u32; 2],
    recorded: Option<[u32; 2]>,
    /// The hash of the English that it was last known to translate.
    source: u32,
}

impl Entry<'_> {
    fn is_stale(&self) -> bool {
        self.source != self.now[0]
    }
}

pub struct Ledger<'a> {
    path: PathBuf,
    entries: Vec<Entry<'a>>,
}

impl<'a> Ledger<'a> {
    /// A message with no record is taken to translate the English of the `game`, if there is one.
    pub fn read(
        compiled: &'a Compiled,
        language: &'a Language,
        game: Option<&Compiled>,
        log: &mut Log,
    ) -> Self {
        let path = source::find(&language.folder, RECORD, log);
        let record = path.as_ref().map(|path| parse(path.clone(), log)).unwrap_or_default();
        let mut entries = Vec::new();
        for (index, (message, written)) in
            compiled.messages.iter().zip(&language.written).enumerate()
        {
            let Some(written) = written.as_ref().filter(|it| !it.is_inherited) else { continue };
            let now = [&compiled.languages[0], language].map(|it| hash(it, index));
            let recorded = record.get(&message.name).copied();
            let in_game = game.and_then(|game| {
                let index = game.messages.binary_search_by_key(&message.id, |it| it.id).ok()?;
                Some(hash(&game.languages[0], index))
            });
            let source = match recorded {
                Some([english, own]) if own == now[1] => english,
                Some(_) => now[0],
                None => in_game.unwrap_or(now[0]),
            };
            entries.push(Entry {
                name: &message.name,
                place: &written.place,
                now,
                recorded,
                source,
            });
        }
        entries.sort_by_key(|entry| entry.name);
        Self { path: path.unwrap_or(language.folder.join(RECORD)), entries }
    }

    pub fn report(&self, log: &mut Log) {
        for Entry { name, place, .. } in self.entries.iter().filter(|it| it.is_stale()) {
            let cause = format!(
                "`{name}` is stale: its English has changed. Edit it, or name it to `lang accept`"
            );
            log.note(Severity::Stale, (*place).clone(), cause);
        }
    }

    /// How many have been written or edited since the record was.
    pub fn unrecorded(&self) -> usize {
        self.entries.iter().filter(|it| it.recorded.is_none_or(|[_, own]| own != it.now[1])).count()
    }

    /// The record's path, and its new text.
    pub fn rewritten(self, accepting: Accepting) -> (PathBuf, String) {
        let mut text = HEADING.to_owned();
        for Entry { name, now: [english, own], source, .. } in self.entries {
            let english = match accepting {
                Accepting::Only(names) if !names.iter().any(|it| it == name) => source,
                _ => english,
            };
            writeln!(text, "{name} {english:08x} {own:08x}").expect("a String takes any text");
        }
        (self.path, text)
    }
}

/// Of the message as it is compiled, so that comments and layout do not count, and terms do.
fn hash(language: &Language, index: usize) -> u32 {
    let mut digest = CHECKSUM.digest();
    if let Some(body) = &language.bodies[index].1 {
        digest.update(&body.value);
        let mut attributes: Vec<_> = body.attributes.iter().collect();
        attributes.sort();
        attributes.iter().for_each(|(_, code)| digest.update(code));
    }
    digest.finalize()
}

fn parse(path: PathBuf, log: &mut Log) -> BTreeMap<String, [u32; 2]> {
    let text = caldoria_textfile::read(&path, MAX_RECORD_BYTES).unwrap_or_else(|error| {
        log.flaw(Place::whole(&path), error.to_string());
        String::new()
    });
    let mut record = BTreeMap::new();
    for (line, number) in text.lines().zip(1..) {
        let hash = |word| u32::from_str_radix(word, 16).ok();
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => continue,
            [first, ..] if first.starts_with('#') => continue,
            [name, english, own] if hash(english).and(hash(own)).is_some() => {
                record.insert(name.to_owned(), [english, own].map(|it| hash(it).unwrap_or(0)));
            }
            _ => {
                let cause = "expected a message's name and two hashes: `lang accept` mends this";
                log.flaw(Place { path: path.clone(), line: Some(number) }, cause);
            }
        }
    }
    record
}

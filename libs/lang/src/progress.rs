//! What a check finds: the problems, and how much of each file is translated.

use std::collections::BTreeMap;

use crate::problem::{Log, Place, Problems, Severity};
use crate::staleness::Ledger;
use crate::{Compiled, ENGLISH, Language, alphabet, attributes, fit};

/// The game's own translation, which may not be left unfinished.
const FRENCH: &str = "fr";

pub struct Report {
    pub problems: Problems,
    pub languages: Vec<Progress>,
}

pub struct Progress {
    pub code: String,
    /// By the name of the English file.
    pub topics: BTreeMap<String, Topic>,
    /// The translations that `lang accept` has yet to record.
    pub unrecorded: usize,
}

#[derive(Default)]
pub struct Topic {
    pub translated: usize,
    /// Those that a region takes from its language.
    pub inherited: usize,
    /// Each with its place in English, and in that order. One that has an error is missing too.
    pub missing: Vec<(Place, String)>,
}

impl Topic {
    pub fn total(&self) -> usize {
        self.translated + self.inherited + self.missing.len()
    }
}

impl Report {
    /// `game` has the English that the program was built with. A folder that `has_english` of its
    /// own is a set of sources, as `lang/` is.
    pub(crate) fn of(
        compiled: Option<&Compiled>,
        game: Option<&Compiled>,
        has_english: bool,
        mut log: Log,
    ) -> Self {
        let mut languages = Vec::new();
        if let Some(compiled) = compiled {
            fit::check(compiled, &mut log);
            attributes::check(compiled, &mut log);
            for language in compiled.languages.iter().filter(|it| it.code != ENGLISH) {
                let ledger = Ledger::read(compiled, language, game, &mut log);
                ledger.report(&mut log);
                let topics = topics(compiled, language);
                let missing = topics.values().flat_map(|topic| &topic.missing);
                for (place, name) in missing.filter(|_| has_english && language.code == FRENCH) {
                    if language.untried.contains(name) {
                        log.flaw(place.clone(), format!("`{name}` is missing from {FRENCH}"));
                    }
                }
                languages.push(Progress {
                    code: language.code.clone(),
                    topics,
                    unrecorded: ledger.unrecorded(),
                });
            }
        }
        Self { problems: log.down_to(Severity::Stale), languages }
    }
}

fn topics(compiled: &Compiled, language: &Language) -> BTreeMap<String, Topic> {
    let mut topics = BTreeMap::<String, Topic>::new();
    let pairs = compiled.languages[0].written.iter().zip(&language.written);
    for (message, (english, written)) in compiled.messages.iter().zip(pairs) {
        let Some(english) = english else { continue };
        let file = english.place.path.file_name().unwrap_or_default().to_string_lossy();
        let topic = topics.entry(file.into_owned()).or_default();
        match written {
            Some(written) if written.is_inherited => topic.inherited += 1,
            None if message.name != alphabet::NAME_LETTERS => {
                topic.missing.push((english.place.clone(), message.name.clone()));
            }
            _ => topic.translated += 1,
        }
    }
    topics.values_mut().for_each(|topic| topic.missing.sort());
    topics
}

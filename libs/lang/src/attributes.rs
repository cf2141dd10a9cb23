//! Checks the attributes of names against the messages that read them.
//!
//! A name with no `.the` shows its plain value, and one with no `.gender` takes the default variant.
//! Both are allowed, so an attribute is only missed where the name's fellows make it a rule.

use std::collections::{BTreeMap, BTreeSet};

use caldoria_langpack::layout::view;

use crate::compile::{Attribute, Written};
use crate::expand::Reading;
use crate::problem::Log;
use crate::{Compiled, Kind, Language};

/// The key by which Fluent's writers say "any value".
const CATCH_ALL: &str = "other";

/// A reading, and the positions of the names that it may be given.
type Use<'a> = (&'a Reading, BTreeSet<u16>);

pub fn check(compiled: &Compiled, log: &mut Log) {
    let mut matches = BTreeMap::new();
    for language in &compiled.languages {
        let mut uses = BTreeMap::<u16, Vec<Use>>::new();
        for (signature, written) in compiled.messages.iter().zip(&language.written) {
            for (&(position, view), reading) in written.iter().flat_map(|it| &it.usage.readings) {
                let kind = signature.variables.get(usize::from(position)).map(|it| &it.kind);
                let Some(Kind::Name { among }) = kind.filter(|_| view != view::VALUE) else {
                    continue;
                };
                let mut names = BTreeSet::new();
                for pattern in among {
                    let found = matches
                        .entry(pattern)
                        .or_insert_with(|| Vec::from_iter(compiled.names(pattern)));
                    names.extend(found.iter().copied());
                }
                uses.entry(view).or_default().push((reading, names));
            }
        }
        for (&view, uses) in &uses {
            let one = OneAttribute { compiled, language, view };
            uses.iter().for_each(|it| one.find_missing(it, log));
            one.find_unselected(uses, log);
        }
        if language.untried.is_empty() {
            find_unread(compiled, language, &uses, log);
        }
    }
}

struct OneAttribute<'a> {
    compiled: &'a Compiled,
    language: &'a Language,
    view: u16,
}

impl OneAttribute<'_> {
    fn of<'w>(&self, written: &'w Written) -> Option<&'w Attribute> {
        written.attributes.iter().find(|it| view::attribute(&it.name) == self.view)
    }

    fn find_missing(&self, (reading, names): &Use, log: &mut Log) {
        let written = |&index: &u16| {
            Some((usize::from(index), self.language.written[usize::from(index)].as_ref()?))
        };
        let all: Vec<_> = names.iter().filter_map(written).collect();
        let present: Vec<_> = all.iter().filter_map(|it| self.of(it.1)).collect();
        let is_default =
            |it: &&Attribute| it.text.as_ref().is_some_and(|it| reading.defaults.contains(it));
        let is_rule = 4 * present.len() > 3 * all.len()
            && (reading.is_shown || present.iter().any(is_default));
        for &(index, written) in all.iter().filter(|it| self.of(it.1).is_none()) {
            let english = self.compiled.languages[0].written[index].as_ref();
            let in_english = english.and_then(|it| self.of(it)).filter(|_| reading.is_shown);
            let (model, whose) = match (in_english, present.first()) {
                (Some(model), _) => (model, "English has"),
                // Of a numbered series, a name has as many as it needs.
                (_, Some(&model))
                    if is_rule && !model.name.ends_with(|it: char| it.is_ascii_digit()) =>
                {
                    (model, "its fellows have")
                }
                _ => continue,
            };
            let name = &self.compiled.messages[index].name;
            log.flaw(
                written.place.clone(),
                format!("`{name}` has no `.{}`, which {whose}", model.name),
            );
        }
    }

    fn find_unselected(&self, uses: &[Use], log: &mut Log) {
        // By the keys that can meet a name, since two families of names may use different words.
        let mut strays = BTreeMap::<BTreeSet<&str>, BTreeMap<&str, Vec<&Attribute>>>::new();
        for (index, written) in (0..).zip(&self.language.written) {
            let Some(attribute) = written.as_ref().and_then(|it| self.of(it)) else { continue };
            let readings = uses.iter().filter(|it| it.1.is_empty() || it.1.contains(&index));
            let keys: BTreeSet<&str> =
                readings.clone().flat_map(|it| &it.0.keys).map(String::as_str).collect();
            let is_only_selected = !keys.is_empty() && !readings.clone().any(|it| it.0.is_shown);
            if let Some(text) =
                attribute.text.as_deref().filter(|it| is_only_selected && !keys.contains(it))
            {
                strays.entry(keys).or_default().entry(text).or_default().push(attribute);
            }
        }
        for (keys, mut values) in strays {
            // `*[other]` is there for something: take it to be the commonest value with no key.
            let commonest = values.iter().max_by_key(|it| it.1.len()).map(|it| *it.0);
            values.retain(|&text, _| !keys.contains(CATCH_ALL) || Some(text) != commonest);
            let keys = Vec::from_iter(keys).join(", ");
            for (text, attributes) in values {
                for Attribute { name, place, .. } in attributes {
                    log.flaw(
                        place.clone(),
                        format!("nothing selects `.{name} = {text}`: the keys are {keys}"),
                    );
                }
            }
        }
    }
}

/// Only once a language is whole can it be said that no message will read an attribute.
fn find_unread(
    compiled: &Compiled,
    language: &Language,
    uses: &BTreeMap<u16, Vec<Use>>,
    log: &mut Log,
) {
    let all = || language.written.iter().flatten();
    let references = all().flat_map(|it| &it.usage.references).filter_map(|it| it.split_once('.'));
    let in_english = compiled.languages[0].written.iter().flatten().flat_map(|it| &it.attributes);
    let known: BTreeSet<&str> =
        references.map(|it| it.1).chain(in_english.map(|it| it.name.as_str())).collect();
    for Attribute { name, place, .. } in all().flat_map(|it| &it.attributes) {
        let view = view::attribute(name);
        if view != view::LETTER && !uses.contains_key(&view) && !known.contains(name.as_str()) {
            log.flaw(place.clone(), format!("no message reads `.{name}`"));
        }
    }
}

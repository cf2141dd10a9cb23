//! Makes a language out of English, in Cyrillic and a third longer, to try the screens with.
//!
//! A message that would then overflow its room is shortened, as a translator would have to.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement, Resource, VariantKey};
use fluent_syntax::{parser, serializer};

use crate::alphabet::NAME_LETTERS;
use crate::problem::Log;
use crate::{ENGLISH, Problems, Severity, SourceFile, compile, fit, source};

/// Unicode keeps the region XA for this.
pub const PSEUDO_CODE: &str = "ru-XA";
const CYRILLIC: &str = "абцдефгхийклмнопщрстувшжыз";
/// Growth is counted in sixths of the English.
const A_THIRD: usize = 2;

pub struct Pseudo {
    /// Each with its name.
    pub files: Vec<(String, String)>,
    /// The messages that have no room to grow by a third.
    pub cramped: Vec<String>,
    pub messages: usize,
}

pub fn pseudo(game: &[SourceFile]) -> Result<Pseudo, Problems> {
    let mut log = Log::default();
    let pseudo = fitted(game, &mut log);
    log.unless(Severity::Fatal, pseudo)
}

fn fitted(game: &[SourceFile], log: &mut Log) -> Option<Pseudo> {
    let english = source::built_in(game, ENGLISH, log)?;
    let parse = |file: &source::File| parser::parse(file.text.clone()).unwrap_or_else(|it| it.0);
    let mut parsed: Vec<_> = english.iter().map(parse).collect();
    // An attribute that is a variant's key somewhere is there to select, and must stay as it is.
    let mut keys = HashSet::new();
    for file in &mut parsed {
        file.body.retain(|it| !matches!(it, Entry::Message(it) if it.id.name == NAME_LETTERS));
        patterns(file, &HashSet::new()).for_each(|(_, it)| visit(it, None, &mut keys));
    }
    let (mut growths, mut suspects) = (BTreeMap::<String, usize>::new(), None::<BTreeSet<u16>>);
    loop {
        let texts = parsed.iter().map(|file| translate(file.clone(), &growths, &keys));
        let files =
            english.iter().zip(texts).map(|(it, text)| source::prepare(it.path.clone(), &text));
        let files =
            files.collect::<Result<Vec<_>, _>>().map_err(|it| log.fatal(it.0, it.1)).ok()?;
        let compiled = compile::beside_english(&english, PSEUDO_CODE, &files, log)?;
        let is_suspect = |index| suspects.as_ref().is_none_or(|it| it.contains(&index));
        let overflows = fit::overflows(&compiled, &compiled.languages[1], &is_suspect);
        let name = |index: u16| &compiled.messages[usize::from(index)].name;
        let growth = |&index: &u16| growths.get(name(index)).copied().unwrap_or(A_THIRD);
        // A message gives way first, and then the names in it.
        let culprits = overflows.iter().flat_map(|it| match growth(&it.index) {
            0 => &it.names[..],
            _ => std::slice::from_ref(&it.index),
        });
        let shorter: Vec<_> = culprits
            .filter_map(|it| Some((name(*it).clone(), growth(it).checked_sub(1)?)))
            .collect();
        if shorter.is_empty() {
            let name_of =
                |it: &source::File| it.path.file_name().unwrap_or_default().display().to_string();
            let files = files.into_iter().map(|it| (name_of(&it), it.text)).collect();
            return Some(Pseudo {
                files,
                cramped: growths.into_keys().collect(),
                messages: compiled.messages.len(),
            });
        }
        growths.extend(shorter);
        suspects = Some(overflows.iter().map(|it| it.index).collect());
    }
}

fn translate(
    mut file: Resource<String>,
    growths: &BTreeMap<String, usize>,
    keys: &HashSet<String>,
) -> String {
    for (name, pattern) in patterns(&mut file, keys) {
        let growth = name.map_or(0, |name| growths.get(name).copied().unwrap_or(A_THIRD));
        visit(pattern, Some(growth), &mut HashSet::new());
    }
    serializer::serialize(&file)
}

/// Each value and attribute that is not one of `keys`, with its message's name unless it is a term's.
fn patterns<'a>(
    file: &'a mut Resource<String>,
    keys: &'a HashSet<String>,
) -> impl Iterator<Item = (Option<&'a String>, &'a mut Pattern<String>)> {
    let definitions = file.body.iter_mut().filter_map(|entry| match entry {
        Entry::Message(it) => Some((Some(&it.id.name), it.value.as_mut(), &mut it.attributes)),
        Entry::Term(it) => Some((None, Some(&mut it.value), &mut it.attributes)),
        _ => None,
    });
    definitions.flat_map(move |(name, value, attributes)| {
        let shown =
            attributes.iter_mut().map(|it| &mut it.value).filter(|it| match &it.elements[..] {
                [PatternElement::TextElement { value }] => !keys.contains(value),
                _ => true,
            });
        shown.chain(value).map(move |pattern| (name, pattern))
    })
}

/// Gathers a pattern's keys, and translates it if it is given a growth.
fn visit(pattern: &mut Pattern<String>, growth: Option<usize>, keys: &mut HashSet<String>) {
    let mut owed = 0;
    for element in &mut pattern.elements {
        match (element, growth) {
            (PatternElement::TextElement { value }, Some(growth)) => {
                *value = lengthen(value, growth, &mut owed)
            }
            (PatternElement::Placeable { expression: Expression::Select { variants, .. } }, _) => {
                for variant in variants {
                    if let VariantKey::Identifier { name } = &variant.key {
                        keys.insert(name.clone());
                    }
                    visit(&mut variant.value, growth, keys);
                }
            }
            _ => {}
        }
    }
}

/// Doubles a letter whenever a whole one is `owed`, which counts sixths.
fn lengthen(text: &str, growth: usize, owed: &mut usize) -> String {
    let mut longer = String::new();
    for character in text.chars() {
        *owed = if character == '\n' { 0 } else { *owed + growth };
        let mut pairs = ('a'..='z').zip(CYRILLIC.chars());
        let Some((_, mut letter)) = pairs.find(|it| it.0.eq_ignore_ascii_case(&character)) else {
            longer.push(character);
            continue;
        };
        if character.is_ascii_uppercase() {
            letter = caldoria_langpack::capital(letter, false);
        }
        let is_doubled = *owed >= 6;
        *owed -= if is_doubled { 6 } else { 0 };
        longer.extend(std::iter::repeat_n(letter, 1 + usize::from(is_doubled)));
    }
    longer
}

//! Makes a language out of English, in Cyrillic and a third longer, to try the screens with.

use std::collections::HashSet;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement, VariantKey};
use fluent_syntax::{parser, serializer};

use crate::alphabet::NAME_LETTERS;

/// Unicode keeps the region XA for this.
pub const PSEUDO_CODE: &str = "ru-XA";
const CYRILLIC: &str = "абцдефгхийклмнопщрстувшжыз";

/// Each English file as its translation. Those with a syntax error give what can be read of them.
pub fn pseudo(english: &[String]) -> Vec<String> {
    let parse = |text: &String| parser::parse(text.clone()).unwrap_or_else(|(partial, _)| partial);
    let mut files: Vec<_> = english.iter().map(parse).collect();
    // An attribute that is a variant's key somewhere is there to select, and must stay as it is.
    let mut keys = HashSet::new();
    for is_translating in [false, true] {
        for file in &mut files {
            file.body.retain(|it| !matches!(it, Entry::Message(it) if it.id.name == NAME_LETTERS));
            for entry in &mut file.body {
                let (value, attributes) = match entry {
                    Entry::Message(it) => (it.value.as_mut(), &mut it.attributes),
                    Entry::Term(it) => (Some(&mut it.value), &mut it.attributes),
                    _ => continue,
                };
                let is_key = |it: &Pattern<String>| matches!(&it.elements[..], [PatternElement::TextElement { value }] if keys.contains(value));
                let shown = attributes.iter_mut().map(|it| &mut it.value).filter(|it| !is_key(it));
                for pattern in shown.chain(value).collect::<Vec<_>>() {
                    visit(pattern, is_translating, &mut keys);
                }
            }
        }
    }
    files.iter().map(serializer::serialize).collect()
}

fn visit(pattern: &mut Pattern<String>, is_translating: bool, keys: &mut HashSet<String>) {
    let mut owed = 0;
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } if is_translating => {
                *value = lengthen(value, &mut owed)
            }
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                for variant in variants {
                    if let VariantKey::Identifier { name } = &variant.key {
                        keys.insert(name.clone());
                    }
                    visit(&mut variant.value, is_translating, keys);
                }
            }
            _ => {}
        }
    }
}

/// Doubles one letter for every three characters. `owed` counts thirds of a letter.
fn lengthen(text: &str, owed: &mut usize) -> String {
    let mut longer = String::new();
    for character in text.chars() {
        *owed = if character == '\n' { 0 } else { *owed + 1 };
        let place = character
            .is_ascii_alphabetic()
            .then(|| character.to_ascii_lowercase() as usize - 'a' as usize);
        let Some(mut letter) = place.and_then(|it| CYRILLIC.chars().nth(it)) else {
            longer.push(character);
            continue;
        };
        if character.is_ascii_uppercase() {
            letter = caldoria_langpack::capital(letter, false);
        }
        let is_doubled = *owed >= 3;
        *owed -= if is_doubled { 3 } else { 0 };
        longer.extend(std::iter::repeat_n(letter, 1 + usize::from(is_doubled)));
    }
    longer
}

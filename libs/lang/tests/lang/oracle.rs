//! Compares every message with what the `fluent` crate makes of the same files.

use std::collections::BTreeSet;
use std::path::Path;

use caldoria_lang::{Compiled, Kind, Signature};
use caldoria_langpack::{Argument, Formatter, Hero};
use fluent::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use crate::{compile, features, pack, read_all, repository, write};

const ROUNDS: usize = 120;
const NUMBERS: [i32; 15] = [0, 1, 2, 3, 5, 7, 11, 12, 21, 22, 101, 9999, -1, i32::MIN, i32::MAX];
/// Each with whether it starts with a vowel.
const TEXTS: [(&str, &str); 6] = [
    ("Zoé", "no"),
    ("{ $x }", "no"),
    ("élise", "yes"),
    ("Oma", "yes"),
    ("", "no"),
    ("l'\"A", "no"),
];

#[test]
fn the_games_messages_are_as_fluent_has_them() {
    compare(&repository("lang"));
}

#[test]
fn every_feature_is_as_fluent_has_it() {
    compare(&features());
}

fn compare(root: &Path) {
    let compiled = compile(root);
    let english = Oracle::new(&root.join("en"), "en");
    let mut compared = 0;
    for language in &compiled.languages {
        let oracle = Oracle::new(&root.join(&language.code), &language.code);
        let mut dice = Dice(1);
        for (position, message) in (0..).zip(&compiled.messages) {
            for round in 0..if message.variables.is_empty() { 4 } else { ROUNDS } {
                let hero = Hero { name: TEXTS[round / 2 % 2 * 2].0, is_female: round % 2 == 1 };
                let ours = dice.arguments(message, &compiled);
                let theirs = oracle.arguments(message, &ours, &hero, &compiled, &english);
                let expected =
                    oracle.or(&english, &message.name).format(&message.name, None, &theirs);
                let packs = ["en", &language.code].map(|code| pack(&compiled, code));
                let formatter = Formatter::by_position(packs[0], packs[1]).about(&hero);
                let found = write(formatter, position, &ours);
                assert_eq!(found, expected, "{} {} {ours:?}", language.code, message.name);
                compared += 1;
            }
        }
    }
    assert!(compared >= compiled.languages.len());
}

/// A seeded stream of choices.
struct Dice(u32);

impl Dice {
    fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        among[(self.0 >> 12) as usize % among.len()]
    }

    fn arguments(&mut self, message: &Signature, compiled: &Compiled) -> Vec<Argument<'static>> {
        let argument = |kind: &Kind| match kind {
            Kind::Number { .. } => Argument::Number(self.pick(&NUMBERS)),
            Kind::Text { .. } => Argument::Text(self.pick(&TEXTS).0),
            Kind::Gender => Argument::Text(self.pick(&["male", "female"])),
            Kind::Name { among } => {
                let mut names: Vec<u16> = among.iter().flat_map(|it| compiled.names(it)).collect();
                if names.is_empty() {
                    names.extend(compiled.names("*"));
                }
                Argument::Name(self.pick(&names))
            }
        };
        message.variables.iter().map(|variable| &variable.kind).map(argument).collect()
    }
}

struct Oracle {
    bundle: FluentBundle<FluentResource>,
    attributes: BTreeSet<String>,
}

impl Oracle {
    fn new(folder: &Path, code: &str) -> Oracle {
        let mut bundle = FluentBundle::new(vec![code.parse().unwrap()]);
        bundle.set_use_isolating(false);
        bundle.add_builtins().unwrap();
        bundle.add_function("CAPITALIZE", |values, _| capitalize(&values[0])).unwrap();
        bundle.set_formatter(Some(|value, _| pad(value)));
        let mut attributes = BTreeSet::new();
        for text in read_all(folder, "ftl") {
            let text = text.replace(['‘', '’'], "'").replace(['“', '”', '„'], "\"");
            let resource = FluentResource::try_new(text.replace('\u{202F}', "\u{A0}")).unwrap();
            for entry in resource.entries() {
                if let Entry::Message(message) = entry {
                    attributes.extend(message.attributes.iter().map(|it| it.id.name.to_owned()));
                }
            }
            bundle.add_resource(resource).unwrap();
        }
        Oracle { bundle, attributes }
    }

    fn or<'a>(&'a self, english: &'a Oracle, name: &str) -> &'a Oracle {
        if self.bundle.has_message(name) { self } else { english }
    }

    fn format(&self, name: &str, attribute: Option<&str>, arguments: &FluentArgs) -> String {
        let message = self.bundle.get_message(name).unwrap();
        let attribute = attribute.and_then(|it| message.get_attribute(it));
        let pattern = attribute.map(|it| it.value()).or(message.value()).unwrap();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        assert_eq!(errors, [], "{name}");
        text
    }

    /// Spells out the variables that ours imply: a name's attributes, and a text's `-vowel`.
    fn arguments(
        &self,
        message: &Signature,
        ours: &[Argument<'static>],
        hero: &Hero<'static>,
        compiled: &Compiled,
        english: &Oracle,
    ) -> FluentArgs<'static> {
        let mut theirs = about(hero);
        for (variable, argument) in message.variables.iter().zip(ours) {
            let variable = variable.name.clone();
            match *argument {
                Argument::Number(number) => theirs.set(variable, number),
                Argument::Text(text) => {
                    if let Some((_, vowel)) = TEXTS.iter().find(|(known, _)| *known == text) {
                        theirs.set(format!("{variable}-vowel"), *vowel);
                    }
                    theirs.set(variable, text);
                }
                Argument::Name(index) => {
                    let name = &compiled.messages[usize::from(index)].name;
                    let side = |it| self.or(english, name).format(name, it, &about(hero));
                    for attribute in self.attributes.union(&english.attributes) {
                        theirs.set(format!("{variable}-{attribute}"), side(Some(attribute)));
                    }
                    theirs.set(variable, side(None));
                }
            }
        }
        theirs
    }
}

/// The variables that every message has.
fn about(hero: &Hero<'static>) -> FluentArgs<'static> {
    let vowel = TEXTS.iter().find(|it| it.0 == hero.name).unwrap().1;
    let gender = if hero.is_female { "female" } else { "male" };
    let all = [("gender", gender), ("hero-gender", gender), ("hero-vowel", vowel)];
    all.into_iter().chain([("hero", hero.name)]).collect()
}

fn capitalize(value: &FluentValue) -> FluentValue<'static> {
    let FluentValue::String(text) = value else { return value.into_owned() };
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect::<String>().into()
}

/// The `fluent` crate reads `minimumIntegerDigits`, but leaves applying it to its user.
fn pad(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let digits = number.options.minimum_integer_digits?;
    let sign = if number.value < 0.0 { "-" } else { "" };
    Some(format!("{sign}{:0>digits$}", number.value.abs().to_string()))
}

//! Expands selectors: at once if the subject is known, else into cases for the game to try.

use caldoria_langpack::layout::{Hash, view};
use fluent_syntax::ast::{self, InlineExpression, VariantKey};

use super::{Expanded, Expander, MAX_PLACEABLES, Scope, Value, refuse, whole_number};
use crate::Kind;
use crate::program::{Case, Operand, Piece, Program, Variant};

type Variants<'a> = &'a [ast::Variant<&'a str>];

fn key_of<'a>(variant: &ast::Variant<&'a str>) -> &'a str {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
        variant.key;
    key
}

impl<'a> Expander<'a, '_> {
    pub(super) fn select(
        &mut self,
        subject: Value<'a>,
        variants: Variants<'a>,
        scope: Scope,
    ) -> Expanded<'a, Program> {
        if variants.len() > MAX_PLACEABLES {
            return refuse(self.root, format!("a selector has over {MAX_PLACEABLES} variants"));
        }
        let matching = match &subject {
            Value::Argument(operand) => return self.select_later(*operand, variants, scope),
            Value::Number(number) => {
                vec![Case::Number(*number), Case::Plural(self.context.plurals.category(*number))]
            }
            Value::Program(program) => match program.constant() {
                Some(word) => vec![Case::Word(Hash::of(word))],
                None => {
                    let cause = "selecting on CAPITALIZE of a variable is not supported";
                    return refuse(self.root, cause.into());
                }
            },
            Value::Absent(_) => vec![],
        };
        let mut chosen = variants.iter().find(|variant| variant.default);
        for variant in variants {
            let case = self.case(&variant.key, matches!(subject, Value::Number(_)))?;
            if case.is_some_and(|case| matching.contains(&case)) {
                chosen = Some(variant);
                break;
            }
        }
        chosen.map_or(Ok(Program::default()), |variant| self.pattern(&variant.value, scope))
    }

    /// Reports a term's attribute that has a value which no variant names.
    pub(super) fn check_term_attribute(
        &mut self,
        selector: &InlineExpression<&'a str>,
        subject: &Value,
        variants: Variants<'a>,
    ) {
        if let InlineExpression::TermReference { id, attribute: Some(attribute), .. } = selector
            && let Value::Program(program) = subject
            && let Some(word) = program.constant()
            && !variants.iter().any(|it| [word, "other"].contains(&key_of(it)))
        {
            let keys: Vec<_> = variants.iter().map(key_of).collect();
            let (term, name, keys) = (id.name, attribute.name, keys.join(", "));
            self.flaw(term, format!("`-{term}.{name}` is `{word}`, and the keys here are {keys}"));
        }
    }

    fn select_later(
        &mut self,
        subject: Operand,
        variants: Variants<'a>,
        scope: Scope,
    ) -> Expanded<'a, Program> {
        let is_number = matches!(self.kind(subject), Kind::Number { .. });
        let mut expanded: Vec<Variant> = Vec::new();
        for variant in variants {
            let case = self.case(&variant.key, is_number)?;
            let (key, reading) = (key_of(variant), self.usage.reading(subject));
            reading.keys.insert(key.to_owned());
            reading.defaults.extend(variant.default.then(|| key.to_owned()));
            if case.is_some() && expanded.iter().any(|earlier| earlier.case == case) {
                self.flaw(key, format!("`[{key}]` is given twice"));
            } else if !variant.default {
                self.check_key(subject, key, case);
            }
            if let Some(Case::Number(number)) = case {
                self.usage.exact_numbers.insert(number);
            }
            let body = self.pattern(&variant.value, scope)?;
            expanded.push(Variant { case, is_default: variant.default, body });
        }
        Ok(Piece::Select(subject, expanded).into())
    }

    fn case(&self, key: &VariantKey<&'a str>, is_number: bool) -> Expanded<'a, Option<Case>> {
        Ok(match *key {
            VariantKey::NumberLiteral { value } => {
                is_number.then_some(Case::Number(whole_number(value)?))
            }
            VariantKey::Identifier { name } if is_number => {
                self.context.plurals.named(name).map(Case::Plural)
            }
            VariantKey::Identifier { name } => Some(Case::Word(Hash::of(name))),
        })
    }

    /// Reports a variant that can never be chosen.
    fn check_key(&mut self, subject: Operand, key: &str, case: Option<Case>) {
        let possible = match self.kind(subject) {
            Kind::Number { .. } if case.is_none() && key != "other" => self.context.plurals.names(),
            Kind::Gender => vec!["male", "female"],
            Kind::Text { .. } if subject.view == view::VOWEL => vec!["yes", "no"],
            _ => return,
        };
        if !possible.contains(&key) {
            let possible = possible.join(", ");
            self.flaw(key, format!("`[{key}]` is never chosen: the keys here are {possible}"));
        }
    }
}

//! Resolves `$enemy`, `$enemy-the` and `$hero-vowel`.

use caldoria_langpack::layout::{GENDER, HERO, view};

use super::{Expanded, Expander, Literal, Scope, Value, stale};
use crate::program::Operand;
use crate::{ENGLISH, Kind};

impl<'a> Expander<'a, '_> {
    pub(super) fn variable(&mut self, name: &'a str, scope: Scope) -> Expanded<'a, Value<'a>> {
        let Scope::Term(parameters) = scope else {
            let operand = self.argument(name)?;
            self.usage.mentioned.insert(operand.position);
            self.usage.is_about_hero |= operand.position >= GENDER;
            return Ok(Value::Argument(operand));
        };
        match parameters.iter().find(|(given, _)| *given == name) {
            Some((_, Literal::Number(number))) => Ok(Value::Number(*number)),
            Some((_, Literal::Text(text))) => self.text(text, name).map(Value::Program),
            None => Ok(Value::Absent(name)),
        }
    }

    pub(super) fn kind(&self, operand: Operand) -> &'a Kind {
        match operand.position {
            GENDER => &Kind::Gender,
            HERO => &Kind::HERO,
            position => &self.variables[usize::from(position)].kind,
        }
    }

    fn argument(&mut self, name: &'a str) -> Expanded<'a, Operand> {
        // Names are sorted, so `$item-count` is tried before `$item` with a `.count`.
        for (position, variable) in self.variables.iter().enumerate().rev() {
            let Some(rest) = name.strip_prefix(&variable.name) else { continue };
            let view = match (&variable.kind, rest.strip_prefix('-')) {
                _ if rest.is_empty() => view::VALUE,
                (Kind::Text { .. }, Some("vowel")) => view::VOWEL,
                (Kind::Name { .. }, Some(attribute)) => self.attribute_view(name, attribute),
                _ => continue,
            };
            return Ok(Operand { position: position as u8, view });
        }
        match name {
            "gender" | "hero-gender" => return Ok(Operand { position: GENDER, view: view::VALUE }),
            "hero" => return Ok(Operand { position: HERO, view: view::VALUE }),
            "hero-vowel" => return Ok(Operand { position: HERO, view: view::VOWEL }),
            _ => {}
        }
        let root = self.root;
        let known: Vec<String> = self.variables.iter().map(|it| format!("${}", it.name)).collect();
        let advice = if self.context.plurals.code == ENGLISH {
            format!("declare it just above, as in `# ${name} (number)`")
        } else if known.is_empty() {
            "it has only $hero and $gender".to_owned()
        } else {
            format!("it has {}", known.join(", "))
        };
        stale(name, format!("`{root}` has no variable `${name}`: {advice}"))
    }

    fn attribute_view(&mut self, variable: &str, attribute: &str) -> u16 {
        let view = view::attribute(attribute);
        if self.context.resource.attributes.get(&view) != Some(&attribute) {
            let cause = format!("`${variable}`: no message of this language has `.{attribute}`");
            self.flaw(variable, cause);
        }
        view
    }
}

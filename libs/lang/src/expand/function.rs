//! The two functions: `NUMBER` and `CAPITALIZE`.

use caldoria_langpack::layout::{MAX_DIGITS, op};
use caldoria_langpack::{capital, is_turkic};
use fluent_syntax::ast::CallArguments;

use super::{Expanded, Expander, Literal, Scope, Value, named, refuse, stale};
use crate::Kind;
use crate::program::{Operand, Piece};

impl<'a> Expander<'a, '_> {
    pub(super) fn function(
        &mut self,
        name: &'a str,
        call: &'a CallArguments<&'a str>,
        scope: Scope,
    ) -> Expanded<'a, Value<'a>> {
        if !["NUMBER", "CAPITALIZE"].contains(&name) {
            return refuse(
                name,
                format!("{name}() is not supported: only NUMBER and CAPITALIZE are"),
            );
        }
        let [argument] = &call.positional[..] else {
            return refuse(name, format!("{name}() takes one value"));
        };
        let value = self.inline(argument, scope)?;
        let options = named(name, call)?;
        match options.first() {
            _ if name == "NUMBER" => self.number(name, value, least_digits(&options)?),
            Some((option, _)) => refuse(name, format!("{name}() has no option `{option}`")),
            None => self.capitalize(value),
        }
    }

    fn number(&self, at: &'a str, value: Value<'a>, digits: u16) -> Expanded<'a, Value<'a>> {
        match value {
            Value::Argument(operand) if matches!(self.kind(operand), Kind::Number { .. }) => {
                Ok(Value::Argument(Operand { view: digits, ..operand }))
            }
            Value::Number(number) if digits > 1 => {
                let width = usize::from(digits) + usize::from(number < 0);
                Ok(Value::Program(Piece::Text(format!("{number:0width$}")).into()))
            }
            Value::Number(_) | Value::Absent(_) => Ok(value),
            _ => stale(at, "NUMBER() is given something that is not a number".into()),
        }
    }

    fn capitalize(&mut self, value: Value<'a>) -> Expanded<'a, Value<'a>> {
        let program = self.shown(value)?;
        let is_turkic = is_turkic(&self.context.plurals.code);
        let piece = match program.constant().map(str::chars) {
            Some(mut rest) => Piece::Text(
                rest.next().map(|it| capital(it, is_turkic)).into_iter().chain(rest).collect(),
            ),
            None if is_turkic => Piece::Capitalized(op::TURKIC_CAPITAL, program),
            None => Piece::Capitalized(op::CAPITAL, program),
        };
        Ok(Value::Program(piece.into()))
    }
}

/// Reads the options of `NUMBER`. Those that ask for what the game does anyway are accepted.
fn least_digits<'a>(options: &[(&'a str, Literal)]) -> Expanded<'a, u16> {
    let mut digits = 0;
    for (option, value) in options {
        let value = match value {
            Literal::Number(number) => number.to_string(),
            Literal::Text(text) => text.clone(),
        };
        match (*option, value.as_str(), value.parse()) {
            ("minimumIntegerDigits", _, Ok(least @ 1..=MAX_DIGITS)) => digits = least,
            ("minimumFractionDigits" | "maximumFractionDigits", "0", _)
            | ("type", "cardinal", _)
            | ("style", "decimal", _)
            | ("useGrouping", "false", _) => {}
            _ => return refuse(option, format!("NUMBER's `{option}: {value}` is not supported")),
        }
    }
    Ok(digits)
}

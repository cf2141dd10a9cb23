//! Expands a pattern's terms and references, until only text and the game's arguments are left.
//!
//! A term's parameters are literals, so all that a term selects is decided here, at no cost to
//! the game.

mod function;
mod select;
mod variable;

use std::collections::{BTreeMap, BTreeSet};

use caldoria_langpack::layout::MAX_MESSAGE_BYTES;
use fluent_syntax::ast::{CallArguments, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::Variable;
use crate::lineage::GLYPHS;
use crate::plural::Plurals;
use crate::problem::{Log, Severity};
use crate::program::{Operand, Piece, Program};
use crate::resource::Resource;
use crate::tidy::NO_BREAK_SPACE;

const MAX_REFERENCE_DEPTH: usize = 16;
const MAX_PLACEABLES: usize = 500;
/// Well within what a jump can span.
const MAX_CODE_BYTES: usize = 1 << 15;

/// Why a pattern cannot be expanded. `at` is a slice of the source.
pub struct Refusal<'a> {
    pub at: &'a str,
    pub cause: String,
    /// It names something that does not exist, as a translation does when it lags behind English.
    pub is_stale: bool,
}

type Expanded<'a, T> = Result<T, Refusal<'a>>;

fn refuse<T>(at: &str, cause: String) -> Expanded<'_, T> {
    Err(Refusal { at, cause, is_stale: false })
}

fn stale<T>(at: &str, cause: String) -> Expanded<'_, T> {
    Err(Refusal { at, cause, is_stale: true })
}

/// The language being compiled.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub resource: &'a Resource<'a>,
    pub plurals: &'a Plurals,
    pub has_glyph: &'a dyn Fn(char) -> bool,
}

/// Where variables come from.
#[derive(Clone, Copy)]
pub enum Scope<'s> {
    Message,
    Term(&'s [(&'s str, Literal)]),
}

#[derive(Clone)]
pub enum Literal {
    Number(i32),
    Text(String),
}

/// What an expression comes to.
enum Value<'a> {
    Number(i32),
    Argument(Operand),
    Program(Program),
    /// A parameter that the term was not given. It can select the default, but not be shown.
    Absent(&'a str),
}

/// What a message does with its variables, by their position.
#[derive(Clone, Debug, Default)]
pub struct Usage {
    pub shown: BTreeSet<u8>,
    pub mentioned: BTreeSet<u8>,
    /// It has `$hero` or `$gender` without declaring it.
    pub is_about_hero: bool,
    /// The numbers that have a variant of their own.
    pub exact_numbers: BTreeSet<i32>,
    /// What is done with each view of each variable.
    pub readings: BTreeMap<(u8, u16), Reading>,
    /// The messages, terms and attributes that it refers to, as they are spelled.
    pub references: BTreeSet<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub is_shown: bool,
    /// Those of the variants that it selects among, and of the defaults alone.
    pub keys: BTreeSet<String>,
    pub defaults: BTreeSet<String>,
}

impl Usage {
    fn reading(&mut self, operand: Operand) -> &mut Reading {
        self.readings.entry((operand.position, operand.view)).or_default()
    }
}

/// Expands the patterns of one message or term.
pub struct Expander<'a, 'log> {
    context: Context<'a>,
    /// The name of what is being expanded.
    root: &'a str,
    variables: &'a [Variable],
    log: &'log mut Log,
    pub usage: Usage,
    /// The references being followed, outermost first.
    trail: Vec<String>,
    placeables: usize,
    text_bytes: usize,
}

impl<'a, 'log> Expander<'a, 'log> {
    pub fn new(
        context: Context<'a>,
        root: &'a str,
        variables: &'a [Variable],
        log: &'log mut Log,
    ) -> Self {
        let (usage, trail) = Default::default();
        Expander { context, root, variables, log, usage, trail, placeables: 0, text_bytes: 0 }
    }

    /// The instructions for one pattern.
    pub fn compile(
        &mut self,
        pattern: &'a Pattern<&'a str>,
        scope: Scope,
    ) -> Expanded<'a, Vec<u8>> {
        (self.placeables, self.text_bytes) = (0, 0);
        self.trail.clear();
        let code = self.pattern(pattern, scope)?.encode();
        if code.len() > MAX_CODE_BYTES { self.too_long() } else { Ok(code) }
    }

    fn pattern(&mut self, pattern: &'a Pattern<&'a str>, scope: Scope) -> Expanded<'a, Program> {
        let mut program = Program::default();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => program.append(self.text(value, value)?),
                PatternElement::Placeable { expression } => {
                    let value = self.expression(expression, scope)?;
                    program.append(self.shown(value)?);
                }
            }
        }
        Ok(program)
    }

    fn text(&mut self, text: &str, at: &'a str) -> Expanded<'a, Program> {
        self.text_bytes += text.len();
        if self.text_bytes > MAX_MESSAGE_BYTES as usize {
            return self.too_long();
        }
        for character in text.chars().filter(|&c| c != '\n' && c != NO_BREAK_SPACE) {
            if !(self.context.has_glyph)(character) {
                let (shown, code) = (character.escape_debug(), u32::from(character));
                let cause =
                    format!("the font has no `{shown}` (U+{code:04X}): draw it in {GLYPHS}");
                self.log.note(Severity::Undrawable, self.context.resource.place(at), cause);
            }
        }
        Ok(Piece::Text(text.to_owned()).into())
    }

    fn shown(&mut self, value: Value<'a>) -> Expanded<'a, Program> {
        match value {
            Value::Number(number) => Ok(Piece::Text(number.to_string()).into()),
            Value::Argument(operand) => {
                self.usage.shown.insert(operand.position);
                self.usage.reading(operand).is_shown = true;
                Ok(Piece::Show(operand).into())
            }
            Value::Program(program) => Ok(program),
            Value::Absent(name) => {
                stale(name, format!("`{}` does not give `${name}` to this term", self.root))
            }
        }
    }

    fn expression(
        &mut self,
        expression: &'a Expression<&'a str>,
        scope: Scope,
    ) -> Expanded<'a, Value<'a>> {
        match expression {
            Expression::Inline(inline) => self.inline(inline, scope),
            Expression::Select { selector, variants } => {
                let subject = self.inline(selector, scope)?;
                self.check_term_attribute(selector, &subject, variants);
                self.select(subject, variants, scope).map(Value::Program)
            }
        }
    }

    fn inline(
        &mut self,
        inline: &'a InlineExpression<&'a str>,
        scope: Scope,
    ) -> Expanded<'a, Value<'a>> {
        self.placeables += 1;
        if self.placeables > MAX_PLACEABLES {
            let cause = format!("`{}` expands to over {MAX_PLACEABLES} placeables", self.root);
            return refuse(self.root, cause);
        }
        match inline {
            InlineExpression::StringLiteral { value } => {
                self.text(&unescape_unicode_to_string(value), value).map(Value::Program)
            }
            InlineExpression::NumberLiteral { value } => whole_number(value).map(Value::Number),
            InlineExpression::VariableReference { id } => self.variable(id.name, scope),
            InlineExpression::FunctionReference { id, arguments } => {
                self.function(id.name, arguments, scope)
            }
            InlineExpression::MessageReference { id, attribute } => {
                self.reference("", id.name, attribute.as_ref().map(|it| it.name), scope)
            }
            InlineExpression::TermReference { id, attribute, arguments } => {
                let given = arguments.as_ref().map_or(Ok(vec![]), |it| parameters(id.name, it))?;
                let attribute = attribute.as_ref().map(|it| it.name);
                self.reference("-", id.name, attribute, Scope::Term(&given))
            }
            InlineExpression::Placeable { expression } => self.expression(expression, scope),
        }
    }

    /// Follows a reference to a message, or to a term if `dash` is `-`.
    fn reference(
        &mut self,
        dash: &str,
        name: &'a str,
        attribute: Option<&str>,
        scope: Scope,
    ) -> Expanded<'a, Value<'a>> {
        let resource = self.context.resource;
        let table = if dash.is_empty() { &resource.messages } else { &resource.terms };
        let spelled =
            format!("{dash}{name}{}", attribute.map_or(String::new(), |it| format!(".{it}")));
        let definition = table.get(name);
        let Some(pattern) = definition.and_then(|found| found.pattern(attribute)) else {
            // Fluent selects the default for an attribute that a term lacks.
            if definition.is_some() && !dash.is_empty() {
                self.flaw(name, format!("`{spelled}` is not defined in this language"));
                return Ok(Value::Absent(name));
            }
            return stale(name, format!("`{spelled}` is not defined in this language"));
        };
        if let Some(start) = self.trail.iter().position(|earlier| *earlier == spelled) {
            let cycle = self.trail[start..].join(" -> ");
            return refuse(name, format!("references form a cycle: {cycle} -> {spelled}"));
        }
        if self.trail.len() == MAX_REFERENCE_DEPTH {
            let cause = format!("`{}` nests over {MAX_REFERENCE_DEPTH} references", self.root);
            return refuse(self.root, cause);
        }
        self.usage.references.insert(spelled.clone());
        self.trail.push(spelled);
        let program = self.pattern(pattern, scope)?;
        self.trail.pop();
        Ok(Value::Program(program))
    }

    fn too_long<T>(&self) -> Expanded<'a, T> {
        refuse(self.root, format!("`{}` expands to over {MAX_MESSAGE_BYTES} bytes", self.root))
    }

    fn flaw(&mut self, at: &str, cause: String) {
        self.log.flaw(self.context.resource.place(at), cause);
    }
}

/// The named arguments of a call to `callee`.
fn named<'a>(
    callee: &'a str,
    call: &'a CallArguments<&'a str>,
) -> Expanded<'a, Vec<(&'a str, Literal)>> {
    let literal = |value: &'a InlineExpression<&'a str>| match value {
        InlineExpression::NumberLiteral { value } => whole_number(value).map(Literal::Number),
        InlineExpression::StringLiteral { value } => {
            Ok(Literal::Text(unescape_unicode_to_string(value).into_owned()))
        }
        _ => refuse(callee, "a parameter must be a number or a quoted text".into()),
    };
    call.named.iter().map(|it| Ok((it.name.name, literal(&it.value)?))).collect()
}

fn parameters<'a>(
    term: &'a str,
    call: &'a CallArguments<&'a str>,
) -> Expanded<'a, Vec<(&'a str, Literal)>> {
    if !call.positional.is_empty() {
        return refuse(
            term,
            format!("`-{term}` takes only named parameters, as in (case: \"of\")"),
        );
    }
    named(term, call)
}

fn whole_number(literal: &str) -> Expanded<'_, i32> {
    literal.parse().or_else(|_| {
        refuse(literal, format!("`{literal}` is not supported: numbers are whole, of 32 bits"))
    })
}

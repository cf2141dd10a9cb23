//! Parses one language's files into its messages and terms.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry as Slot;

use caldoria_langpack::layout::{MAX_ATTRIBUTES, view};
use fluent_syntax::ast::{Attribute, Comment, Entry, Pattern};
use fluent_syntax::parser::{self, ErrorKind, ParserError};

use crate::problem::{Log, Place};
use crate::source::File;

const MAX_DEFINITIONS: usize = 8192;
const MAX_SYNTAX_ERRORS_A_FILE: usize = 20;

/// A message or a term.
pub struct Definition<'a> {
    pub name: &'a str,
    pub value: Option<Pattern<&'a str>>,
    pub attributes: Vec<Attribute<&'a str>>,
    pub comment: Vec<&'a str>,
    /// The last `##` comment above it.
    pub group: std::rc::Rc<[&'a str]>,
    /// It is that of a wider language.
    pub is_inherited: bool,
}

impl<'a> Definition<'a> {
    pub fn pattern(&self, attribute: Option<&str>) -> Option<&Pattern<&'a str>> {
        let Some(name) = attribute else { return self.value.as_ref() };
        self.attributes.iter().find(|found| found.id.name == name).map(|found| &found.value)
    }
}

/// All that a language defines.
pub struct Resource<'a> {
    files: Vec<&'a File>,
    pub messages: BTreeMap<&'a str, Definition<'a>>,
    pub terms: BTreeMap<&'a str, Definition<'a>>,
    /// The names of the messages' attributes, by their view.
    pub attributes: BTreeMap<u16, &'a str>,
}

impl<'a> Resource<'a> {
    /// Nothing is given after a syntax error, which would only be echoed as missing messages.
    pub fn parse(files: &'a [File], log: &mut Log) -> Option<Self> {
        let (messages, terms, attributes) = Default::default();
        let mut resource = Resource { files: files.iter().collect(), messages, terms, attributes };
        let mut is_sound = true;
        for file in files {
            match parser::parse(file.text.as_str()) {
                Ok(parsed) => resource.add_file(parsed.body, log),
                Err((_, errors)) => {
                    is_sound = false;
                    for error in errors.iter().take(MAX_SYNTAX_ERRORS_A_FILE) {
                        report_syntax(file, error, log);
                    }
                }
            }
            if resource.messages.len() + resource.terms.len() > MAX_DEFINITIONS {
                let cause = format!("the language has over {MAX_DEFINITIONS} messages and terms");
                log.fatal(file.place_at(usize::MAX), cause);
                return None;
            }
        }
        is_sound.then_some(resource)
    }

    /// Adds what it lacks from a wider language, whose messages then use this one's terms.
    pub fn inheriting(mut self, wider: Self) -> Self {
        self.files.extend(wider.files);
        for (own, theirs) in [(&mut self.messages, wider.messages), (&mut self.terms, wider.terms)]
        {
            for (name, definition) in theirs {
                own.entry(name).or_insert(Definition { is_inherited: true, ..definition });
            }
        }
        for (view, name) in wider.attributes {
            self.attributes.entry(view).or_insert(name);
        }
        self
    }

    /// Where a slice of the source is.
    pub fn place(&self, part: &str) -> Place {
        let found = self.files.iter().find_map(|file| file.place_of(part));
        found.unwrap_or_else(|| Place::whole(part.as_ref()))
    }

    fn add_file(&mut self, entries: Vec<Entry<&'a str>>, log: &mut Log) {
        let lines = |comment: Option<Comment<&'a str>>| comment.map_or(vec![], |c| c.content);
        let mut group = std::rc::Rc::default();
        for entry in entries {
            let (is_term, id, value, attributes, comment) = match entry {
                Entry::Message(it) => (false, it.id, it.value, it.attributes, it.comment),
                Entry::Term(it) => (true, it.id, Some(it.value), it.attributes, it.comment),
                Entry::GroupComment(comment) => {
                    group = comment.content.into();
                    continue;
                }
                _ => continue,
            };
            let (comment, group) = (lines(comment), std::rc::Rc::clone(&group));
            self.add(
                Definition {
                    name: id.name,
                    value,
                    attributes,
                    comment,
                    group,
                    is_inherited: false,
                },
                is_term,
                log,
            );
        }
    }

    fn add(&mut self, definition: Definition<'a>, is_term: bool, log: &mut Log) {
        let name = definition.name;
        if definition.attributes.len() > MAX_ATTRIBUTES {
            let cause = format!("`{name}` has more than {MAX_ATTRIBUTES} attributes");
            return log.fatal(self.place(name), cause);
        }
        for (index, attribute) in definition.attributes.iter().enumerate() {
            let attribute = attribute.id.name;
            if definition.attributes[..index].iter().any(|other| other.id.name == attribute) {
                log.fatal(self.place(attribute), format!("`{name}` has `.{attribute}` twice"));
            }
            if !is_term {
                let other = *self.attributes.entry(view::attribute(attribute)).or_insert(attribute);
                if other != attribute {
                    let cause = format!("`.{attribute}` has the same ID as `.{other}`; rename one");
                    log.fatal(self.place(attribute), cause);
                }
            }
        }
        let table = if is_term { &mut self.terms } else { &mut self.messages };
        match table.entry(name) {
            Slot::Vacant(slot) => drop(slot.insert(definition)),
            Slot::Occupied(slot) => {
                let first = slot.get().name;
                let cause = format!("`{name}` is already defined at {}", self.place(first));
                log.fatal(self.place(name), cause);
            }
        }
    }
}

fn report_syntax(file: &File, error: &ParserError, log: &mut Log) {
    // The parser may only notice at the next entry that this one was left open.
    let entry_end = error.slice.as_ref().map_or(usize::MAX, |entry| entry.end);
    let entry = file.text.get(..entry_end).unwrap_or(&file.text).trim_end();
    let place = file.place_at(error.pos.start.min(entry.len().saturating_sub(1)));
    let cause = match &error.kind {
        ErrorKind::ExpectedToken(token) => format!("expected `{token}`"),
        ErrorKind::ExpectedCharRange { range } if range == "a-zA-Z" => {
            "expected a name, which starts with a letter".to_owned()
        }
        ErrorKind::ExpectedMessageField { entry_id } => {
            format!("`{entry_id}` has no text; write {{ \"\" }} for none")
        }
        ErrorKind::MissingDefaultVariant => "no variant is marked `*` as the default".to_owned(),
        ErrorKind::TermAttributeAsPlaceable => "a term's attribute can only select".to_owned(),
        other => other.to_string().replace('\n', "\\n"),
    };
    log.fatal(place, format!("syntax error: {cause}"));
}

//! The messages that exist, as English declares them.

use std::collections::HashMap;

use caldoria_langpack::layout::{Hash, MAX_ARGUMENTS};

use crate::comment::{self, Room, Variable};
use crate::problem::Log;
use crate::resource::{Definition, Resource};

/// A message as the game sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub name: String,
    /// A hash of the name and of the variables' names and types. A translation made for other
    /// variables so has another ID, and is not found.
    pub id: u32,
    /// In the order of their names, which is that of the arguments.
    pub variables: Vec<Variable>,
    pub room: Option<Room>,
    /// Its place in a pack's pages.
    pub rank: u16,
}

/// The signatures of the English messages that have a value, sorted by ID.
pub(crate) fn signatures(english: &Resource, log: &mut Log) -> Vec<Signature> {
    let mut signatures = Vec::new();
    let (mut ids, mut rust_names) = (HashMap::new(), HashMap::new());
    for definition in english.messages.values().filter(|message| message.value.is_some()) {
        let name = definition.name;
        let signature = signature(definition, english, log);
        if let Some(other) = ids.insert(signature.id, name) {
            let cause = format!("`{name}` has the same ID as `{other}`; rename one");
            log.fatal(english.place(name), cause);
        }
        if let Some(other) = rust_names.insert(signature.rust_path(), name) {
            let cause = format!("`{name}` has the same Rust name as `{other}`; rename one");
            log.fatal(english.place(name), cause);
        }
        signatures.push(signature);
    }
    signatures
        .sort_by_cached_key(|it| crate::rank::key(&english.messages[it.name.as_str()], english));
    (0..).zip(&mut signatures).for_each(|(rank, signature)| signature.rank = rank);
    signatures.sort_by_key(|signature| signature.id);
    signatures
}

fn signature(message: &Definition, english: &Resource, log: &mut Log) -> Signature {
    let mut room = None;
    for line in message.group.iter().chain(&message.comment) {
        match comment::room(line) {
            Some(Ok(stated)) => room = Some(stated),
            Some(Err(cause)) => log.fatal(english.place(line), cause),
            None => {}
        }
    }
    let mut variables: Vec<Variable> = Vec::new();
    for line in &message.comment {
        match comment::variable(line).map(|variable| admit(variable?, &variables)) {
            Some(Ok(variable)) => variables.push(variable),
            Some(Err(cause)) => log.fatal(english.place(line), cause),
            None => {}
        }
    }
    variables.sort_by(|a, b| a.name.cmp(&b.name));
    let id = variables.iter().fold(Hash::of(message.name), |hash, variable| {
        hash.then(&format!(" {}:{}", variable.name, variable.kind))
    });
    Signature { name: message.name.to_owned(), id: id.0, variables, room, rank: 0 }
}

fn admit(variable: Variable, others: &[Variable]) -> Result<Variable, String> {
    let (name, field) = (&variable.name, variable.rust_field());
    if others.iter().any(|other| other.rust_field() == field) {
        Err(format!("`${name}` is declared twice"))
    } else if ["self", "super", "crate"].contains(&field.as_str()) {
        Err(format!("`${name}` cannot be a field in Rust; rename it"))
    } else if others.len() == MAX_ARGUMENTS {
        Err(format!("`${name}` is one too many: a message has at most {MAX_ARGUMENTS} variables"))
    } else {
        Ok(variable)
    }
}

/// Tells this set and order of messages from any other.
pub(crate) fn edition(messages: &[Signature]) -> u32 {
    let mut ranked: Vec<_> = messages.iter().map(|it| (it.rank, it.id)).collect();
    ranked.sort_unstable();
    ranked.iter().fold(Hash::EMPTY, |hash, (_, id)| hash.then(&format!("{id} "))).0
}

//! Compiles each language against the messages that English declares.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use caldoria_font::Drawings;
use caldoria_langpack::layout::{MAX_LETTERS, MAX_MESSAGE_BYTES, op, view};
use fluent_syntax::ast::PatternElement;

use crate::encode::{self, Body};
use crate::expand::{Context, Expander, Refusal, Scope, Usage};
use crate::lineage::{GLYPHS, Lineage, typeface};
use crate::plural::Plurals;
use crate::problem::{Log, Place};
use crate::resource::{Definition, Resource};
use crate::source::{File, Folders};
use crate::{Compiled, ENGLISH, Kind, Signature, SourceFile, alphabet, schema, source};

/// One language, compiled.
#[derive(Debug)]
pub struct Language {
    /// Such as `fr` or `pt-BR`.
    pub code: String,
    /// In the first format, with an entry for every English message.
    pub pack: Vec<u8>,
    pub(crate) folder: PathBuf,
    /// For each English message, what is known of it if this language has it.
    pub(crate) written: Vec<Option<Written>>,
    /// What the pack was made from, by ID.
    pub(crate) bodies: Vec<(u32, Option<Body>)>,
    /// The glyphs that its folder adds or redraws.
    pub(crate) glyphs: Drawings,
    /// The characters beyond ASCII that it uses.
    pub(crate) characters: BTreeSet<char>,
    /// The English messages that it has not tried to translate.
    pub(crate) untried: HashSet<String>,
}

/// A message as one language wrote it.
#[derive(Debug)]
pub(crate) struct Written {
    pub place: Place,
    pub usage: Usage,
    pub attributes: Vec<Attribute>,
    pub is_inherited: bool,
}

#[derive(Debug)]
pub(crate) struct Attribute {
    pub name: String,
    pub place: Place,
    /// Its text, if that is all there is to it.
    pub text: Option<String>,
}

/// Compiles English and every other language in `root`.
pub(crate) fn all(root: &Path, log: &mut Log) -> Option<Compiled> {
    let names = source::languages(root, log)?;
    with_own_english(Folders { root: root.to_owned(), names }, &[], log)
}

/// Compiles the `en` folder that is among or beside `others`, and then those.
pub(crate) fn with_own_english(
    mut others: Folders,
    game: &[SourceFile],
    log: &mut Log,
) -> Option<Compiled> {
    others.names.retain(|name| name != ENGLISH);
    let root = &others.root;
    if !root.join(ENGLISH).is_dir() {
        let cause = "no `en` folder here; languages are folders side by side, as in lang/";
        log.fatal(Place::whole(root), cause);
        return None;
    }
    let read = &|name: &str, log: &mut Log| Lineage::read(root, name, game, log);
    folders(&read(ENGLISH, log)?, &others, read, log)
}

/// The same, with the game's own English.
pub(crate) fn with_english_of(
    game: &[SourceFile],
    others: &Folders,
    log: &mut Log,
) -> Option<Compiled> {
    let files: Vec<File> = source::built_in(game, ENGLISH, log)?;
    let read = &|name: &str, log: &mut Log| Lineage::read(&others.root, name, game, log);
    folders(&Lineage::alone(files), others, read, log)
}

/// Compiles one language that is in no folder.
pub(crate) fn beside_english(
    english: &[File],
    code: &str,
    files: &[File],
    log: &mut Log,
) -> Option<Compiled> {
    let (english, other) = (Resource::parse(english, log)?, Resource::parse(files, log)?);
    let messages = schema::signatures(&english, log);
    let job = Job { root: Path::new(""), messages: &messages, english: &english };
    let languages = [(ENGLISH, &english), (code, &other)]
        .map(|it| job.language(it.0, it.1, &Drawings::new(), log));
    Some(Compiled { languages: languages.into_iter().collect::<Option<_>>()?, messages })
}

/// Compiles the English that declares the messages, and then each of the folders.
pub(crate) fn folders(
    first: &Lineage,
    Folders { root, names }: &Folders,
    read: &dyn Fn(&str, &mut Log) -> Option<Lineage>,
    log: &mut Log,
) -> Option<Compiled> {
    let english = first.parse(log)?;
    let messages = schema::signatures(&english, log);
    if messages.is_empty() {
        log.fatal(Place::whole(&root.join(ENGLISH)), "no .ftl file here has a message");
        return None;
    }
    let job = Job { root, messages: &messages, english: &english };
    let mut languages = vec![job.language(ENGLISH, &english, &first.glyphs, log)?];
    for name in names {
        let Some(lineage) = read(name, log) else { continue };
        let Some(resource) = lineage.parse(log) else { continue };
        let Some(language) = job.language(name, &resource, &lineage.glyphs, log) else { continue };
        // A folder named `en` may be here to replace the English of a game that is already built.
        let rivals = &languages[usize::from(name == ENGLISH)..];
        if rivals.iter().any(|other| other.code == language.code) {
            let cause = format!("another folder is also the language `{}`", language.code);
            log.fatal(Place::whole(&root.join(name)), cause);
        }
        job.compare(&languages[0], &language, &resource, log);
        languages.push(language);
    }
    Some(Compiled { messages, languages })
}

/// What is the same for every language.
struct Job<'a> {
    root: &'a Path,
    messages: &'a [Signature],
    english: &'a Resource<'a>,
}

impl Job<'_> {
    fn language(
        &self,
        name: &str,
        resource: &Resource,
        glyphs: &Drawings,
        log: &mut Log,
    ) -> Option<Language> {
        let folder = Place::whole(&self.root.join(name));
        let plurals = Plurals::of(name).map_err(|cause| log.fatal(folder.clone(), cause)).ok()?;
        if glyphs.len() > MAX_LETTERS {
            let cause = format!("{} glyphs, and the limit is {MAX_LETTERS}", glyphs.len());
            log.fatal(Place::whole(&folder.path.join(GLYPHS)), cause);
        }
        let characters = RefCell::new(BTreeSet::new());
        let has_glyph = &|character: char| {
            if !character.is_ascii() {
                characters.borrow_mut().insert(character);
            }
            matches!(character, ' '..='~')
                || glyphs.contains_key(&character)
                || typeface().bitmap(character).is_some()
        };
        let context = Context { resource, plurals: &plurals, has_glyph };
        let (mut bodies, mut written) = (Vec::new(), Vec::new());
        for signature in self.messages {
            let definition = resource.messages.get(signature.name.as_str());
            let compiled = definition.and_then(|it| message(context, it, signature, log));
            let (body, facts) = compiled.unzip();
            bodies.push((signature.id, body));
            written.push(facts);
        }
        let known: HashSet<&str> = self.messages.iter().map(|it| it.name.as_str()).collect();
        let unknown = resource.messages.values().filter(|it| !known.contains(it.name));
        resource.terms.values().chain(unknown).for_each(|it| try_alone(context, it, log));
        let characters = characters.into_inner();
        if let Some(index) = self.messages.iter().position(|it| it.name == alphabet::NAME_LETTERS) {
            let body = &mut bodies[index].1;
            *body = body
                .take()
                .or_else(|| alphabet::name_letters(&characters).as_deref().map(Body::plain));
        }
        let pack = encode::pack(&plurals, &bodies);
        let pack = pack.map_err(|cause| log.fatal(folder.clone(), cause)).ok()?;
        let is_untried =
            |name: &&str| resource.messages.get(name).is_none_or(|it| it.value.is_none());
        let untried = known.into_iter().filter(is_untried).map(str::to_owned).collect();
        let (code, folder, glyphs) = (plurals.code, folder.path, glyphs.clone());
        Some(Language { code, pack, folder, written, bodies, glyphs, characters, untried })
    }

    /// Reports where a translation differs from English in its messages and their variables.
    fn compare(&self, english: &Language, other: &Language, resource: &Resource, log: &mut Log) {
        for name in resource.messages.keys().filter(|it| !self.english.messages.contains_key(*it)) {
            log.flaw(resource.place(name), format!("unknown message `{name}`: English lacks it"));
        }
        for (index, Signature { name, variables, .. }) in self.messages.iter().enumerate() {
            let Some(original) = &english.written[index] else { continue };
            let Some(translation) = &other.written[index] else { continue };
            for &position in original.usage.shown.difference(&translation.usage.mentioned) {
                let variable = variables.get(usize::from(position));
                if let Some(variable) = variable.filter(|it| it.kind != Kind::Gender) {
                    let cause = format!("`{name}` leaves out `${}`", variable.name);
                    log.flaw(translation.place.clone(), cause);
                }
            }
        }
    }
}

fn message(
    context: Context,
    definition: &Definition,
    signature: &Signature,
    log: &mut Log,
) -> Option<(Body, Written)> {
    let value = definition.value.as_ref()?;
    let mut expander = Expander::new(context, definition.name, &signature.variables, log);
    let compiled = expander.compile(value, Scope::Message).and_then(|value| {
        let mut usage = expander.usage.clone();
        let mut attributes = Vec::new();
        let value = if value.len() > MAX_MESSAGE_BYTES as usize {
            attributes.push((view::LONG, value));
            vec![op::LONG]
        } else {
            value
        };
        for attribute in &definition.attributes {
            let code = expander.compile(&attribute.value, Scope::Message)?;
            // Only a message without variables can be a name, whose attributes the game reads.
            if signature.variables.is_empty() {
                attributes.push((view::attribute(attribute.id.name), code));
            }
        }
        usage.is_about_hero = expander.usage.is_about_hero;
        usage.references = std::mem::take(&mut expander.usage.references);
        let facts = definition.attributes.iter().map(|attribute| Attribute {
            name: attribute.id.name.to_owned(),
            place: context.resource.place(attribute.id.name),
            text: match attribute.value.elements[..] {
                [PatternElement::TextElement { value }] => Some(value.to_owned()),
                _ => None,
            },
        });
        let (place, is_inherited) =
            (context.resource.place(definition.name), definition.is_inherited);
        Ok((
            Body { value, attributes },
            Written { place, usage, attributes: facts.collect(), is_inherited },
        ))
    });
    let report = |Refusal { at, cause, is_stale }| {
        if is_stale && context.plurals.code != ENGLISH {
            log.flaw(context.resource.place(at), cause);
        } else {
            log.fatal(context.resource.place(at), cause);
        }
    };
    compiled.map_err(report).ok()
}

/// Looks for cycles and the like in what the game never asks for by name, such as a term. What
/// is missing may be given where it is used, and is reported there.
fn try_alone(context: Context, definition: &Definition, log: &mut Log) {
    for pattern in definition.value.iter().chain(definition.attributes.iter().map(|it| &it.value)) {
        let mut expander = Expander::new(context, definition.name, &[], log);
        if let Err(refusal) = expander.compile(pattern, Scope::Term(&[]))
            && !refusal.is_stale
        {
            log.fatal(context.resource.place(refusal.at), refusal.cause);
        }
    }
}

//! `keys.toml`: the player's keys, as a file that they may edit. Their comments survive a rewrite.

use std::ops::Range;
use std::path::{Path, PathBuf};

use caldoria_core::screens::{Control, Scope};
use caldoria_core::{FileFault, Key, Keymap};
use caldoria_shell::controls::{SECTIONS, key_named, name, section};
use toml_edit::{TableLike, Value};

use super::source::{Source, Trouble, set, word};

const FILE: &str = "keys.toml";
const PREAMBLE: &str = r#"# Caldoria's keys. Options > Keys changes this file too, and keeps your comments.
# A line that you delete goes back to its standard key.
#
# A key is one character in quotes, such as "i" or "?", or one of:
#     Up Down Left Right Enter Space Tab Backspace F1 to F12
# Keys belong to a screen, and no two actions of one screen may share a key.
# Escape always leads to the menu, and in a fight Enter always attacks.

# "standard", or "vi" to walk with h, j, k and l and have help on "?".
# The vi layout leaves alone any key that you have changed below.
layout = "standard"
"#;

pub struct KeysFile {
    path: PathBuf,
    /// What the game had when the file was last read or written.
    pub keymap: Keymap,
    /// What the game has had since, while the file cannot be written.
    unkept: Option<Keymap>,
}

impl KeysFile {
    /// Reads the file in `folder`, or starts one. A faulty file gives the standard keys.
    pub fn open(folder: &Path) -> (Self, Option<Trouble>) {
        let path = folder.join(FILE);
        let read = Source::read(&path).and_then(|source| match source {
            Some(source) => parse(&source),
            None => {
                // A read-only home is no reason not to play.
                Source { path: &path, text: template() }.write().ok();
                Ok(Keymap::STANDARD)
            }
        });
        let keymap = read.as_ref().map_or(Keymap::STANDARD, Keymap::clone);
        (Self { path, keymap, unkept: None }, read.err())
    }

    /// Stores any keys that the game has changed. Of several failures, only the first is reported.
    pub fn keep(&mut self, keymap: &Keymap) -> Result<(), Trouble> {
        if keymap == self.unkept.as_ref().unwrap_or(&self.keymap) {
            return Ok(());
        }
        let Err(trouble) = self.write(keymap) else {
            (self.keymap, self.unkept) = (keymap.clone(), None);
            return Ok(());
        };
        self.unkept.replace(keymap.clone()).map_or(Err(trouble), |_| Ok(()))
    }

    /// Keeps any other edit to the file.
    fn write(&self, keymap: &Keymap) -> Result<(), Trouble> {
        let path = &self.path;
        let source = Source::read(path)?.unwrap_or_else(|| Source { path, text: template() });
        let mut merged = parse(&source)?;
        for control in Control::all().filter(|&it| self.keymap.key(it) != keymap.key(it)) {
            merged.bind(control, keymap.key(control));
        }
        rewrite(&source, &merged)?.write()
    }
}

fn value_of(key: Key) -> Value {
    key.to_string().into()
}

fn template() -> String {
    let mut text = PREAMBLE.to_owned();
    for (scope, section) in SECTIONS {
        text += &format!("\n[{section}]\n");
        for control in Control::all().filter(|control| control.scope == scope) {
            text += &format!("{} = {}\n", name(control), value_of(control.binding.desktop));
        }
    }
    text
}

fn rewrite<'a>(source: &Source<'a>, keymap: &Keymap) -> Result<Source<'a>, Trouble> {
    let (path, mut document) = (source.path, source.parse()?.into_mut());
    for control in Control::all() {
        let table = document.entry(section(control.scope)).or_insert(toml_edit::table());
        set(&mut table[&name(control)], value_of(keymap.key(control)));
    }
    // The vi layout would take over the keys that have gone back to standard.
    if parse(&Source { path, text: document.to_string() }).ok().as_ref() != Some(keymap) {
        set(&mut document["layout"], "standard");
    }
    Ok(Source { path, text: document.to_string() })
}

/// A key that the file gives to an action, and where it does so.
type Choice = (Control, Key, Option<Range<usize>>);

fn parse(source: &Source) -> Result<Keymap, Trouble> {
    let document = source.parse()?;
    let (mut choices, mut vi_place) = (Vec::new(), None);
    for (title, item) in document.iter() {
        let place = document.key(title).and_then(|key| key.span());
        let scope = SECTIONS.iter().find(|row| row.1 == title).map(|row| row.0);
        let layout = word(item).map(|it| it.to_lowercase());
        match (title, layout.as_deref(), scope.zip(item.as_table_like())) {
            ("layout", Some("standard"), _) => {}
            ("layout", Some("vi"), _) => vi_place = Some(place),
            ("layout", ..) => {
                let cause = r#"the layout is "standard" or "vi""#;
                return Err(source.trouble(place, FileFault::BadValue, cause));
            }
            (.., Some((scope, table))) => choices.extend(parse_section(source, scope, table)?),
            _ => {
                let cause = format!("expected layout, [map] or [combat], not `{title}`");
                return Err(source.trouble(place, FileFault::UnknownName, cause));
            }
        }
    }
    if let Some(place) = vi_place {
        for (control, key) in Control::all().filter_map(|it| Some((it, it.vi_key()?))) {
            choices.retain(|it| it.0 != control || it.1 != control.binding.desktop);
            if choices.iter().all(|it| it.0 != control) {
                choices.push((control, key, place.clone()));
            }
        }
    }
    combine(source, &choices)
}

fn parse_section(
    source: &Source,
    scope: Scope,
    table: &dyn TableLike,
) -> Result<Vec<Choice>, Trouble> {
    let controls = || Control::all().filter(|control| control.scope == scope);
    let choice = |(action, item)| {
        let place = table.key(action).and_then(|key| key.span());
        let control = controls().find(|&control| name(control) == action).ok_or_else(|| {
            let known = controls().map(name).collect::<Vec<_>>().join(", ");
            let cause = format!("unknown action `{action}`; [{}] has {known}", section(scope));
            source.trouble(place.clone(), FileFault::UnknownName, cause)
        })?;
        let quoted =
            word(item).ok_or_else(|| format!(r#"write one key in quotes: {action} = "x""#));
        match quoted.and_then(|it| key_named(&it, scope)) {
            Ok(key) => Ok((control, key, place)),
            Err(cause) => Err(source.trouble(place, FileFault::BadValue, cause)),
        }
    };
    table.iter().map(choice).collect()
}

fn combine(source: &Source, choices: &[Choice]) -> Result<Keymap, Trouble> {
    let mut keymap = Keymap::STANDARD;
    for (index, &(control, key, ref place)) in choices.iter().enumerate() {
        let is_rival = |other: &&Choice| (other.0.scope, other.1) == (control.scope, key);
        if let Some((rival, _, there)) = choices[..index].iter().find(is_rival) {
            let (key, one, other) = (value_of(key), name(control), name(*rival));
            let there = source.line(there.clone());
            let cause = format!("{key} is the key of both `{one}` and `{other}` (line {there})");
            return Err(source.trouble(place.clone(), FileFault::KeyUsedTwice, cause));
        }
        keymap.bind(control, key);
    }
    Ok(keymap)
}

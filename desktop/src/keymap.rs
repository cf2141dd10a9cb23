//! `keys.toml`: the player's keys, as a file that they may edit. Their comments survive a rewrite.

use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use caldoria_core::Key;
use caldoria_core::gfx::font::Glyph;
use caldoria_core::screens::{Control, Keymap, Scope};
use caldoria_script::Error;
use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use crate::storage;

const FILE: &str = "keys.toml";
const MAX_BYTES: u64 = 64 << 10;
const SECTIONS: [(Scope, &str); 2] = [(Scope::Map, "map"), (Scope::Combat, "combat")];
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
}

impl KeysFile {
    /// Reads the file in `folder`, or starts one. A faulty file is refused, and left as it is.
    pub fn open(folder: &Path) -> Result<Self> {
        let mut file = Self { path: folder.join(FILE), keymap: Keymap::STANDARD };
        match file.read()? {
            Some(text) => file.keymap = parse(&text).map_err(|error| error.in_file(&file.path))?,
            // A read-only home is no reason not to play.
            None => _ = file.write(Keymap::STANDARD),
        }
        Ok(file)
    }

    fn read(&self) -> io::Result<Option<String>> {
        match caldoria_textfile::read(&self.path, MAX_BYTES) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            text => text.map(Some),
        }
    }

    /// Stores the keys that the game has changed since, and keeps any other edit to the file.
    pub fn write(&mut self, keymap: Keymap) -> Result<()> {
        let before = std::mem::replace(&mut self.keymap, keymap);
        let text = self.read()?.unwrap_or_else(template);
        let mut merged = parse(&text).map_err(|error| error.in_file(&self.path))?;
        for control in Control::all().filter(|&it| before.key(it) != self.keymap.key(it)) {
            merged.bind(control, self.keymap.key(control));
        }
        storage::replace_making_folder(&self.path, rewrite(&text, &merged)?.as_bytes())
            .map_err(|error| anyhow!("{}: {error}", self.path.display()))
    }
}

/// `map.all-actions`, from `Action::AllActions`. A test holds these names still.
pub fn full_name(control: Control) -> String {
    format!("{}.{}", section(control.scope), name(control))
}

fn section(scope: Scope) -> &'static str {
    SECTIONS.iter().find(|row| row.0 == scope).map_or("", |row| row.1)
}

fn name(control: Control) -> String {
    let action = format!("{:?}", control.binding.action);
    let innermost = action.trim_end_matches(')').rsplit('(').next().unwrap_or_default();
    let word = match (control.scope, innermost) {
        (Scope::Map, "Confirm") => "Interact",
        (Scope::Map, "Inventory") => "Pack",
        (Scope::Combat, "Inventory") => "Item",
        (_, word) => word,
    };
    let words = word.chars().flat_map(|it| [it.is_uppercase().then_some('-'), Some(it)]).flatten();
    words.skip(1).collect::<String>().to_lowercase()
}

/// The key with this name, if an action of this screen may have it.
pub fn key_named(name: &str, scope: Scope) -> Result<Key, String> {
    let known =
        "a key is one character, Up, Down, Left, Right, Enter, Space, Tab, Backspace or F1 to F12";
    match Key::from_name(name) {
        Some(Key::Char(character)) if !Glyph::has(character) => {
            Err(format!("{name:?} cannot be a key, since the game's font lacks it"))
        }
        Some(key) if scope.allows(key) => Ok(key.in_lower_case()),
        Some(_) => Err(format!("{name} keeps its meaning in [{}]", section(scope))),
        None => Err(format!("unknown key {name:?}; {known}")),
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

fn rewrite(text: &str, keymap: &Keymap) -> Result<String> {
    let mut document: DocumentMut = text.parse()?;
    let set = |item: &mut Item, mut value: Value| {
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = value.into();
    };
    for control in Control::all() {
        let table = document.entry(section(control.scope)).or_insert(toml_edit::table());
        set(&mut table[&name(control)], value_of(keymap.key(control)));
    }
    // The vi layout would take over the keys that have gone back to standard.
    if parse(&document.to_string()).ok().as_ref() != Some(keymap) {
        set(&mut document["layout"], "standard".into());
    }
    Ok(document.to_string())
}

/// A key that the file gives to an action, and the line that does so.
type Choice = (Control, Key, usize);

fn parse(text: &str) -> Result<Keymap, Error> {
    let line = |span: Option<Range<usize>>| {
        let end = span.map_or(0, |span| span.start).min(text.len().saturating_sub(1));
        text.as_bytes()[..end].iter().filter(|&&byte| byte == b'\n').count() + 1
    };
    let document = Document::parse(text)
        .map_err(|error| Error::at(line(error.span()), error.message().replace('\n', "; ")))?;
    let (mut choices, mut vi_line) = (Vec::new(), None);
    for (title, item) in document.iter() {
        let number = line(document.key(title).and_then(|key| key.span()));
        let scope = SECTIONS.iter().find(|row| row.1 == title).map(|row| row.0);
        let word = item.as_str().map(str::to_lowercase);
        match (title, word.as_deref(), scope.zip(item.as_table_like())) {
            ("layout", Some("standard"), _) => {}
            ("layout", Some("vi"), _) => vi_line = Some(number),
            ("layout", ..) => Err(Error::at(number, r#"the layout is "standard" or "vi""#))?,
            (.., Some((scope, table))) => choices.extend(parse_section(scope, table, &line)?),
            _ => Err(Error::at(
                number,
                format!("expected layout, [map] or [combat], not `{title}`"),
            ))?,
        }
    }
    if let Some(number) = vi_line {
        for (control, key) in Control::all().filter_map(|it| Some((it, it.vi_key()?))) {
            choices.retain(|it| it.0 != control || it.1 != control.binding.desktop);
            if choices.iter().all(|it| it.0 != control) {
                choices.push((control, key, number));
            }
        }
    }
    combine(&choices)
}

fn parse_section(
    scope: Scope,
    table: &dyn TableLike,
    line: &dyn Fn(Option<Range<usize>>) -> usize,
) -> Result<Vec<Choice>, Error> {
    let controls = || Control::all().filter(|control| control.scope == scope);
    let choice = |(action, item): (&str, &Item)| {
        let number = line(table.key(action).and_then(|key| key.span()));
        let control = controls().find(|&control| name(control) == action).ok_or_else(|| {
            let known = controls().map(name).collect::<Vec<_>>().join(", ");
            Error::at(
                number,
                format!("unknown action `{action}`; [{}] has {known}", section(scope)),
            )
        })?;
        let quoted =
            item.as_str().ok_or_else(|| format!(r#"write one key in quotes: {action} = "x""#));
        let key = quoted.and_then(|it| key_named(it, scope));
        Ok((control, key.map_err(|cause| Error::at(number, cause))?, number))
    };
    table.iter().map(choice).collect()
}

fn combine(choices: &[Choice]) -> Result<Keymap, Error> {
    let mut keymap = Keymap::STANDARD;
    for (index, &(control, key, number)) in choices.iter().enumerate() {
        let is_rival = |other: &&Choice| (other.0.scope, other.1) == (control.scope, key);
        if let Some(&(rival, _, there)) = choices[..index].iter().find(is_rival) {
            let (key, one, other) = (value_of(key), name(control), name(rival));
            let cause = format!("{key} is the key of both `{one}` and `{other}` (line {there})");
            return Err(Error::at(number, cause));
        }
        keymap.bind(control, key);
    }
    Ok(keymap)
}

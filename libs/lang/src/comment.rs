//! Reads what an English comment declares: `$damage (number, 3)` and `max: 21x3`.

use std::fmt;

const DEFAULT_DIGITS: u32 = 4;
const DEFAULT_CHARACTERS: u32 = 12;

/// A variable of a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub name: String,
    pub kind: Kind,
}

/// A variable's type, and how long its value can be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Number {
        digits: u32,
    },
    /// Another message. `among` are the possible ones, where `*` stands for any letters.
    Name {
        among: Vec<String>,
    },
    Text {
        characters: u32,
    },
    Gender,
}

impl Kind {
    /// That of `$hero`, which every message has.
    pub(crate) const HERO: Kind = Kind::Text { characters: DEFAULT_CHARACTERS };
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Kind::Number { .. } => "number",
            Kind::Name { .. } => "name",
            Kind::Text { .. } => "text",
            Kind::Gender => "gender",
        })
    }
}

/// The space that a message has on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub width: usize,
    pub lines: usize,
}

/// The variable that a line declares, if it starts with `$name (`.
pub(crate) fn variable(line: &str) -> Option<Result<Variable, String>> {
    let (name, rest) = line.trim_start().strip_prefix('$')?.split_once('(')?;
    let name = name.trim_end();
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    is_name.then(|| {
        let (inside, _) = rest.split_once(')').ok_or(format!("`${name} (` lacks its `)`"))?;
        Ok(Variable { name: name.to_owned(), kind: kind(inside)? })
    })
}

fn kind(text: &str) -> Result<Kind, String> {
    let words: Vec<&str> = text.split([',', ' ', '|']).filter(|word| !word.is_empty()).collect();
    let length = |word: &str, most: u32| {
        let length = word.parse().ok().filter(|length| (1..=most).contains(length));
        length.ok_or(format!("`{word}` is not a length from 1 to {most}"))
    };
    Ok(match words[..] {
        ["number"] => Kind::Number { digits: DEFAULT_DIGITS },
        ["number", digits] => Kind::Number { digits: length(digits, 10)? },
        ["text"] => Kind::Text { characters: DEFAULT_CHARACTERS },
        ["text", characters] => Kind::Text { characters: length(characters, 2000)? },
        ["name", ref among @ ..] => Kind::Name { among: among.iter().map(|&s| s.into()).collect() },
        ["gender"] => Kind::Gender,
        _ => return Err(format!("`({text})` is not a type: use number, name, text or gender")),
    })
}

/// The room that a line states, if it has `max:` at its start or before a figure.
pub(crate) fn room(line: &str) -> Option<Result<Room, String>> {
    let (before, after) = line.split_once("max:").or_else(|| line.split_once("Max:"))?;
    let word = after.split_whitespace().next().unwrap_or_default();
    if !before.trim().is_empty() && !word.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let word = word.trim_end_matches(['.', ',', ';', ')']);
    let (width, lines) = word.split_once(['x', '×']).unwrap_or((word, "1"));
    Some(match (width.parse(), lines.parse()) {
        (Ok(width @ 1..), Ok(lines @ 1..)) => Ok(Room { width, lines }),
        _ => Err(format!("`max: {word}` is not a size: write `max: 21` or `max: 21x3`")),
    })
}

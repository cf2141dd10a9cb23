//! Parses the lines of a script.

use std::ops::RangeInclusive;

use caldoria_keys::{Button, CalcKey, Key, KeyName, Keyboard};

use crate::{Command, Error, Fact, LONGEST_WAIT, Line, RELEASE, typing};

const COUNTS: RangeInclusive<u32> = 1..=1_000_000;
const WAITS: RangeInclusive<u32> = 0..=LONGEST_WAIT;
const COLUMNS: RangeInclusive<u32> = 0..=65;
const ROWS: RangeInclusive<u32> = 0..=27;
const MAX_STRING_BYTES: usize = 4096;
const FACTS: [(&str, Fact); 12] = [
    ("release", Fact::Release),
    ("machine", Fact::Machine),
    ("random", Fact::Random),
    ("language", Fact::Language),
    ("locale", Fact::Locale),
    ("date", Fact::Date),
    ("bind", Fact::Bind),
    ("file", Fact::File),
    ("part", Fact::Part),
    ("levels", Fact::Levels),
    ("load", Fact::Load),
    ("new", Fact::New),
];

/// Parses a script that is already in memory.
pub fn parse(text: &str, keyboard: Keyboard) -> Result<Vec<Line>, Error> {
    let (mut lines, mut before) = (Vec::<Line>::new(), None);
    for (number, line) in (1..).zip(text.lines()) {
        let commands =
            parse_line(Words(line), keyboard).map_err(|cause| Error::at(number, cause))?;
        if let Some(command) = commands.first() {
            // The files of a recording may come between any two lines.
            let is_recording =
                lines.first().is_some_and(|it| matches!(it.command, Command::Began(..)));
            let is_file =
                matches!(command, Command::Began(Fact::File | Fact::Part | Fact::Levels, _));
            if !(is_recording && is_file) {
                check_order(before.map(|index: usize| &lines[index].command), command)
                    .map_err(|cause| Error::at(number, cause))?;
                before = Some(lines.len() + commands.len() - 1);
            }
        }
        lines.extend(commands.into_iter().map(|command| Line { number, command }));
    }
    Ok(lines)
}

fn check_order(before: Option<&Command>, command: &Command) -> Result<(), &'static str> {
    use Command::*;
    match (before, command) {
        (None | Some(Began(..)), _) => Ok(()),
        (_, Began(..)) => Err("this line belongs at the top, before the first key"),
        (Some(Key(..) | Pad(_)), Held) => Ok(()),
        (_, Held) => Err("`held` must follow the `key` or `pad` line that it keeps down"),
        (Some(Key(..) | Down(_) | Click { .. } | Inspect { .. } | Pad(_) | Repeat), _) => Ok(()),
        (_, Slices(_)) => Err("`slices` must follow the key or click whose work it cuts short"),
        _ => Ok(()),
    }
}

/// The release is checked here, before any line that only another release would know.
fn parse_fact(fact: Fact, value: &str, keyboard: Keyboard) -> Result<Command, String> {
    match (fact, value, keyboard) {
        (Fact::Release, ..) if value != RELEASE => Err(format!(
            "this was recorded with release {} of Caldoria, and only that release can replay it; \
             this is {RELEASE}",
            quote(value)
        )),
        (Fact::Machine, "calculator", Keyboard::Desktop) => {
            Err("this was recorded with --calculator, and needs it again".into())
        }
        (Fact::Machine, "desktop", Keyboard::Calculator) => {
            Err("this was recorded without --calculator".into())
        }
        _ => Ok(Command::Began(fact, value.to_owned())),
    }
}

fn parse_line(mut words: Words, keyboard: Keyboard) -> Result<Vec<Command>, String> {
    if words.is_done() {
        return Ok(Vec::new());
    }
    let verb = words.next("a command")?;
    if let Some(&(_, fact)) = FACTS.iter().find(|row| row.0.eq_ignore_ascii_case(verb)) {
        return Ok(vec![parse_fact(fact, words.0.trim(), keyboard)?]);
    }
    let commands = match verb.to_ascii_lowercase().as_str() {
        "key" => {
            let key = words.key(keyboard)?;
            let count = if words.is_done() { 1 } else { words.number("the count", COUNTS)? };
            vec![Command::Key(key, count)]
        }
        "down" => vec![Command::Down(words.key(keyboard)?)],
        "up" => vec![Command::Up(words.key(keyboard)?)],
        "text" => typing::presses(words.string("the text to type")?, keyboard)
            .map_err(|character| format!("no key types {character:?}"))?
            .into_iter()
            .map(|key| Command::Key(key, 1))
            .collect(),
        "click" => vec![Command::Click {
            column: words.number("the column", COLUMNS)? as u8,
            row: words.number("the row", ROWS)? as u8,
        }],
        "inspect" => vec![Command::Inspect {
            column: words.number("the column", COLUMNS)? as u8,
            row: words.number("the row", ROWS)? as u8,
        }],
        "pad" => vec![Command::Pad(words.button()?)],
        "repeat" => vec![Command::Repeat],
        "held" => vec![Command::Held],
        "let-go" => vec![Command::LetGo],
        "pause" => vec![Command::Pause],
        "slices" => vec![Command::Slices(words.number("the number of slices", 0..=u32::MAX)?)],
        "wait" => vec![Command::Wait(words.number("the number of ticks", WAITS)?)],
        "screen" => vec![Command::Screen],
        "shot" => vec![Command::Shot(words.string("the file name")?.into())],
        "status" => vec![Command::Status],
        "save" => vec![Command::Save(words.string("the file name")?.into())],
        _ => {
            let known = "key, down, up, repeat, text, click, inspect, pad, wait, slices, \
                         held, let-go, pause, screen, shot, status and save";
            return Err(format!("unknown command {}; the commands are {known}", quote(verb)));
        }
    };
    if !words.is_done() {
        return Err(format!("unexpected {} at the end of `{verb}`", quote(words.0.trim())));
    }
    Ok(commands)
}

/// The part of a line that is still to be read.
struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    /// Whether at most a comment is left.
    fn is_done(&self) -> bool {
        matches!(self.0.trim_start().chars().next(), None | Some('#'))
    }

    fn next(&mut self, what: &str) -> Result<&'a str, String> {
        let rest = self.0.trim_start();
        let first = rest.chars().next().ok_or_else(|| format!("{what} is missing"))?.len_utf8();
        let length = rest[first..].find(|c: char| c.is_whitespace() || c == '#');
        let word;
        (word, self.0) = rest.split_at(length.map_or(rest.len(), |length| first + length));
        Ok(word)
    }

    fn key(&mut self, keyboard: Keyboard) -> Result<KeyName, String> {
        let name = self.next("the key's name")?;
        keyboard
            .key_named(name)
            .ok_or_else(|| format!("unknown key {}; {}", quote(name), hint(keyboard)))
    }

    fn button(&mut self) -> Result<Button, String> {
        let name = self.next("the button's name")?;
        let found = Button::ALL.into_iter().find(|it| format!("{it:?}").eq_ignore_ascii_case(name));
        found.ok_or_else(|| format!("unknown button {}; they are {:?}", quote(name), Button::ALL))
    }

    fn number(&mut self, what: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
        let word = self.next(what)?;
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = range.into_inner();
            format!("{what} must be a whole number from {least} to {most}, not {}", quote(word))
        })
    }

    /// What stands between double quotes, or else everything up to a lone `#`.
    fn string(&mut self, what: &str) -> Result<&'a str, String> {
        let rest = self.0.trim();
        let string;
        (string, self.0) = match rest.strip_prefix('"') {
            Some(quoted) => quoted.split_once('"').ok_or("the closing quote is missing")?,
            None => {
                let is_lone = |&at: &usize| {
                    rest[..at].ends_with(char::is_whitespace)
                        && rest[at + 1..].chars().next().is_none_or(char::is_whitespace)
                };
                let comment = rest.match_indices('#').map(|(at, _)| at).find(is_lone);
                (rest[..comment.unwrap_or(rest.len())].trim_end(), "")
            }
        };
        match string.len() {
            0 => Err(format!("{what} is missing")),
            1..=MAX_STRING_BYTES => Ok(string),
            _ => Err(format!("{what} is longer than the limit of {MAX_STRING_BYTES} bytes")),
        }
    }
}

/// What to tell someone who named a key that does not exist.
fn hint(keyboard: Keyboard) -> String {
    let spaced = |key: &dyn ToString| format!(" {}", key.to_string());
    match keyboard {
        Keyboard::Desktop => {
            let names = String::from_iter(Key::named().map(|key| spaced(&key)));
            format!("desktop keys are{names} or one character")
        }
        Keyboard::Calculator => {
            format!(
                "calculator keys are{}",
                String::from_iter(CalcKey::all().map(|key| spaced(&key)))
            )
        }
    }
}

/// Shows a piece of the script in a message, shortened and with nothing invisible in it.
fn quote(text: &str) -> String {
    let shown: String = text.chars().take(32).collect();
    format!("`{}{}`", shown.escape_debug(), if shown.len() < text.len() { "…" } else { "" })
}

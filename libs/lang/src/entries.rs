//! A Fluent file as an editor sees it: entries whose text can change, and lines between that stay.
//!
//! This goes by lines, as Fluent's own recovery from an error does, so a half-written entry is
//! still one entry.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::comment::{self, Room};
use crate::tidy::definition_length;

const INDENT: &str = "    ";

/// A message or a term.
#[derive(Clone, Debug)]
pub struct Entry {
    pub name: String,
    /// What follows the `=`, attributes too, with one indent less.
    pub text: String,
    /// Its group's comment and its own, without their `max:` lines.
    pub comment: String,
    pub room: Option<Room>,
    /// Counted from 0.
    pub lines: Range<usize>,
    /// Its text starts below its name.
    is_block: bool,
}

pub fn read(file: &str) -> Vec<Entry> {
    let lines: Vec<&str> = file.lines().collect();
    let (mut entries, mut group) = (Vec::new(), Vec::new());
    for (start, line) in lines.iter().enumerate() {
        if let Some(words) = line.strip_prefix("##").filter(|it| !it.starts_with('#')) {
            if !lines[..start].last().is_some_and(|above| above.starts_with("##")) {
                group.clear();
            }
            group.push(words);
        } else if let Some(length) = definition_length(line) {
            entries.push(entry(&lines, start, length, &group));
        }
    }
    entries
}

/// `length` is that of the `name =` on the line `start`.
fn entry(lines: &[&str], start: usize, length: usize, group: &[&str]) -> Entry {
    let begins_another = |line: &&str| line.starts_with('#') || definition_length(line).is_some();
    let below = &lines[start + 1..];
    let below = &below[..below.iter().position(begins_another).unwrap_or(below.len())];
    let below = &below[..below.iter().rposition(|it| !it.trim().is_empty()).map_or(0, |it| it + 1)];
    let first = lines[start][length..].trim_start();
    let rest = below.iter().map(|line| line.strip_prefix(INDENT).unwrap_or(line.trim_start()));
    let text: Vec<&str> = Some(first).filter(|it| !it.is_empty()).into_iter().chain(rest).collect();

    let is_own = |line: &&&str| line.starts_with('#') && !line.starts_with("##");
    let own = &lines[start - lines[..start].iter().rev().take_while(is_own).count()..start];
    let comments = group.iter().copied().chain(own.iter().map(|line| &line[1..])).map(str::trim);
    let words: Vec<&str> = comments.clone().filter(|line| !line.starts_with("max:")).collect();
    Entry {
        name: lines[start][..length - 1].trim_end().to_owned(),
        text: text.join("\n"),
        comment: words.join("\n"),
        room: comments.filter_map(comment::room).flatten().last(),
        lines: start..start + 1 + below.len(),
        is_block: first.is_empty(),
    }
}

/// The file with other texts, by name. No other line changes. A blank text takes its entry out, and
/// a new entry goes where `english` has it, or else at the end.
pub fn edit(file: &str, texts: &BTreeMap<&str, &str>, english: &[Entry]) -> String {
    let mut lines: Vec<String> = file.split_inclusive('\n').map(str::to_owned).collect();
    let entries = read(file);
    let own = |name: &str| entries.iter().find(|it| it.name == name);
    for entry in &entries {
        let text = texts.get(entry.name.as_str()).filter(|&&text| text != entry.text);
        if let Some(text) = text {
            lines[entry.lines.clone()].fill(String::new());
            lines[entry.lines.start] = write(&entry.name, text, entry.is_block);
        }
    }
    let (mut top, mut after) = (String::new(), None);
    for model in english {
        if let Some(entry) = own(&model.name) {
            after = Some(entry.lines.end - 1);
        } else if let Some(text) = texts.get(model.name.as_str()) {
            *after.map_or(&mut top, |line: usize| &mut lines[line]) +=
                &write_new(&model.name, text);
        }
    }
    // Above the first entry's comment, but below the file's heading.
    let first = entries.first().map_or(lines.len(), |it| it.lines.start);
    let is_comment = |line: &&String| line.starts_with('#') && !line.starts_with("##");
    lines.insert(first - lines[..first].iter().rev().take_while(is_comment).count(), top);
    let is_placed = |name: &str| own(name).is_some() || english.iter().any(|it| it.name == name);
    let others = texts.iter().filter(|(name, _)| !is_placed(name));
    lines.extend(others.map(|(name, text)| write_new(name, text)));
    lines.concat()
}

fn write_new(name: &str, text: &str) -> String {
    let is_block = text.lines().nth(1).is_some_and(|line| !line.starts_with('.'));
    write(name, text, is_block)
}

/// Every line but the name's is indented, so that no text can start another entry.
fn write(name: &str, text: &str, is_block: bool) -> String {
    let mut lines = text.trim().lines().map(str::trim_end);
    let mut written = match lines.clone().next() {
        None => return String::new(),
        // On a line of its own, these would be taken for an attribute or a variant.
        Some(first) if is_block && !first.starts_with(['.', '[', '*']) => format!("{name} =\n"),
        Some(_) => format!("{name} = {}\n", lines.next().unwrap_or_default()),
    };
    for line in lines {
        written += &if line.is_empty() { "\n".to_owned() } else { format!("{INDENT}{line}\n") };
    }
    written
}

//! Reads a TOML file as it was meant, or says where and why it cannot be.

use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{env, fmt};

use caldoria_core::{FileFault, FileNotice, ShellFile};
use toml_edit::{Document, Item, Value};

const MAX_BYTES: u64 = 64 << 10;

/// Why a file cannot be used. Displays as `FILE:LINE: cause`, in more detail than the game's notice.
#[derive(Debug)]
pub struct Trouble {
    path: PathBuf,
    line: Option<usize>,
    fault: FileFault,
    cause: String,
}

impl Trouble {
    pub fn notice(&self, file: ShellFile) -> FileNotice {
        let in_home = env::home_dir().and_then(|home| self.path.strip_prefix(home).ok());
        let path = in_home.map_or(self.path.clone(), |path| Path::new("~").join(path));
        let line = self.line.and_then(|line| line.try_into().ok());
        FileNotice::new(file, &path.to_string_lossy(), line, self.fault)
    }

    fn with_file(path: &Path, fault: FileFault, error: &io::Error) -> Self {
        let (said, name) = (error.to_string(), format!("{}:", path.display()));
        let cause = said.strip_prefix(&name).unwrap_or(&said).trim_start().to_owned();
        Self { path: path.to_owned(), line: None, fault, cause }
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(out, "{}{line}: {}", self.path.display(), self.cause)
    }
}

pub struct Source<'a> {
    pub path: &'a Path,
    pub text: String,
}

impl<'a> Source<'a> {
    /// Nothing if there is no such file.
    pub fn read(path: &'a Path) -> Result<Option<Self>, Trouble> {
        let text = caldoria_disk::refuse_special(path)
            .and_then(|()| caldoria_textfile::read(path, MAX_BYTES));
        let error = match text {
            Ok(text) => return Ok(Some(Self { path, text: text.lines().map(as_meant).collect() })),
            Err(error) => error,
        };
        let fault = match error.kind() {
            // A link that leads nowhere is still the player's.
            ErrorKind::NotFound | ErrorKind::NotADirectory if !path.is_symlink() => {
                return Ok(None);
            }
            ErrorKind::FileTooLarge => FileFault::TooLarge,
            ErrorKind::InvalidData => FileFault::NotText,
            _ => FileFault::Unreadable,
        };
        Err(Trouble::with_file(path, fault, &error))
    }

    pub fn parse(&self) -> Result<Document<String>, Trouble> {
        if let Some(at) = self.text.find('\0') {
            return Err(self.trouble(Some(at..at), FileFault::NotText, "this is not text"));
        }
        Document::parse(self.text.clone()).map_err(|error| {
            self.trouble(error.span(), FileFault::Syntax, error.message().replace('\n', "; "))
        })
    }

    /// The number of the line on which `span` starts.
    pub fn line(&self, span: Option<Range<usize>>) -> usize {
        let end = span.map_or(0, |span| span.start).min(self.text.len().saturating_sub(1));
        self.text.as_bytes()[..end].iter().filter(|&&byte| byte == b'\n').count() + 1
    }

    pub fn trouble(
        &self,
        span: Option<Range<usize>>,
        fault: FileFault,
        cause: impl Into<String>,
    ) -> Trouble {
        Trouble {
            path: self.path.to_owned(),
            line: Some(self.line(span)),
            fault,
            cause: cause.into(),
        }
    }

    pub fn write(&self) -> Result<(), Trouble> {
        caldoria_disk::replace_making_folder(self.path, self.text.as_bytes())
            .map_err(|error| Trouble::with_file(self.path, FileFault::Unwritable, &error))
    }
}

/// Changes a value, and keeps the comment after it.
pub fn set(item: &mut Item, value: impl Into<Value>) {
    let mut value = value.into();
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = value.into();
}

/// Undoes what word processors and input methods do to a line, if TOML refuses it as it stands.
fn as_meant(line: &str) -> String {
    let plain = |character| match character {
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{AD}' => None,
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' => Some('\''),
        '\u{2010}'..='\u{2013}' => Some('-'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(narrow(character)),
    };
    let mended =
        |end: usize| line[..end].chars().filter_map(plain).collect::<String>() + &line[end..];
    // The least change that works, so that a comment stays as it was written.
    let ends = [0].into_iter().chain(line.match_indices('#').map(|it| it.0).take(2));
    let good = ends.map(mended).find(|line| Document::parse(line.as_str()).is_ok());
    good.unwrap_or_else(|| mended(line.len())) + "\n"
}

/// A quoted word without the blanks round it, unless it is nothing else.
pub fn word(item: &Item) -> Option<String> {
    let is_blank =
        |it: char| it.is_whitespace() || matches!(it, '\u{200B}'..='\u{200F}' | '\u{2060}');
    item.as_str().map(|text| match text.trim_matches(is_blank) {
        "" if !text.is_empty() => " ".to_owned(),
        word => word.chars().map(narrow).collect(),
    })
}

/// The ASCII character that a fullwidth one stands for.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        _ => character,
    }
}

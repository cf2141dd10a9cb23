//! Source files as numbered lines, and errors that point at them.

use std::fmt;
use std::path::{Path, PathBuf};

const MAX_FILE_BYTES: u64 = 256 * 1024;

/// Why a file was refused. It displays as `FILE:LINE: cause`, or `FILE: cause`.
#[derive(Debug)]
pub struct Error {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub cause: String,
}

impl Error {
    pub fn in_file(path: &Path, cause: impl fmt::Display) -> Self {
        Self { path: path.to_owned(), line: None, cause: cause.to_string() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(out, "{}{line}: {}", self.path.display(), self.cause)
    }
}

impl std::error::Error for Error {}

/// A line that is neither blank nor a comment, without the spaces around it.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    path: &'a Path,
    number: usize,
}

impl Line<'_> {
    pub fn place(&self) -> String {
        format!("{}:{}", self.path.display(), self.number)
    }

    pub fn error(&self, cause: impl fmt::Display) -> Error {
        Error { line: Some(self.number), ..Error::in_file(self.path, cause) }
    }
}

pub fn read(path: &Path) -> Result<String, Error> {
    caldoria_textfile::read(path, MAX_FILE_BYTES).map_err(|error| {
        let named = error.to_string();
        Error::in_file(path, named.strip_prefix(&format!("{}: ", path.display())).unwrap_or(&named))
    })
}

pub fn lines<'a>(path: &'a Path, text: &'a str) -> impl Iterator<Item = Line<'a>> {
    let numbered = text.lines().zip(1..);
    numbered
        .map(move |(text, number)| Line { text: text.trim(), path, number })
        .filter(|line| !line.text.is_empty() && !line.text.starts_with("//"))
}

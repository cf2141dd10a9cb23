//! Source files as numbered lines, and errors that point at them.

use std::fmt;
use std::path::Path;

const MAX_FILE_BYTES: u64 = 256 * 1024;

/// Why a file was refused. It displays as `FILE:LINE: cause`, or `FILE: cause`.
#[derive(Debug)]
pub struct Error(String);

impl Error {
    pub(crate) fn in_file(path: &Path, cause: impl fmt::Display) -> Self {
        Self(format!("{}: {cause}", path.display()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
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
        Error(format!("{}: {cause}", self.place()))
    }
}

pub fn read(path: &Path) -> Result<String, Error> {
    caldoria_textfile::read(path, MAX_FILE_BYTES).map_err(|error| Error(error.to_string()))
}

pub fn lines<'a>(path: &'a Path, text: &'a str) -> impl Iterator<Item = Line<'a>> {
    let numbered = text.lines().zip(1..);
    numbered
        .map(move |(text, number)| Line { text: text.trim(), path, number })
        .filter(|line| !line.text.is_empty() && !line.text.starts_with("//"))
}

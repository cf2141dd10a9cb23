//! What is wrong, and where.

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

/// A line of a file, or a whole file or folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub path: PathBuf,
    pub line: Option<usize>,
}

impl Place {
    pub fn whole(path: &Path) -> Place {
        Place { path: path.to_owned(), line: None }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.path.display())?;
        self.line.map_or(Ok(()), |line| write!(out, ":{line}"))
    }
}

/// One thing to mend. It displays as `FILE:LINE: cause`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub place: Place,
    pub cause: String,
    pub severity: Severity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// It cannot be compiled.
    Fatal,
    /// A character has no glyph. The game runs, but no pack is made.
    Undrawable,
    /// The game runs with it.
    Flaw,
    /// The English has changed since it was translated.
    Stale,
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.place, self.cause)
    }
}

/// Problems, the gravest first and then by file and line. They display one a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<String> = self.0.iter().map(Problem::to_string).collect();
        out.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}

/// Gathers problems. One in a term is met once for each use of the term, but told once.
#[derive(Default)]
pub(crate) struct Log(BTreeSet<Problem>);

impl Log {
    /// Notes something that cannot be compiled.
    pub fn fatal(&mut self, place: Place, cause: impl Into<String>) {
        self.0.insert(Problem { place, cause: cause.into(), severity: Severity::Fatal });
    }

    /// Notes something that the game can run with.
    pub fn flaw(&mut self, place: Place, cause: impl Into<String>) {
        self.0.insert(Problem { place, cause: cause.into(), severity: Severity::Flaw });
    }

    pub fn note(&mut self, severity: Severity, place: Place, cause: impl Into<String>) {
        self.0.insert(Problem { place, cause: cause.into(), severity });
    }

    /// Those that are this grave, or graver.
    pub fn down_to(&self, severity: Severity) -> Problems {
        let mut problems: Vec<_> =
            self.0.iter().filter(|it| it.severity <= severity).cloned().collect();
        problems.sort_by_key(|problem| problem.severity);
        Problems(problems)
    }

    /// The result, unless something this grave has been noted.
    pub fn unless<T>(&self, severity: Severity, result: Option<T>) -> Result<T, Problems> {
        let grave = self.down_to(severity);
        result.filter(|_| grave.is_empty()).ok_or(grave)
    }
}

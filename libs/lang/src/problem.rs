//! What is wrong, and where.

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

/// A line of a file, or a whole file or folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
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
    place: Place,
    cause: String,
    severity: Severity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Severity {
    Omission,
    Flaw,
    Fatal,
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.place, self.cause)
    }
}

/// Problems in the order of their files and lines. They display one a line.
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

    /// Notes something that is not translated yet.
    pub fn omission(&mut self, place: Place, cause: impl Into<String>) {
        self.0.insert(Problem { place, cause: cause.into(), severity: Severity::Omission });
    }

    pub fn of_severity(&self, severity: Severity) -> Problems {
        Problems(self.0.iter().filter(|problem| problem.severity == severity).cloned().collect())
    }

    pub fn into_problems(self) -> Problems {
        Problems(self.0.into_iter().collect())
    }

    pub fn unless_fatal<T>(self, result: Option<T>) -> Result<T, Problems> {
        let fatal = self.of_severity(Severity::Fatal);
        result.filter(|_| fatal.is_empty()).ok_or(fatal)
    }
}

//! Writes pictures, and lines without `println!`, which panics when a pipe is closed.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Error, Result};
use caldoria_shell::Canvas;
use embedded_graphics::prelude::{OriginDimensions, Size};

/// Prints a line. A reader that has had enough, such as `head`, is no reason to fail.
pub fn print(line: impl Display) -> Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

pub fn write_png(canvas: &Canvas, path: &Path) -> io::Result<()> {
    let Size { width, height } = canvas.size();
    caldoria_script::write_png(path, width, height, &canvas.to_words())
}

/// Prints a failure, with all its causes.
pub fn complain(error: &Error) {
    warn(format_args!("{error:#}"));
}

/// Prints a line on standard error.
pub fn warn(line: impl Display) {
    // If this fails, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "caldoria: {line}");
}

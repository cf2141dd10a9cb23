//! The `lang` commands, for translators.

use std::path::Path;

use anyhow::{Context, Result, bail};
use caldoria_core::gfx::font::Glyph;
use caldoria_lang::Problems;

use crate::{output, storage};

pub fn check(folder: &Path) -> Result<()> {
    let problems = caldoria_lang::check(folder, &Glyph::has);
    if !problems.is_empty() {
        return refuse(folder, &problems);
    }
    output::print(format_args!("{}: no problems", folder.display()))
}

pub fn pack(folder: &Path, out: &Path) -> Result<()> {
    let language = match caldoria_lang::pack(folder) {
        Ok(language) => language,
        Err(problems) => return refuse(folder, &problems),
    };
    storage::replace(out, &language.pack).with_context(|| out.display().to_string())?;
    let (code, size) = (language.code, language.pack.len());
    output::print(format_args!("{}: language {code}, {size} bytes", out.display()))
}

/// Each problem starts a line of its own, so that an editor can jump to it.
fn refuse(folder: &Path, problems: &Problems) -> Result<()> {
    let count = problems.0.len();
    let noun = if count == 1 { "problem" } else { "problems" };
    bail!("{count} {noun} in {}\n{problems}", folder.display())
}

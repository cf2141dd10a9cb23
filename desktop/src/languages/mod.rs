//! The `lang` commands, for translators.

mod report;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use caldoria_core::text::{Language, PACK_EXTENSION};
use caldoria_lang::{Accepting, PSEUDO_CODE, PackFile, Problems, Pseudo, Severity};
use caldoria_sources::{FILES, game};

use crate::{output, target};

pub fn check(folder: &Path, as_json: bool, lists_missing: bool) -> Result<()> {
    let report = game().check(folder);
    if as_json {
        output::print(report::json(&report))?;
    } else {
        if !report.problems.is_empty() {
            output::complain(&refusal(folder, &report.problems));
        }
        report::lines(&report, lists_missing).iter().try_for_each(output::print)?;
    }
    ensure!(report.problems.is_empty(), "{}", count(folder, &report.problems));
    if as_json { Ok(()) } else { output::print(format_args!("{}: no problems", folder.display())) }
}

pub fn accept(folder: &Path, messages: &[String], all: bool) -> Result<()> {
    let accepting = if all { Accepting::All } else { Accepting::Only(messages) };
    for (path, text) in game().accept(folder, accepting).map_err(|it| refusal(folder, &it))? {
        caldoria_disk::replace(&path, text.as_bytes())
            .with_context(|| path.display().to_string())?;
        output::print(format_args!("{}: {} messages", path.display(), text.lines().count() - 1))?;
    }
    Ok(())
}

/// Compiles the languages in `folder` that are `wanted`, and warns of what will look wrong.
pub fn compile(
    folder: &Path,
    wanted: &dyn Fn(&str) -> bool,
    refused: Severity,
) -> Result<Vec<PackFile>> {
    let (packs, flaws) = game().pack(folder, wanted, refused).map_err(|it| refusal(folder, &it))?;
    if !flaws.is_empty() {
        output::warn(format_args!("warning: {}", refusal(folder, &flaws)));
    }
    Ok(packs)
}

pub fn pack(folder: &Path, out: &Path, language: Option<Language>) -> Result<()> {
    let wanted = |name: &str| match (language, Language::named(name)) {
        (Some(wanted), Some(found)) => wanted.code().eq_ignore_ascii_case(found.code()),
        (wanted, _) => wanted.is_none(),
    };
    let mut packs = compile(folder, &wanted, Severity::Undrawable)?;
    if packs.len() > 1 {
        packs.retain(|pack| pack.code != Language::ENGLISH.code());
    }
    let [PackFile { code, bytes }] = &packs[..] else {
        let codes: Vec<_> = packs.iter().map(|pack| pack.code.as_str()).collect();
        let (folder, codes) = (folder.display(), codes.join(", "));
        bail!("{folder}: a pack holds one language. Choose among {codes} with --lang CODE");
    };
    target::for_language_pack(out)?;
    caldoria_disk::replace(out, bytes).with_context(|| out.display().to_string())?;
    if !out.extension().is_some_and(|it| it.eq_ignore_ascii_case(PACK_EXTENSION)) {
        output::warn(format_args!("warning: the game finds a pack only as *.{PACK_EXTENSION}"));
    }
    output::print(format_args!("{}: language {code}, {} bytes", out.display(), bytes.len()))
}

/// Writes the game's own text, and its fonts for a translator to draw from.
pub fn export(folder: &Path) -> Result<()> {
    let text = FILES.iter().map(|it| (Path::new(it.language).join(it.name), it.bytes));
    let fonts = caldoria_font::FILES.map(|(name, bytes)| (Path::new("fonts").join(name), bytes));
    write_new(folder, &text.chain(fonts).collect::<Vec<_>>())
}

pub fn pseudo(folder: &Path) -> Result<()> {
    let Pseudo { files, cramped, messages } = caldoria_lang::pseudo(FILES)?;
    let files = files.iter().map(|(name, text)| (PathBuf::from(name), text.as_bytes()));
    write_new(&folder.join(PSEUDO_CODE), &files.collect::<Vec<_>>())?;
    let (count, names) = (cramped.len(), cramped.join(" "));
    output::print(format_args!(
        "{count} of {messages} messages have no room for a whole third: {names}"
    ))
}

/// Writes files below a folder, unless that would undo someone's work.
fn write_new(folder: &Path, files: &[(PathBuf, &[u8])]) -> Result<()> {
    for (name, bytes) in files {
        let path = folder.join(name);
        let is_free = path.symlink_metadata().is_err()
            || path.is_file() && fs::read(&path).is_ok_and(|it| it == *bytes);
        ensure!(is_free, "{}: this file would be replaced. Name a new folder", path.display());
    }
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, bytes))
            .with_context(|| path.display().to_string())?;
    }
    output::print(format_args!("{}: {} files", folder.display(), files.len()))
}

/// Each problem starts a line of its own, so that an editor can jump to it.
fn refusal(folder: &Path, problems: &Problems) -> Error {
    anyhow!("{}\n{problems}", count(folder, problems))
}

fn count(folder: &Path, problems: &Problems) -> String {
    let count = problems.0.len();
    format!("{count} problem{} in {}", if count == 1 { "" } else { "s" }, folder.display())
}

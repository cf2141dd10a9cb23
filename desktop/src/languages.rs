//! The `lang` commands, for translators.

use std::fs;
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use caldoria_core::gfx::font::Glyph;
use caldoria_core::text::{Language, PACK_EXTENSION};
use caldoria_lang::{Game, PackFile, Problems, SourceFile};

use crate::{output, target};

const GAME: Game =
    Game { files: include!(concat!(env!("OUT_DIR"), "/sources.rs")), has_glyph: &Glyph::has };

pub fn check(folder: &Path) -> Result<()> {
    let problems = GAME.check(folder);
    if !problems.is_empty() {
        return Err(refusal(folder, &problems));
    }
    output::print(format_args!("{}: no problems", folder.display()))
}

/// Compiles the languages in `folder` that are `wanted`, and warns of what will look wrong.
pub fn compile(folder: &Path, wanted: &dyn Fn(&str) -> bool) -> Result<Vec<PackFile>> {
    let (packs, flaws) = GAME.pack(folder, wanted).map_err(|it| refusal(folder, &it))?;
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
    let mut packs = compile(folder, &wanted)?;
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

/// Writes the game's own `.ftl` files, unless that would undo someone's work.
pub fn export(folder: &Path) -> Result<()> {
    let path_of = |file: &SourceFile| folder.join(file.language).join(file.name);
    for file in GAME.files {
        let path = path_of(file);
        let is_free = path.symlink_metadata().is_err()
            || path.is_file() && fs::read(&path).is_ok_and(|it| it == file.bytes);
        ensure!(is_free, "{}: this file would be replaced. Name a new folder", path.display());
    }
    for file in GAME.files {
        let path = path_of(file);
        fs::create_dir_all(folder.join(file.language))
            .and_then(|()| fs::write(&path, file.bytes))
            .with_context(|| path.display().to_string())?;
    }
    output::print(format_args!("{}: {} files", folder.display(), GAME.files.len()))
}

/// Each problem starts a line of its own, so that an editor can jump to it.
fn refusal(folder: &Path, problems: &Problems) -> Error {
    let count = problems.0.len();
    let noun = if count == 1 { "problem" } else { "problems" };
    anyhow!("{count} {noun} in {}\n{problems}", folder.display())
}

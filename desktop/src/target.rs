//! Guards the files that a user names for output, so that none destroys a file of another kind.
//! Pictures are guarded where they are written, in `caldoria_script`.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use caldoria_core::save;
use caldoria_disk::{Disk, THE_FILE};

use crate::output;

/// The start of the file that writing to `path` would destroy. A device or a pipe loses nothing.
fn start_of(path: &Path) -> io::Result<Option<Vec<u8>>> {
    if !path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0) {
        return Ok(None);
    }
    let mut start = Vec::new();
    File::open(path)?.take(256).read_to_end(&mut start)?;
    Ok(Some(start))
}

/// Says whether there is a file to replace.
fn require(path: &Path, kind: &str, is_of_kind: impl FnOnce(&[u8]) -> bool) -> Result<bool> {
    let name = path.display();
    let Some(start) = start_of(path).with_context(|| name.to_string())? else { return Ok(false) };
    ensure!(
        is_of_kind(&start),
        "{name}: this file is not {kind}, and is left as it is. Choose another name"
    );
    Ok(true)
}

pub fn for_save(path: &Path) -> Result<()> {
    require(path, "a save", |_| save::peek(&mut Disk::file(path), THE_FILE).is_ok()).map(drop)
}

pub fn for_language_pack(path: &Path) -> Result<()> {
    require(path, "a language pack", |start| start.starts_with(&caldoria_lang::PACK_MAGIC))
        .map(drop)
}

/// Makes an empty file for a recording. An earlier recording there is kept under a new name.
pub fn for_recording(path: &Path) -> Result<File> {
    let named = || format!("cannot record to {}", path.display());
    if require(path, "a recording", is_recording)? {
        let kept = set_aside(path).with_context(named)?;
        output::warn(format_args!("the earlier recording is now {}", kept.display()));
    }
    File::create(path).with_context(named)
}

/// By the comment that `--record` opens with, or that of `autoplay --record`.
fn is_recording(start: &[u8]) -> bool {
    let start = String::from_utf8_lossy(start);
    let line = start.trim_start_matches('\u{FEFF}').lines().next().unwrap_or_default();
    line.starts_with(crate::recording::OPENING)
        || line.starts_with("# Caldoria ") && line.ends_with(", played by its bot")
}

/// Renames `bug.txt` to the first of `bug.1.txt`, `bug.2.txt` and so on that is free.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let path = if path.is_symlink() { &path.canonicalize()? } else { path };
    let numbered = |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!(".{number}"));
        name.extend(path.extension().into_iter().flat_map(|it| [".".as_ref(), it]));
        path.with_file_name(name)
    };
    let free = (1..).map(numbered).find(|it| it.symlink_metadata().is_err());
    let free = free.expect("a folder has fewer files than there are numbers");
    fs::rename(path, &free)?;
    Ok(free)
}

/// Where a line of a recording, which may be a stranger's, would write: with every link followed,
/// it must be below the working folder.
pub fn below_working_folder(path: &Path) -> Result<PathBuf> {
    let name = path.display();
    let real = match (path.symlink_metadata(), path.file_name()) {
        (Err(_), Some(file)) => {
            Path::new(".").join(path).with_file_name(".").canonicalize().map(|it| it.join(file))
        }
        _ => path.canonicalize(),
    };
    let real = real.with_context(|| name.to_string())?;
    if !real.starts_with(Path::new(".").canonicalize()?) {
        bail!("{name}: a recording writes only below the working folder");
    }
    Ok(real)
}

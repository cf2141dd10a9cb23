//! The installed game: the `bin` and `share` folders that the tarball and the .deb both hold.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::shell::{Run, command, root, write};

pub const DOCUMENTS: &str = "share/doc/caldoria";
/// The manual.
const PAGES: [&str; 7] = [
    "README.md",
    "README.fr.md",
    "CHANGELOG.md",
    "CONTRIBUTING.md",
    "assets/README.md",
    "docs",
    "saves/README.md",
];

pub struct Contents {
    pub program: PathBuf,
    pub page: String,
    pub addin: PathBuf,
    /// The folder that the crate in `packaging/` wrote.
    pub share: PathBuf,
    pub licences: String,
}

impl Contents {
    pub fn install(&self, prefix: &Path) -> Result<()> {
        copy(&self.program, &prefix.join("bin/caldoria"))?;
        // Under `~/.local`, `share/caldoria` is the folder of saves.
        copy(&self.addin, &prefix.join("share/games/caldoria/caldoria.g3a"))?;
        copy(&self.share, &prefix.join("share"))?;
        compress(&prefix.join("share/man/man6/caldoria.6"))?;
        for name in PAGES {
            copy(&root().join(name), &prefix.join(DOCUMENTS).join(name))?;
        }
        write(&prefix.join(DOCUMENTS).join("LICENSES.txt"), &self.licences)
    }
}

/// Copies a file, or the files under a folder.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        return files(from)?.iter().try_for_each(|name| copy(&from.join(name), &to.join(name)));
    }
    fs::create_dir_all(to.parent().unwrap_or(to))
        .and_then(|()| fs::copy(from, to).map(drop))
        .with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))
}

/// Replaces a file with its `.gz`.
pub fn compress(file: &Path) -> Result<()> {
    command("gzip -9n").arg(file).run()
}

/// The files under `folder`, relative to it and in order, less the hidden ones that editors make.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut names = Vec::new();
    for entry in folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))? {
        let name = PathBuf::from(entry?.file_name());
        if folder.join(&name).is_dir() {
            names.extend(files(&folder.join(&name))?.iter().map(|inner| name.join(inner)));
        } else if !name.to_string_lossy().starts_with('.') {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

/// Gives all under `path` the usual permissions, whatever the builder's umask.
pub fn set_modes(path: &Path) -> Result<()> {
    let mode = if path.is_dir() || path.ends_with("bin/caldoria") { 0o755 } else { 0o644 };
    fs::set_permissions(path, Permissions::from_mode(mode))?;
    if path.is_dir() {
        path.read_dir()?.try_for_each(|entry| set_modes(&entry?.path()))?;
    }
    Ok(())
}

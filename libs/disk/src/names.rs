//! The names under which the engine knows a folder's files. One that it could not hold or show
//! gets a stand-in.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use caldoria_core::save::{FileName, stand_in};
use unicode_normalization::is_nfc;

/// Gives nothing for the companion that macOS leaves beside each file that it copies.
pub fn listed(name: &OsStr) -> Option<FileName> {
    if name.as_bytes().starts_with(b"._") {
        return None;
    }
    let units: Vec<u16> = match name.to_str() {
        Some(text) => match FileName::try_from(text) {
            Ok(short) if is_nfc(text) && !text.contains(char::is_control) => return Some(short),
            _ => text.encode_utf16().collect(),
        },
        None => name.as_bytes().iter().map(|&byte| byte.into()).collect(),
    };
    Some(stand_in(&units))
}

/// The file in `folder` that is listed as `name`.
pub fn path_of(folder: &Path, name: &str) -> PathBuf {
    let plain = folder.join(name);
    if !name.contains('~') || plain.exists() {
        return plain;
    }
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let found = entries.find(|entry| listed(&entry.file_name()).is_some_and(|it| it == name));
    found.map_or(plain, |entry| entry.path())
}

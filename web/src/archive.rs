//! Several files as one, in a zip.

use std::io::{Cursor, Read, Write};

use caldoria_core::content::key;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::news::{News, Report};

/// Of any file that is imported, and of all that a zip holds.
pub const MAX_BYTES: u64 = 16 << 20;
const MAX_FILES: usize = 2000;

/// A file that the player has picked, or that was in one.
pub struct Picked {
    /// With `/` after each folder.
    pub path: String,
    pub bytes: Vec<u8>,
}

impl Picked {
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    pub fn folder(&self) -> Option<&str> {
        self.path.rsplit('/').nth(1)
    }
}

pub fn pack<'a>(files: impl IntoIterator<Item = (String, &'a [u8])>) -> Vec<u8> {
    let write = || -> ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            zip.start_file(name, SimpleFileOptions::DEFAULT)?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().expect("memory takes any file, and names do not repeat")
}

/// Puts the contents of each zip in its place.
pub fn unpack_all(files: Vec<Picked>, reports: &mut Vec<Report>) -> Vec<Picked> {
    let mut unpacked = Vec::new();
    for file in files {
        if !file.bytes.starts_with(b"PK") {
            unpacked.push(file);
            continue;
        }
        match unpack(&file.bytes) {
            Ok(inside) if inside.is_empty() => {
                reports.push(News::Bad(key::PAGE_EMPTY_ZIP).about(&file.path));
            }
            Ok(inside) => unpacked.extend(inside),
            Err(news) => reports.push(news.about(&file.path)),
        }
    }
    unpacked
}

fn unpack(bytes: &[u8]) -> Result<Vec<Picked>, News> {
    const DAMAGED: News = News::Bad(key::PAGE_BAD_ZIP);
    let mut zip = ZipArchive::new(Cursor::new(bytes)).or(Err(DAMAGED))?;
    if zip.len() > MAX_FILES {
        return Err(News::Bad(key::PAGE_CROWDED_ZIP));
    }
    let (mut files, mut room) = (Vec::new(), MAX_BYTES);
    for index in 0..zip.len() {
        let entry = zip.by_index(index).or(Err(DAMAGED))?;
        let mut file = Picked { path: entry.name().replace('\\', "/"), bytes: Vec::new() };
        let size = entry.take(room + 1).read_to_end(&mut file.bytes).or(Err(DAMAGED))?;
        room = room.checked_sub(size as u64).ok_or(News::TooLarge(MAX_BYTES / 1024))?;
        // Folders, and what macOS leaves in them.
        if !file.name().is_empty() && !file.name().starts_with('.') {
            files.push(file);
        }
    }
    Ok(files)
}

//! Finds language folders, and reads their files.

use std::fs;
use std::path::{Path, PathBuf};

use crate::SourceFile;
use crate::plural::Plurals;
use crate::problem::{Log, Place};
use crate::tidy::tidy;

/// The size of the largest `.ftl` file.
pub const MAX_FILE_BYTES: u64 = 512 * 1024;
const MAX_FOLDER_BYTES: usize = 2 * 1024 * 1024;

/// The text of one `.ftl` file.
pub struct File {
    pub path: PathBuf,
    pub text: String,
    line_starts: Vec<usize>,
}

impl File {
    pub fn place_at(&self, offset: usize) -> Place {
        let offset = offset.min(self.text.len().saturating_sub(1));
        let line = self.line_starts.partition_point(|&start| start <= offset);
        Place { path: self.path.clone(), line: Some(line) }
    }

    /// Where `part` is, if it is a slice of this file. The parser keeps no other positions.
    pub fn place_of(&self, part: &str) -> Option<Place> {
        let offset = part.as_ptr().addr().checked_sub(self.text.as_ptr().addr())?;
        (offset < self.text.len()).then(|| self.place_at(offset))
    }
}

/// Language folders, side by side.
pub struct Folders {
    pub root: PathBuf,
    pub names: Vec<String>,
}

/// The one language that `folder` is, or else those that it holds.
pub fn locate(folder: &Path, log: &mut Log) -> Option<Folders> {
    let names = languages(folder, log)?;
    let is_language = !ftl_files(folder, log)?.is_empty();
    // A stray file among language folders, or a folder of drafts in a language, changes nothing.
    let is_code = |name: &String| Plurals::of(name).is_ok();
    if !is_language && names.is_empty() {
        log.fatal(Place::whole(folder), "no .ftl file here, nor in the folders that it holds");
        return None;
    } else if !is_language || (names.iter().any(is_code) && !is_code(&name_of(folder))) {
        return Some(Folders { root: folder.to_owned(), names });
    }
    // `.` and `..` do not say what the folder is called.
    let named = folder.file_name().map(|_| folder.to_owned());
    let folder = named.or_else(|| folder.canonicalize().ok())?;
    let root = folder.parent().filter(|root| *root != Path::new("")).unwrap_or(Path::new("."));
    Some(Folders { root: root.to_owned(), names: vec![name_of(&folder)] })
}

/// The names of the folders in `root` that hold `.ftl` files.
pub fn languages(root: &Path, log: &mut Log) -> Option<Vec<String>> {
    let mut folders = list(root, log)?;
    folders.retain(|path| path.is_dir() && ftl_files(path, log).is_some_and(|all| !all.is_empty()));
    Some(folders.iter().map(|path| name_of(path)).collect())
}

/// Reads the `.ftl` files of a folder, or none if one of them cannot be read.
pub fn read(folder: &Path, log: &mut Log) -> Option<Vec<File>> {
    gather(folder, ftl_files(folder, log)?.into_iter().map(read_file), log)
}

/// The files of one language, unless one has failed or they are too large together.
pub fn gather(
    folder: &Path,
    all: impl Iterator<Item = Result<File, (Place, String)>>,
    log: &mut Log,
) -> Option<Vec<File>> {
    let mut files = Vec::new();
    let mut total = 0;
    for file in all {
        let file = file.map_err(|(place, cause)| log.fatal(place, cause)).ok()?;
        total += file.text.len();
        if total > MAX_FOLDER_BYTES {
            let limit = MAX_FOLDER_BYTES / 1024;
            log.fatal(Place::whole(folder), format!("the files exceed the limit of {limit} KiB"));
            return None;
        }
        files.push(file);
    }
    Some(files)
}

fn read_file(path: PathBuf) -> Result<File, (Place, String)> {
    if !path.is_file() {
        return Err((Place::whole(&path), "this is not a regular file".into()));
    }
    let text = caldoria_textfile::read_legacy(&path, MAX_FILE_BYTES).map_err(|error| {
        let named = error.to_string();
        let cause = named.strip_prefix(&format!("{}: ", path.display())).unwrap_or(&named);
        (Place::whole(&path), cause.to_owned())
    })?;
    prepare(path, &text)
}

/// The game's own files of a language, which go by the paths that `lang export` gives them.
pub fn built_in(game: &[SourceFile], language: &str, log: &mut Log) -> Option<Vec<File>> {
    let files = game.iter().filter(|it| it.language == language && it.name.ends_with(".ftl"));
    let read = |file: &SourceFile| {
        let path = Path::new(file.language).join(file.name);
        let file = match caldoria_textfile::decode_legacy(file.bytes) {
            Ok(text) => prepare(path, &text),
            Err(error) => Err((Place::whole(&path), error.to_string())),
        };
        file.map_err(|(place, cause)| log.fatal(place, cause)).ok()
    };
    files.map(read).collect()
}

/// The file of this name in a folder, in any case.
pub fn find(folder: &Path, name: &str, log: &mut Log) -> Option<PathBuf> {
    list(folder, log)?.into_iter().find(|it| name_of(it).eq_ignore_ascii_case(name) && it.is_file())
}

pub fn prepare(path: PathBuf, text: &str) -> Result<File, (Place, String)> {
    let text = tidy(text).map_err(|(line, cause)| {
        let place = Place { path: path.clone(), line: Some(line) };
        (place, cause)
    })?;
    let line_ends = text.match_indices('\n').map(|(at, _)| at + 1);
    let line_starts = std::iter::once(0).chain(line_ends).collect();
    Ok(File { path, text, line_starts })
}

fn ftl_files(folder: &Path, log: &mut Log) -> Option<Vec<PathBuf>> {
    let mut paths = list(folder, log)?;
    paths.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ftl")));
    Some(paths)
}

/// A folder's entries by name, without the hidden ones that editors and macOS leave.
fn list(folder: &Path, log: &mut Log) -> Option<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .map_err(|error| log.fatal(Place::whole(folder), error.to_string()))
        .ok()?;
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort();
    Some(paths)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

//! Gathers the pictures of several files, and packs them for the engine.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::picture::Cell;
use crate::source::{self, Error};
use crate::{Font, Picture};

/// Pictures with distinct names, in the order they were read.
pub struct Gallery<'a> {
    font: &'a Font,
    palette: &'a [String],
    pictures: Vec<Picture>,
    /// Where each name was defined.
    places: BTreeMap<String, String>,
}

impl<'a> Gallery<'a> {
    /// `palette` names the colours, in the order of their indexes.
    pub fn new(font: &'a Font, palette: &'a [String]) -> Self {
        Self { font, palette, pictures: Vec::new(), places: BTreeMap::new() }
    }

    pub fn pictures(&self) -> &[Picture] {
        &self.pictures
    }

    /// Adds a file, or each `.txt` file of a folder in the order of their names.
    pub fn read(&mut self, path: &Path) -> Result<(), Error> {
        let files = if path.is_dir() {
            text_files(path).map_err(|error| Error::in_file(path, error))?
        } else {
            vec![path.to_owned()]
        };
        files.iter().try_for_each(|file| self.parse(file, &source::read(file)?))
    }

    /// Adds the pictures in `text`, naming `path` in errors.
    pub fn parse(&mut self, path: &Path, text: &str) -> Result<(), Error> {
        let lines: Vec<_> = source::lines(path, text).collect();
        for block in lines.chunk_by(|_, next| !next.text.starts_with('[')) {
            let (heading, rows) = (block[0], &block[1..]);
            let picture = Picture::parse(heading, rows, self.font, self.palette)?;
            let name = picture.name();
            if let Some(first) = self.places.insert(name.to_owned(), heading.place()) {
                return Err(heading.error(format!("{name} is already drawn at {first}")));
            }
            self.pictures.push(picture);
        }
        Ok(())
    }

    /// Appends each picture to `blob`, row by row, and gives the constants that the engine's
    /// `content::art` includes.
    pub fn pack(&self, blob: &mut Vec<u8>) -> String {
        let (mut constants, mut index) = (String::new(), String::new());
        for picture in &self.pictures {
            let (name, width, height) = (picture.name(), picture.width(), picture.rows().len());
            let fields = format!("offset: {}, width: {width}, height: {height}", blob.len());
            constants += &format!("pub const {name}: ArtId = ArtId {{ {fields} }};\n");
            index += &format!("({name:?}, {name}), ");
            picture.rows().iter().for_each(|row| pack_row(row, blob));
        }
        format!(
            "{constants}\n#[cfg(test)]\n\
             pub(crate) fn all() -> Vec<(&'static str, ArtId)> {{ vec![{index}] }}\n"
        )
    }
}

/// Writes the runs that the engine's `gfx::art` describes and reads.
fn pack_row(row: &[Cell], blob: &mut Vec<u8>) {
    const BLANKS: u8 = 0xF0;
    let ink = |cell: &Cell| (cell.glyph != 0).then_some(cell.colour);
    let end = row.iter().rposition(|cell| ink(cell).is_some()).map_or(0, |last| last + 1);
    for run in row[..end].chunk_by(|a, b| ink(a) == ink(b)) {
        let Some(colour) = ink(&run[0]) else {
            blob.extend(run.chunks(15).map(|blanks| BLANKS + blanks.len() as u8));
            continue;
        };
        for cells in run.chunks(8) {
            blob.push(colour * 8 + cells.len() as u8 - 1);
            blob.extend(cells.iter().map(|cell| cell.glyph));
        }
    }
    blob.push(BLANKS);
}

/// Leaves out hidden files, such as the locks that editors keep.
fn text_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.ends_with(".txt") && !name.starts_with('.') {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

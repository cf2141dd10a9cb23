//! A language's files, with those of the wider languages that it falls back on.

use std::path::Path;

use caldoria_font::{Drawings, Typeface};

use crate::SourceFile;
use crate::plural::Plurals;
use crate::problem::{Log, Place};
use crate::resource::Resource;
use crate::source::{self, File};

/// The name of the file in which a language draws glyphs.
pub const GLYPHS: &str = "glyphs.txt";

pub struct Lineage {
    /// Its own files, then those of `pt` for `pt-BR`, and so on.
    generations: Vec<Vec<File>>,
    /// What they have added or redrawn.
    pub glyphs: Drawings,
}

impl Lineage {
    pub fn alone(files: Vec<File>) -> Self {
        Self { generations: vec![files], glyphs: Drawings::new() }
    }

    /// A wider language is the folder of that name beside this one, or else the game's own.
    pub fn read(root: &Path, name: &str, game: &[SourceFile], log: &mut Log) -> Option<Self> {
        let mut lineage = Self::alone(source::read(&root.join(name), log)?);
        let mut folders = vec![root.join(name)];
        let code = Plurals::of(name).map(|it| it.code).unwrap_or_default();
        for wider in code.rmatch_indices('-').map(|(end, _)| &code[..end]) {
            // A neighbour that cannot be listed is no fault of this language.
            let neighbours = source::languages(root, &mut Log::default()).unwrap_or_default();
            let is_wider = |name: &&String| Plurals::of(name).is_ok_and(|it| it.code == wider);
            lineage.generations.push(match neighbours.iter().find(is_wider) {
                Some(name) => {
                    folders.push(root.join(name));
                    source::read(&root.join(name), log)?
                }
                None => source::built_in(game, wider, log)?,
            });
        }
        for folder in folders.iter().rev() {
            let Some(path) = source::find(folder, GLYPHS, log) else { continue };
            let glyphs = std::mem::take(&mut lineage.glyphs);
            let read = caldoria_font::source::read(&path)
                .and_then(|text| typeface().parse(&path, &text, glyphs));
            lineage.glyphs = read
                .map_err(|it| log.fatal(Place { path: it.path, line: it.line }, it.cause))
                .ok()?;
        }
        Some(lineage)
    }

    pub fn parse(&self, log: &mut Log) -> Option<Resource<'_>> {
        let all: Vec<_> =
            self.generations.iter().map(|files| Resource::parse(files, log)).collect();
        all.into_iter().collect::<Option<Vec<_>>>()?.into_iter().reduce(Resource::inheriting)
    }
}

pub fn typeface() -> &'static Typeface {
    Typeface::built_in().expect("the engine's build has read the fonts before any language")
}

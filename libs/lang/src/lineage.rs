//! A language's files, with those of the wider languages that it falls back on.

use std::path::Path;

use caldoria_font::{Drawings, Error, Typeface};

use crate::plural::Plurals;
use crate::problem::{Log, Place};
use crate::resource::Resource;
use crate::source::{self, File};
use crate::{SourceFile, Texts};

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
        for wider in wider_codes(&code) {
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
            lineage.draw(&path, caldoria_font::source::read(&path), log)?;
        }
        Some(lineage)
    }

    /// The same from memory. Each language has its code, and the narrowest comes first.
    pub fn of_texts(languages: &[(&str, Texts)], log: &mut Log) -> Option<Self> {
        let mut lineage = Self { generations: Vec::new(), glyphs: Drawings::new() };
        for (code, texts) in languages.iter().rev() {
            let folder = Path::new(code);
            let fluent = texts.iter().filter(|(name, _)| *name != GLYPHS);
            let files = fluent.map(|(name, text)| source::prepare(folder.join(name), text));
            lineage.generations.insert(0, source::gather(folder, files, log)?);
            if let Some(text) = texts.get(GLYPHS) {
                lineage.draw(&folder.join(GLYPHS), Ok(text.clone()), log)?;
            }
        }
        Some(lineage)
    }

    fn draw(&mut self, path: &Path, text: Result<String, Error>, log: &mut Log) -> Option<()> {
        let glyphs = std::mem::take(&mut self.glyphs);
        let read = text.and_then(|text| typeface().parse(path, &text, glyphs));
        self.glyphs =
            read.map_err(|it| log.fatal(Place { path: it.path, line: it.line }, it.cause)).ok()?;
        Some(())
    }

    pub fn parse(&self, log: &mut Log) -> Option<Resource<'_>> {
        let all: Vec<_> =
            self.generations.iter().map(|files| Resource::parse(files, log)).collect();
        all.into_iter().collect::<Option<Vec<_>>>()?.into_iter().reduce(Resource::inheriting)
    }
}

/// `sr-Latn`, then `sr`, for `sr-Latn-RS`.
pub fn wider_codes(code: &str) -> impl Iterator<Item = &str> {
    code.rmatch_indices('-').map(|(end, _)| &code[..end])
}

pub fn typeface() -> &'static Typeface {
    Typeface::built_in().expect("the engine's build has read the fonts before any language")
}

//! Reads the main font, numbers its glyphs, and writes them as Rust tables.

use std::collections::BTreeMap;
use std::path::Path;

use crate::source::{self, Error};
use crate::strips::{self, Bitmap, Entry, Shape};

/// A code is one byte, and the last stands for any letter of another alphabet.
const MAX_GLYPHS: usize = 255;

/// Glyphs, numbered in the order of their characters: the space is 0 and `~` is 94.
#[derive(Debug, PartialEq, Eq)]
pub struct Font {
    glyphs: Vec<(char, Bitmap)>,
    /// Aliases too.
    codes: BTreeMap<char, u8>,
}

impl Font {
    pub fn read(path: &Path) -> Result<Self, Error> {
        Self::parse(path, &source::read(path)?)
    }

    /// Reads `text`, naming `path` in errors.
    pub fn parse(path: &Path, text: &str) -> Result<Self, Error> {
        let mut glyphs = BTreeMap::new();
        let entries = strips::parse(path, text)?;
        for Entry { character, shape, line } in &entries {
            if let Shape::Drawn(bitmap) = shape {
                glyphs.insert(*character, *bitmap);
            }
            if glyphs.len() > MAX_GLYPHS {
                return Err(line.error(format!("a font holds at most {MAX_GLYPHS} glyphs")));
            }
        }
        if let Some(missing) = (' '..='~').find(|ascii| !glyphs.contains_key(ascii)) {
            return Err(Error::in_file(path, format!("`{missing}` is missing: ASCII is needed")));
        }
        let codes = glyphs.keys().copied().zip(0..=u8::MAX).collect();
        let mut font = Self { glyphs: glyphs.into_iter().collect(), codes };
        for Entry { character, shape, line } in entries {
            if let Shape::Like(model) = shape {
                let code = font
                    .code(model)
                    .ok_or_else(|| line.error(format!("`{model}` is not drawn")))?;
                font.codes.insert(character, code);
            }
        }
        Ok(font)
    }

    /// Whether the character has a glyph, its own or another's.
    pub fn has(&self, character: char) -> bool {
        self.codes.contains_key(&character)
    }

    pub fn code(&self, character: char) -> Option<u8> {
        self.codes.get(&character).copied()
    }

    /// The character whose glyph shows this one.
    pub fn shown_as(&self, character: char) -> Option<char> {
        Some(self.glyphs.get(usize::from(self.code(character)?))?.0)
    }

    /// A glyph's rows from the top; bit 5 is the leftmost pixel. An unused code is blank.
    pub fn bitmap(&self, code: u8) -> [u8; 8] {
        self.glyphs.get(usize::from(code)).map_or([0; 8], |&(_, bitmap)| bitmap)
    }

    /// The tables that the engine's `gfx::font` includes.
    pub fn to_rust(&self) -> String {
        let bitmaps: Vec<_> = (0..=u8::MAX).map(|code| self.bitmap(code)).collect();
        let characters: Vec<_> = self.glyphs.iter().map(|glyph| u32::from(glyph.0)).collect();
        let (keys, codes): (Vec<u32>, Vec<u8>) =
            self.codes.range('\u{80}'..).map(|(&key, &code)| (u32::from(key), code)).unzip();
        let (drawn, beyond_ascii) = (characters.len(), keys.len());
        format!(
            "static BITMAPS: [[u8; 8]; 256] = {bitmaps:?};\n\
             static CHARACTERS: [u16; {drawn}] = {characters:?};\n\
             static BEYOND_ASCII: [u16; {beyond_ascii}] = {keys:?};\n\
             static BEYOND_ASCII_CODES: [u8; {beyond_ascii}] = {codes:?};\n"
        )
    }
}

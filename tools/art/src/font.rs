//! Reads the font, numbers its glyphs, and writes them as Rust tables.

use std::collections::BTreeMap;
use std::path::Path;

use crate::source::{self, Error, Line};

/// A code is one byte.
const MAX_GLYPHS: usize = 256;

/// Rows from the top; bit 5 is the leftmost pixel.
type Bitmap = [u8; 8];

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
        let mut aliases = Vec::new();
        let mut lines = source::lines(path, text);
        while let Some(line) = lines.next() {
            if line.text.starts_with("alias") {
                aliases.push(line);
                continue;
            }
            for (character, bitmap) in parse_strip(line, &mut lines)? {
                if glyphs.insert(character, bitmap).is_some() {
                    return Err(line.error(format!("`{character}` is drawn twice")));
                }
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
        aliases.into_iter().try_for_each(|line| font.add_aliases(line))?;
        Ok(font)
    }

    /// Whether the character has a glyph, its own or another's.
    pub fn has(&self, character: char) -> bool {
        self.codes.contains_key(&character)
    }

    pub fn code(&self, character: char) -> Option<u8> {
        self.codes.get(&character).copied()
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
            "static BITMAPS: [[u8; 8]; {MAX_GLYPHS}] = {bitmaps:?};\n\
             static CHARACTERS: [u16; {drawn}] = {characters:?};\n\
             static BEYOND_ASCII: [u16; {beyond_ascii}] = {keys:?};\n\
             static BEYOND_ASCII_CODES: [u8; {beyond_ascii}] = {codes:?};\n"
        )
    }

    fn add_aliases(&mut self, line: Line) -> Result<(), Error> {
        let characters = parse_labels(line, line.text.trim_start_matches("alias"))?;
        let [model, aliases @ ..] = characters.as_slice() else {
            return Err(line.error("expected `alias`, a glyph, and the characters that share it"));
        };
        let code =
            self.code(*model).ok_or_else(|| line.error(format!("`{model}` is not drawn")))?;
        for &alias in aliases {
            if self.codes.insert(alias, code).is_some() {
                return Err(line.error(format!("`{alias}` already has a glyph")));
            }
        }
        Ok(())
    }
}

/// Reads the eight rows of pixels under a line of labels.
fn parse_strip<'a>(
    heading: Line,
    lines: &mut impl Iterator<Item = Line<'a>>,
) -> Result<Vec<(char, Bitmap)>, Error> {
    let labels = parse_labels(heading, heading.text)?;
    let mut glyphs: Vec<_> = labels.into_iter().map(|label| (label, [0; 8])).collect();
    for y in 0..8 {
        let line =
            lines.next().ok_or_else(|| heading.error(format!("expected 8 rows, found {y}")))?;
        let (expected, found) = (glyphs.len(), line.text.split_whitespace().count());
        if found != expected {
            let cause = format!("expected row {} of {expected} glyphs, found {found}", y + 1);
            return Err(line.error(cause));
        }
        for ((label, bitmap), pixels) in glyphs.iter_mut().zip(line.text.split_whitespace()) {
            bitmap[y] = parse_pixels(pixels).ok_or_else(|| {
                line.error(format!("a row of `{label}` is 5 or 6 of `#` and `.`, not `{pixels}`"))
            })?;
        }
    }
    Ok(glyphs)
}

fn parse_pixels(pixels: &str) -> Option<u8> {
    if !matches!(pixels.len(), 5 | 6) {
        return None;
    }
    pixels.chars().enumerate().try_fold(0, |bits, (x, pixel)| match pixel {
        '#' => Some(bits | 0x20 >> x),
        '.' => Some(bits),
        _ => None,
    })
}

fn parse_labels(line: Line, labels: &str) -> Result<Vec<char>, Error> {
    let parse = |label| {
        parse_label(label).ok_or_else(|| {
            line.error(format!(
                "expected a printable character, `space` or a code up to `U+FFFF`, found `{label}`"
            ))
        })
    };
    labels.split_whitespace().map(parse).collect()
}

fn parse_label(label: &str) -> Option<char> {
    let character = match label.strip_prefix("U+") {
        Some(hex) => char::from_u32(u32::from_str_radix(hex, 16).ok()?)?,
        None if label == "space" => ' ',
        None => label.parse().ok()?,
    };
    (!character.is_control() && character <= '\u{FFFF}').then_some(character)
}

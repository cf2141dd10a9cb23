//! The format of a file of glyphs: strips of drawings under their labels, and aliases.

use std::collections::BTreeMap;
use std::path::Path;

use crate::source::{self, Error, Line};

/// Rows from the top; bit 5 is the leftmost pixel.
pub type Bitmap = [u8; 8];
pub type Drawings = BTreeMap<char, Bitmap>;

/// A character, and the line that gives it a glyph.
pub struct Entry<'a> {
    pub character: char,
    pub shape: Shape,
    pub line: Line<'a>,
}

pub enum Shape {
    Drawn(Bitmap),
    Like(char),
}

/// The drawings of a file and then its aliases, each character once.
pub fn parse<'a>(path: &'a Path, text: &'a str) -> Result<Vec<Entry<'a>>, Error> {
    let (mut entries, mut aliases) = (Vec::<Entry>::new(), Vec::new());
    let mut lines = source::lines(path, text);
    while let Some(line) = lines.next() {
        let Some(labels) = line.text.strip_prefix("alias") else {
            let strip = parse_strip(line, &mut lines)?.into_iter();
            entries.extend(strip.map(|(character, it)| Entry {
                character,
                shape: Shape::Drawn(it),
                line,
            }));
            continue;
        };
        let [model, ref copies @ ..] = parse_labels(line, labels)?[..] else {
            return Err(line.error("expected `alias`, a glyph, and the characters that share it"));
        };
        aliases.extend(copies.iter().map(|&character| Entry {
            character,
            shape: Shape::Like(model),
            line,
        }));
    }
    entries.extend(aliases);
    let mut seen = std::collections::HashSet::new();
    match entries.iter().find(|entry| !seen.insert(entry.character)) {
        Some(Entry { character, shape: Shape::Drawn(_), line }) => {
            Err(line.error(format!("`{character}` is drawn twice")))
        }
        Some(Entry { character, line, .. }) => {
            Err(line.error(format!("`{character}` already has a glyph")))
        }
        None => Ok(entries),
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

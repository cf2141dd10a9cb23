//! Reads the two menu icons from one text picture; `cg50/icon.txt` describes the format.

use std::fmt;

const WIDTH: usize = 92;
const HEIGHT: usize = 64;
/// Pixels along each side of a mark.
const SCALE: usize = 2;

/// The plain and the selected icon: 92x64 RGB565 pixels each, top row first.
pub struct Icons([Vec<u16>; 2]);

/// A mistake in an icon's text. Displays as `LINE: cause`, to follow a file's name.
#[derive(Debug)]
pub struct IconError {
    line: usize,
    cause: String,
}

impl fmt::Display for IconError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.line, self.cause)
    }
}

impl std::error::Error for IconError {}

impl Icons {
    pub fn parse(text: &str) -> Result<Self, IconError> {
        let mut palette = Vec::new();
        let mut marks = Vec::new();
        for (line, content) in (1..).zip(text.lines().map(str::trim_end)) {
            let mistake = |cause| IconError { line, cause };
            if content.starts_with('\'') {
                let expected = "expected a mark and two colours, such as 'r' E03830 FF5040";
                palette.push(colour_line(content).ok_or_else(|| mistake(expected.into()))?);
            } else if !content.is_empty() && !content.starts_with(';') {
                if marks.len() == HEIGHT / SCALE {
                    return Err(mistake(format!("more than {} rows", HEIGHT / SCALE)));
                }
                marks.push(picture_row(content, &palette).map_err(mistake)?);
            }
        }
        let Some(&(_, ground)) = palette.first().filter(|_| !marks.is_empty()) else {
            return Err(IconError { line: 1, cause: "there is no picture".into() });
        };
        let colours_at = |pixel: usize| {
            marks.get(pixel / WIDTH / SCALE).map_or(ground, |row| row[pixel % WIDTH / SCALE])
        };
        Ok(Self([0, 1].map(|icon| (0..WIDTH * HEIGHT).map(|at| colours_at(at)[icon]).collect())))
    }

    pub fn plain(&self) -> &[u16] {
        &self.0[0]
    }

    pub fn selected(&self) -> &[u16] {
        &self.0[1]
    }
}

fn colour_line(line: &str) -> Option<(char, [u16; 2])> {
    let mut rest = line.strip_prefix('\'')?.chars();
    let mark = rest.next()?;
    let colours = rest.as_str().strip_prefix('\'')?.split_whitespace().map(rgb565);
    Some((mark, colours.collect::<Option<Vec<_>>>()?.try_into().ok()?))
}

fn rgb565(hex: &str) -> Option<u16> {
    let rgb = u32::from_str_radix(hex, 16).ok().filter(|_| hex.len() == 6)?;
    let [_, red, green, blue] = rgb.to_be_bytes().map(u16::from);
    Some((red >> 3) << 11 | (green >> 2) << 5 | blue >> 3)
}

fn picture_row(line: &str, palette: &[(char, [u16; 2])]) -> Result<Vec<[u16; 2]>, String> {
    let width = line.chars().count();
    if width != WIDTH / SCALE {
        return Err(format!("the row has {width} marks instead of {}", WIDTH / SCALE));
    }
    let colours_of = |mark| palette.iter().find(|entry| entry.0 == mark).map(|entry| entry.1);
    line.chars().map(|mark| colours_of(mark).ok_or(format!("{mark:?} has no colours"))).collect()
}

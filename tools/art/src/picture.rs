//! Reads one picture: a heading, then rows of characters beside their colours.

use std::collections::BTreeMap;

use crate::Font;
use crate::source::{Error, Line};

/// The screen, in cells.
const MAX_WIDTH: usize = 66;
const MAX_HEIGHT: usize = 28;

/// A code of the font, and an index into the palette. A blank cell is all zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub glyph: u8,
    pub colour: u8,
}

/// A named rectangle of at least one cell.
#[derive(Debug, PartialEq, Eq)]
pub struct Picture {
    name: String,
    rows: Vec<Vec<Cell>>,
}

/// The colour that each letter of a mask stands for.
type Legend = BTreeMap<char, u8>;

impl Picture {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn rows(&self) -> &[Vec<Cell>] {
        &self.rows
    }

    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    pub(crate) fn parse(
        heading: Line,
        lines: &[Line],
        font: &Font,
        palette: &[String],
    ) -> Result<Self, Error> {
        let (name, legend) =
            parse_heading(heading.text, palette).map_err(|cause| heading.error(cause))?;
        if !(1..=MAX_HEIGHT).contains(&lines.len()) {
            let cause = format!("{name} has {} rows; it needs 1 to {MAX_HEIGHT}", lines.len());
            return Err(heading.error(cause));
        }
        let mut rows: Vec<Vec<Cell>> = Vec::new();
        for line in lines {
            let row = parse_row(line.text, font, &legend).map_err(|cause| line.error(cause))?;
            if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
                let cause = format!("this row is {} wide, the first {}", row.len(), first.len());
                return Err(line.error(cause));
            }
            rows.push(row);
        }
        Ok(Self { name: name.to_owned(), rows })
    }
}

fn parse_heading<'a>(text: &'a str, palette: &[String]) -> Result<(&'a str, Legend), String> {
    let (name, entries) = (text.strip_prefix('[').and_then(|rest| rest.split_once(']')))
        .ok_or("expected a heading such as `[ENEMY_WOLF] g=grey r=red`")?;
    let is_constant = name.starts_with(|first: char| first.is_ascii_uppercase())
        && name.chars().all(|letter| matches!(letter, 'A'..='Z' | '0'..='9' | '_'));
    if !is_constant {
        return Err(format!("`{name}` is not a name such as `ENEMY_WOLF`"));
    }
    let mut legend = Legend::new();
    for entry in entries.split_whitespace() {
        let (letter, colour) = entry
            .split_once('=')
            .and_then(|(letter, colour)| Some((letter.parse().ok()?, colour)))
            .ok_or_else(|| format!("expected a letter and a colour, as `r=red`, not `{entry}`"))?;
        let (index, _) = (0..=u8::MAX)
            .zip(palette)
            .find(|(_, known)| known.eq_ignore_ascii_case(colour))
            .ok_or_else(|| format!("`{colour}` is not one of: {}", palette.join(", ")))?;
        if legend.insert(letter, index).is_some() {
            return Err(format!("`{letter}` is given two colours"));
        }
    }
    Ok((name, legend))
}

fn parse_row(text: &str, font: &Font, legend: &Legend) -> Result<Vec<Cell>, String> {
    if text.contains('\t') {
        return Err("a tab has no fixed width: use spaces".into());
    }
    // A picture may hold bars of its own, so the dividing one is found by its place.
    let characters: Vec<char> = text.chars().collect();
    let (picture, mask) = match characters.split_at(characters.len() / 2) {
        (['|', picture @ ..], ['|', mask @ .., '|']) if picture.len() == mask.len() => {
            (picture, mask)
        }
        _ => return Err("expected `|picture|colours|`, with both halves of one width".into()),
    };
    if !(1..=MAX_WIDTH).contains(&picture.len()) {
        return Err(format!("this row is {} wide; it needs 1 to {MAX_WIDTH}", picture.len()));
    }
    let cell = |((&character, &letter), column): ((&char, &char), usize)| {
        parse_cell(character, letter, font, legend)
            .map_err(|cause| format!("cell {column}: {cause}"))
    };
    picture.iter().zip(mask).zip(1..).map(cell).collect()
}

fn parse_cell(character: char, letter: char, font: &Font, legend: &Legend) -> Result<Cell, String> {
    let glyph = font.code(character).ok_or_else(|| format!("the font has no `{character}`"))?;
    match legend.get(&letter) {
        _ if glyph == 0 => Ok(Cell::default()),
        Some(&colour) => Ok(Cell { glyph, colour }),
        None if letter.is_whitespace() => Err(format!("`{character}` has no colour")),
        None => Err(format!("the heading gives no colour for `{letter}`")),
    }
}

//! Writes along one row of the grid.

use core::fmt;

use super::font::Glyph;
use super::{Grid, Shade};
use crate::content::Colour;
use crate::geometry::Pos;
use crate::text::{Message, Text};

/// The last column that the calculator always shows.
const LAST_COLUMN: i16 = 64;

/// The width of a number in print.
pub fn digits(number: u32) -> i16 {
    number.checked_ilog10().map_or(1, |log| log as i16 + 1)
}

/// A place to write at, which moves on as it is written to. What does not fit is cut.
pub struct Pen<'a> {
    grid: &'a mut Grid,
    text: Text<'a>,
    pos: Pos,
    last: i16,
    ink: Shade,
}

impl<'a> Pen<'a> {
    pub fn new(grid: &'a mut Grid, text: Text<'a>, pos: Pos) -> Self {
        Self { grid, text, pos, last: LAST_COLUMN, ink: Colour::Silver.into() }
    }

    pub fn column(&self) -> i16 {
        self.pos.x
    }

    /// Sets the last column to write in.
    pub fn until(&mut self, last: i16) -> &mut Self {
        self.last = last;
        self
    }

    pub fn to(&mut self, column: i16) -> &mut Self {
        self.pos.x = column;
        self
    }

    pub fn skip(&mut self, columns: i16) -> &mut Self {
        self.to(self.pos.x + columns)
    }

    pub fn ink(&mut self, ink: impl Into<Shade>) -> &mut Self {
        self.ink = ink.into();
        self
    }

    pub fn say<'m>(&mut self, message: impl Into<Message<'m>>) -> &mut Self {
        let text = self.text;
        text.write(message, self).ok();
        self
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        let (cells, ink) = (self.grid.span(self.pos, self.last), self.ink);
        // Printable ASCII needs no decoding and no search, and most text is nothing else.
        let mut written = 0;
        for (cell, &byte) in cells.iter_mut().zip(text.as_bytes()) {
            let Some(glyph) = Glyph::of_ascii(byte) else { break };
            *cell = cell.overwritten(glyph, ink);
            written += 1;
        }
        if written < text.len() {
            let mut rest = text.get(written..).unwrap_or_default().chars();
            let mut beyond_font = 0;
            for (cell, character) in cells.iter_mut().skip(written).zip(&mut rest) {
                *cell = cell.lettered(character, ink);
                beyond_font |= cell.shape()[1];
                written += 1;
            }
            if beyond_font != 0 {
                self.grid.expect_letters(self.pos.y);
            }
            self.grid.clipped |= rest.next().is_some();
        }
        self.grid.cover(self.pos, written as i16, true);
        self.skip(written as i16)
    }

    pub fn repeat(&mut self, glyph: Glyph, count: i16) -> &mut Self {
        self.grid.clipped |= count > 0 && self.pos.x + count - 1 > self.last;
        let ink = self.ink;
        for cell in self.grid.span(self.pos, self.last.min(self.pos.x + count - 1)) {
            *cell = cell.overwritten(glyph, ink);
        }
        self.grid.cover(self.pos, count, false);
        self.skip(count.max(0))
    }

    pub fn symbol(&mut self, character: char) -> &mut Self {
        match Glyph::find(character) {
            Some(glyph) => self.repeat(glyph, 1),
            None => self.write(character.encode_utf8(&mut [0; 4])),
        }
    }

    pub fn number(&mut self, number: impl Into<u32>) -> &mut Self {
        self.padded(number.into(), 0)
    }

    /// A number at the right of a field of this width.
    pub fn padded(&mut self, mut number: u32, width: i16) -> &mut Self {
        let length = digits(number);
        self.skip((width - length).max(0));
        let (cells, ink) = (self.grid.span(self.pos, self.last), self.ink);
        let room = cells.len();
        for place in (0..length as usize).rev() {
            if let Some(cell) = cells.get_mut(place) {
                *cell = cell.overwritten(Glyph::of_digit(number), ink);
            }
            number /= 10;
        }
        self.grid.clipped |= room < length as usize;
        self.grid.cover(self.pos, length, true);
        self.skip(length.min(room as i16))
    }

    /// A bar that is empty only at nothing, and full only at `most`.
    pub fn gauge(&mut self, width: i16, value: u32, most: u32, colour: Colour) -> &mut Self {
        const BAR: Glyph = Glyph::of('▬');
        let filled = match value {
            0 => 0,
            _ if value >= most => width,
            _ => (value.saturating_mul(width as u32) / most).max(1) as i16,
        };
        let ink = self.ink;
        self.ink(colour).repeat(BAR, filled);
        self.ink(Shade::of(Colour::Slate).darker(2)).repeat(BAR, width - filled).ink(ink)
    }
}

impl fmt::Write for Pen<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write(text);
        Ok(())
    }
}

//! The 66x28 cells, and sending those that changed to the display.

use core::fmt;

use embedded_graphics::pixelcolor::Rgb565;

use super::Shade;
use super::font::Glyph;
use crate::content::{Colour, Scheme};
use crate::geometry::{Pos, Rect};
use crate::platform::Display;

pub const COLUMNS: usize = 66;
pub const ROWS: usize = 28;
pub const SCREEN: Rect = Rect::new(0, 0, COLUMNS as i16, ROWS as i16);

/// A glyph with its ink and paper, in one word so that comparing two is one instruction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u32);

impl Cell {
    pub const BLANK: Self = Self(0);
    /// Equal to no real cell.
    const UNKNOWN: Self = Self(u32::MAX);

    pub const fn new(glyph: Glyph, ink: Shade, paper: Shade) -> Self {
        // A space looks the same in any ink, and must not count as a change.
        let ink = if glyph.code() == Glyph::SPACE.code() { 0 } else { ink.0 };
        Self(u32::from_le_bytes([glyph.code(), ink, paper.0, 0]))
    }

    /// A space on coloured paper.
    pub const fn on(paper: Colour) -> Self {
        Self::new(Glyph::SPACE, Shade::BLACK, Shade::of(paper))
    }

    pub const fn glyph(self) -> Glyph {
        Glyph::from_code(self.0 as u8)
    }

    pub const fn ink(self) -> Shade {
        Shade((self.0 >> 8) as u8)
    }

    pub const fn paper(self) -> Shade {
        Shade((self.0 >> 16) as u8)
    }
}

/// The picture being drawn, and the one on the display.
pub struct Grid {
    cells: [[Cell; COLUMNS]; ROWS],
    shown: [[Cell; COLUMNS]; ROWS],
    /// Each shade in the palette of `scheme`, once `is_mixed`.
    colours: [Rgb565; Shade::COUNT],
    scheme: Scheme,
    is_mixed: bool,
    /// Some text did not fit its place since the last [`Grid::clear`].
    pub clipped: bool,
}

impl Grid {
    pub const fn new() -> Self {
        let blank = [[Cell::BLANK; COLUMNS]; ROWS];
        let (colours, scheme) = ([Rgb565::new(0, 0, 0); Shade::COUNT], Scheme::Default);
        Self { cells: blank, shown: blank, colours, scheme, is_mixed: false, clipped: false }
    }

    /// Chooses the palette that [`Grid::show`] paints in.
    pub fn set_scheme(&mut self, scheme: Scheme) {
        if !self.is_mixed || scheme != self.scheme {
            (self.scheme, self.is_mixed) = (scheme, true);
            for (number, colour) in (0..).zip(&mut self.colours) {
                *colour = Shade(number).rgb(scheme);
            }
            self.invalidate();
        }
    }

    /// Blank, off the screen.
    pub fn cell(&self, pos: Pos) -> Cell {
        let cell = self.cells.get(pos.y as usize).and_then(|row| row.get(pos.x as usize));
        cell.copied().unwrap_or_default()
    }

    /// Replaces a cell, paper and all.
    pub fn set(&mut self, pos: Pos, cell: Cell) {
        self.span(pos, pos.x).fill(cell);
    }

    pub fn clear(&mut self) {
        self.cells.as_flattened_mut().fill(Cell::BLANK);
        self.clipped = false;
    }

    /// The part of a row from `start` up to and including column `last`, as far as it is on screen.
    pub fn span(&mut self, start: Pos, last: i16) -> &mut [Cell] {
        let columns = start.x as usize..((last + 1).max(0) as usize).min(COLUMNS);
        self.cells
            .get_mut(start.y as usize)
            .and_then(|row| row.get_mut(columns))
            .unwrap_or_default()
    }

    /// Draws a character, and keeps the paper that is there.
    pub fn put(&mut self, pos: Pos, glyph: Glyph, ink: Shade) {
        if let [cell] = self.span(pos, pos.x) {
            *cell = Cell::new(glyph, ink, cell.paper());
        }
    }

    pub fn fill(&mut self, area: Rect, cell: Cell) {
        for y in area.y..=area.bottom() {
            self.span(Pos::new(area.x, y), area.right()).fill(cell);
        }
    }

    /// Pushes what is drawn there into the background.
    pub fn darken(&mut self, area: Rect) {
        for y in area.y..=area.bottom() {
            for cell in self.span(Pos::new(area.x, y), area.right()) {
                *cell = Cell::new(cell.glyph(), cell.ink().darker(2), cell.paper().faint());
            }
        }
    }

    /// Forgets what is on the display.
    pub fn invalidate(&mut self) {
        self.shown.as_flattened_mut().fill(Cell::UNKNOWN);
    }

    pub fn show<D: Display>(&mut self, display: &mut D) -> Result<(), D::Error> {
        for (row, (cells, shown)) in (0..).zip(self.cells.iter().zip(&mut self.shown)) {
            for (column, (&cell, shown)) in cells.iter().zip(shown).enumerate() {
                if cell != *shown {
                    let rgb = |shade: Shade| self.colours[usize::from(shade.0) % Shade::COUNT];
                    let (ink, paper) = (rgb(cell.ink()), rgb(cell.paper()));
                    display.draw_cell(column as u8, row, cell.glyph().rows(), ink, paper)?;
                    *shown = cell;
                }
            }
        }
        Ok(())
    }

    pub fn write_text(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        self.cells.iter().try_for_each(|row| {
            row.iter().try_for_each(|cell| out.write_char(cell.glyph().to_char()))?;
            out.write_char('\n')
        })
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::new()
    }
}

//! The 66x28 cells of a picture.

use core::fmt;

use super::Shade;
use super::font::Glyph;
use crate::content::{Colour, Scheme};
use crate::geometry::{Pos, Rect};

pub const COLUMNS: usize = 66;
pub const ROWS: usize = 28;
pub const SCREEN: Rect = Rect::new(0, 0, COLUMNS as i16, ROWS as i16);

/// Only tests ask about overprinting, so the add-in, which is built as WebAssembly, keeps no track.
const TRACKED_ROWS: usize = if cfg!(target_family = "wasm") { 0 } else { ROWS };

/// A glyph with its ink and paper, in one word so that comparing two is one instruction. The
/// add-in's `paint-cells.S` knows the layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct Cell(u32);

impl Cell {
    pub const BLANK: Self = Self(0);
    /// Equal to no real cell.
    pub const UNKNOWN: Self = Self(u32::MAX);

    #[inline(always)]
    pub const fn new(glyph: Glyph, ink: Shade, paper: Shade) -> Self {
        // A space looks the same in any ink, and must not count as a change.
        let ink = if glyph.code() == Glyph::SPACE.code() { 0 } else { ink.0 };
        Self(u32::from_le_bytes([glyph.code(), ink, paper.0, 0]))
    }

    /// A space on coloured paper.
    pub const fn on(paper: Colour) -> Self {
        Self::new(Glyph::SPACE, Shade::BLACK, Shade::of(paper))
    }

    /// Another glyph and ink on the same paper.
    #[inline(always)]
    pub const fn overwritten(self, glyph: Glyph, ink: Shade) -> Self {
        Self(self.0 & 0xFF_0000 | Self::new(glyph, ink, Shade(0)).0)
    }

    /// With ink two steps darker and faint paper. It works on the bits, as a dialog needs it for
    /// every cell.
    #[inline(always)]
    const fn darkened(self) -> Self {
        let is_kept = self.0 & 0xFF == 0 || self.0 & 0x200 != 0;
        // Black would look no different, and paper that stays is quicker to paint on.
        let faint = if self.0 & 0xFF_0000 == 0 { 0 } else { 0x3_0000 };
        Self(if is_kept { self.0 } else { self.0 & !0x100 | 0x200 } | faint)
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

pub struct Grid {
    pub(super) cells: [[Cell; COLUMNS]; ROWS],
    /// The palette to paint it in.
    pub scheme: Scheme,
    /// Some text did not fit its place since the last [`Grid::clear`].
    pub clipped: bool,
    /// Some text has been drawn over since then, and not behind a dialog.
    pub overprinted: bool,
    /// A bit for each cell that holds text in the foreground.
    text: [u128; TRACKED_ROWS],
}

impl Grid {
    pub const fn new() -> Self {
        Self {
            cells: [[Cell::BLANK; COLUMNS]; ROWS],
            scheme: Scheme::Default,
            clipped: false,
            overprinted: false,
            text: [0; TRACKED_ROWS],
        }
    }

    /// Blank, off the screen.
    pub fn cell(&self, pos: Pos) -> Cell {
        let cell = self.cells.get(pos.y as usize).and_then(|row| row.get(pos.x as usize));
        cell.copied().unwrap_or_default()
    }

    /// Replaces a cell, paper and all.
    pub fn set(&mut self, pos: Pos, cell: Cell) {
        self.cover(pos, 1, false);
        self.span(pos, pos.x).fill(cell);
    }

    pub fn clear(&mut self) {
        self.cells.as_flattened_mut().fill(Cell::BLANK);
        (self.clipped, self.overprinted, self.text) = (false, false, [0; TRACKED_ROWS]);
    }

    /// Notes that some cells of a row are drawn on, with text or with something else.
    #[inline(always)]
    pub fn cover(&mut self, start: Pos, width: i16, is_text: bool) {
        if let Some(row) = self.text.get_mut(start.y as usize) {
            let below = |column: i16| (1_u128 << column.clamp(0, COLUMNS as i16)) - 1;
            let cells = below(start.x.saturating_add(width)) & !below(start.x);
            self.overprinted |= *row & cells != 0;
            *row = if is_text { *row | cells } else { *row & !cells };
        }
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
        self.cover(pos, 1, false);
        if let [cell] = self.span(pos, pos.x) {
            *cell = cell.overwritten(glyph, ink);
        }
    }

    pub fn fill(&mut self, area: Rect, cell: Cell) {
        for y in area.y..=area.bottom() {
            self.cover(Pos::new(area.x, y), area.width, false);
            self.span(Pos::new(area.x, y), area.right()).fill(cell);
        }
    }

    /// Pushes what is drawn there into the background.
    pub fn darken(&mut self, area: Rect) {
        let overprinted = self.overprinted;
        for y in area.y..=area.bottom() {
            self.cover(Pos::new(area.x, y), area.width, false);
            for cell in self.span(Pos::new(area.x, y), area.right()) {
                *cell = cell.darkened();
            }
        }
        self.overprinted = overprinted;
    }

    /// The same for the whole screen, but for the cells that a dialog is about to take.
    pub fn darken_around(&mut self, dialog: Rect) {
        let (below, after) = (dialog.bottom() + 1, dialog.right() + 1);
        for area in [
            Rect { height: dialog.y, ..SCREEN },
            Rect { y: below, height: SCREEN.height - below, ..SCREEN },
            Rect { x: 0, width: dialog.x, ..dialog },
            Rect { x: after, width: SCREEN.width - after, ..dialog },
        ] {
            self.darken(area);
        }
        self.text = [0; TRACKED_ROWS];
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawing_over_text_is_noted_unless_it_was_darkened() {
        let (mut grid, patch) = (Grid::new(), Rect::new(9, 2, 5, 1));
        grid.cover(Pos::new(1, 2), 8, true);
        grid.fill(patch, Cell::BLANK);
        grid.darken(SCREEN);
        grid.cover(Pos::new(2, 2), 8, true);
        assert!(!grid.overprinted);
        grid.fill(patch, Cell::BLANK);
        assert!(grid.overprinted);
    }

    #[test]
    fn darkening_by_bits_agrees_with_the_shades() {
        let shades = || (0..Shade::COUNT as u8).map(Shade);
        for (ink, paper) in shades().flat_map(|ink| shades().map(move |paper| (ink, paper))) {
            for glyph in [Glyph::SPACE, Glyph::of('@')] {
                let faint = if paper == Shade::BLACK { paper } else { paper.faint() };
                let expected = Cell::new(glyph, ink.darker(2), faint);
                assert_eq!(Cell::new(glyph, ink, paper).darkened(), expected);
            }
        }
    }
}

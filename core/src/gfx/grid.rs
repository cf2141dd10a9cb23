//! The 66x28 cells of a picture.

use core::fmt;

use super::font::Glyph;
use super::{Letters, Shade};
use crate::content::{Colour, Scheme};
use crate::geometry::{Pos, Rect};

pub const COLUMNS: usize = 66;
pub const ROWS: usize = 28;
pub const SCREEN: Rect = Rect::new(0, 0, COLUMNS as i16, ROWS as i16);

/// Only tests ask about overprinting, so the add-in, which is built as WebAssembly, keeps no track.
const TRACKED_ROWS: usize = if cfg!(target_family = "wasm") { 0 } else { ROWS };

/// The glyph's code in a cell that holds a slot.
const IN_SLOT: u32 = 0xFF;

/// A glyph with its ink and paper, in one word so that comparing two is one instruction. The
/// add-in's `paint-cells.S` knows the layout.
///
/// The top byte is for [`Letters`]: with the lowest it makes a code point while a picture is being
/// composed, and after that it is 128 plus a slot.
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

    /// The same, for a character of any alphabet.
    #[inline(always)]
    pub const fn lettered(self, character: char, ink: Shade) -> Self {
        let [low, high, plane, _] = (character as u32).to_le_bytes();
        match Glyph::find(character) {
            Some(glyph) => self.overwritten(glyph, ink),
            None if high == 0 || plane != 0 => self.overwritten(const { Glyph::of('?') }, ink),
            None => Self(u32::from_le_bytes([low, ink.0, self.paper().0, high])),
        }
    }

    /// The same character, in other colours.
    pub const fn recoloured(self, ink: Shade, paper: Shade) -> Self {
        let shape = self.0 & 0xFF00_00FF;
        Self(shape | u32::from_le_bytes([0, if shape == 0 { 0 } else { ink.0 }, paper.0, 0]))
    }

    /// The two bytes that hold a character while a picture is being composed.
    #[inline(always)]
    pub const fn shape(self) -> [u8; 2] {
        [self.0 as u8, (self.0 >> 24) as u8]
    }

    #[inline(always)]
    pub const fn with_shape(self, [low, high]: [u8; 2]) -> Self {
        Self(self.0 & 0xFF_FF00 | u32::from_le_bytes([low, 0, 0, high]))
    }

    /// That of a letter beyond the main font, while a picture is being composed.
    #[inline(always)]
    pub(super) const fn code_point(self) -> Option<u16> {
        if self.0 >> 24 == 0 { None } else { Some(u16::from_le_bytes(self.shape())) }
    }

    #[inline(always)]
    pub(super) const fn in_slot(self, slot: u8) -> Self {
        self.with_shape([IN_SLOT as u8, 0x80 | slot])
    }

    pub(super) const fn slot(self) -> Option<usize> {
        if self.0 & 0xFF == IN_SLOT { Some((self.0 >> 24 & 0x7F) as usize) } else { None }
    }

    /// With ink two steps darker and faint paper. It works on the bits, as a dialog needs it for
    /// every cell.
    #[inline(always)]
    const fn darkened(self) -> Self {
        let is_kept = self.0 & 0xFF00_00FF == 0 || self.0 & 0x200 != 0;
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
    /// A bit for each row that may have letters from beyond the main font.
    pub(super) lettered_rows: u32,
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
            lettered_rows: 0,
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
        self.lettered_rows = 0;
        (self.clipped, self.overprinted, self.text) = (false, false, [0; TRACKED_ROWS]);
    }

    /// Must be told of any row that is given a [`Cell::lettered`] from beyond the main font.
    pub fn expect_letters(&mut self, y: i16) {
        self.lettered_rows |= 1_u32.checked_shl(y as u32).unwrap_or(0);
    }

    pub fn expect_letters_anywhere(&mut self) {
        self.lettered_rows = u32::MAX;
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

    /// What was written there is part of the map, which any notice may cover.
    pub fn make_scenery(&mut self, start: Pos, width: i16) {
        let overprinted = self.overprinted;
        self.cover(start, width, false);
        self.overprinted = overprinted;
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

    pub fn write_text(&self, letters: &Letters, out: &mut dyn fmt::Write) -> fmt::Result {
        self.cells.iter().try_for_each(|row| {
            row.iter().try_for_each(|&cell| out.write_char(letters.character(cell)))?;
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

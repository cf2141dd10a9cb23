//! What a shell provides to draw on.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::pixelcolor::raw::RawU16;
use embedded_graphics::prelude::{DrawTarget, Point, Size};
use embedded_graphics::primitives::Rectangle;

use super::font::Bitmap;
use super::{COLUMNS, Cell, Letters, Shade};

/// Each shade's RGB565 colour, twice over: two pixels are stored at a time.
pub type Colours = [u32; Shade::COUNT];

/// A row of cells, and what the display has of it.
pub struct Row<'a> {
    pub number: u8,
    pub cells: &'a [Cell; COLUMNS],
    pub shown: &'a mut [Cell; COLUMNS],
    pub colours: &'a Colours,
}

/// A 396x224 panel, drawn as 66x28 cells of 6x8 pixels.
pub trait Display: DrawTarget<Color = Rgb565> {
    /// Paints one cell from its rows of pixels, where bit 5 is the leftmost. Override
    /// this where there is a faster way than `fill_contiguous`.
    fn draw_cell(
        &mut self,
        column: u8,
        row: u8,
        bitmap: &Bitmap,
        ink: Rgb565,
        paper: Rgb565,
    ) -> Result<(), Self::Error> {
        let corner = Point::new(i32::from(column) * 6, i32::from(row) * 8);
        let pixels = bitmap.iter().flat_map(|bits| {
            (0..6).map(move |x| if bits & (0x20 >> x) == 0 { paper } else { ink })
        });
        self.fill_contiguous(&Rectangle::new(corner, Size::new(6, 8)), pixels)
    }

    /// Paints the cells that differ from those shown, and brings those up to date. The add-in has
    /// this in assembly.
    #[doc(hidden)]
    fn draw_row(&mut self, row: Row) -> Result<(), Self::Error> {
        draw_changes(self, row, &|cell| Some(*cell.glyph().rows()))
    }

    /// Comes first, for a row that has letters from beyond the main font, and does the same for those.
    #[doc(hidden)]
    fn draw_letters(&mut self, row: Row, letters: &Letters) -> Result<(), Self::Error> {
        draw_changes(self, row, &|cell| letters.bitmaps().get(cell.slot()?).copied())
    }
}

fn draw_changes<D: Display + ?Sized>(
    display: &mut D,
    row: Row,
    bitmap_of: &dyn Fn(Cell) -> Option<Bitmap>,
) -> Result<(), D::Error> {
    let rgb = |shade: Shade| RawU16::new(row.colours[usize::from(shade.0)] as u16).into();
    for (column, (&cell, shown)) in (0..).zip(row.cells.iter().zip(row.shown)) {
        if cell != *shown
            && let Some(bitmap) = bitmap_of(cell)
        {
            display.draw_cell(column, row.number, &bitmap, rgb(cell.ink()), rgb(cell.paper()))?;
            *shown = cell;
        }
    }
    Ok(())
}

//! The whole 396x224 panel as a [`Display`].
//!
//! The OS's picture (VRAM) covers columns 1-64 and rows 0-26, and the OS shows it while it waits
//! for a key. We send the three edges around it to the LCD ourselves.

use core::convert::Infallible;

use caldoria_core::Display;
use caldoria_core::gfx::{Letters, Row};
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::{DrawTarget, IntoStorage, OriginDimensions, Pixel, Size};

use crate::edges::Edges;
use crate::lcd::{Area, Lcd};
use crate::native::{self, Address};
use crate::os;

const PANEL: Size = Size::new(396, 224);
const VRAM: Area = Area { left: 6, top: 0, width: 384, height: 216 };
const VRAM_ROWS: u32 = VRAM.height / 8;
/// The OS takes 10 ms to send them all before it waits. Up to this many show sooner if sent first.
const MOST_ROWS_SENT_EARLY: u32 = 24;

pub struct Screen {
    lcd: Lcd,
    vram: Address,
    edges: Edges,
    /// A bit for each row of VRAM's cells that the LCD has yet to be sent.
    changes: u32,
}

impl Screen {
    pub fn new() -> Self {
        os::claim_whole_picture();
        Self { lcd: Lcd::detect(), vram: os::vram_address(), edges: Edges::new(), changes: 0 }
    }

    /// Shows what has been drawn without waiting for a key. A whole picture takes 11 ms, more
    /// than a slice of work does, so only the rows that changed are sent.
    pub fn show_changes(&mut self) {
        self.send_edges();
        let mut rows = core::mem::take(&mut self.changes);
        while rows != 0 {
            let first = rows.trailing_zeros();
            let end = first + (rows >> first).trailing_ones();
            os::show_vram_lines(first * 8, end * 8 - 1);
            rows &= u32::MAX << end;
        }
    }

    /// Keeps the picture on show during `wait`, which must wait in the OS. Also tells whether
    /// VRAM still holds it afterwards: the OS does not say when it has drawn there.
    pub fn show_during<T>(&mut self, wait: impl FnOnce() -> T) -> (T, bool) {
        os::claim_whole_picture();
        if self.changes.count_ones() <= MOST_ROWS_SENT_EARLY {
            self.show_changes();
        }
        // Changed or not, since the main menu or power-off may have wiped them unseen.
        self.edges.doubt();
        self.send_edges();
        self.changes = 0;
        let before = self.fingerprint();
        let outcome = wait();
        os::claim_whole_picture();
        (outcome, self.fingerprint() == before)
    }

    fn send_edges(&mut self) {
        if self.edges.send(&self.lcd) {
            // Leave the window as the OS had it.
            VRAM.select();
        }
    }

    /// Sums up a diagonal sample of VRAM, which any menu or status bar would cross.
    fn fingerprint(&self) -> u32 {
        let stride = VRAM.width * 2;
        let mut sum = 0u32;
        let mut offset = 0;
        while offset < stride * VRAM.height {
            // SAFETY: the offset is inside VRAM, and a multiple of 4.
            let pixels = unsafe { native::load32(self.vram + offset) };
            sum = sum.wrapping_mul(31).wrapping_add(pixels);
            offset += stride + 44;
        }
        sum
    }
}

impl Display for Screen {
    /// Leaves them for `paint_cells`, with all the rest.
    fn draw_letters(&mut self, _: Row, letters: &Letters) -> Result<(), Infallible> {
        // SAFETY: they are part of the app, which is a static.
        unsafe { native::lend_letters(letters.bitmaps().as_ptr()) };
        Ok(())
    }

    fn draw_row(&mut self, mut row: Row) -> Result<(), Infallible> {
        self.edges.take(&mut row);
        let number = u32::from(row.number);
        if number < VRAM_ROWS {
            let (cells, shown) = (row.cells[1..].as_ptr(), row.shown[1..].as_mut_ptr());
            let (count, stride) = (VRAM.width / 6, VRAM.width * 2);
            let corner = self.vram + number * 8 * stride;
            // SAFETY: VRAM has this row, less its first and last cells.
            if unsafe { native::paint_cells(cells, shown, row.colours, count, corner, stride) } != 0
            {
                self.changes |= 1 << number;
            }
        }
        Ok(())
    }
}

/// Only the crash screen comes this slow way. It goes without its edges.
impl DrawTarget for Screen {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb565>>,
    {
        for Pixel(point, colour) in pixels {
            let (x, y) = (point.x.cast_unsigned().wrapping_sub(VRAM.left), point.y.cast_unsigned());
            if x < VRAM.width && y < VRAM.height {
                let at = self.vram + (y * VRAM.width + x) * 2;
                // SAFETY: the pixel is inside VRAM.
                unsafe { native::store16(at, colour.into_storage().into()) };
            }
        }
        self.changes = (1 << VRAM_ROWS) - 1;
        Ok(())
    }
}

impl OriginDimensions for Screen {
    fn size(&self) -> Size {
        PANEL
    }
}

//! The whole 396x224 panel as a [`Display`].
//!
//! The OS's picture (VRAM) covers columns 1-64 and rows 0-26, and the OS shows it while it waits
//! for a key. The three edges around it have buffers of their own, which we send to the LCD.

use core::convert::Infallible;

use caldoria_core::Display;
use caldoria_core::gfx::Row;
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::{DrawTarget, IntoStorage, OriginDimensions, Pixel, Size};

use crate::lcd::{self, Area, Lcd};
use crate::native::{self, Address, BOTTOM_EDGE, Buffer, LEFT_EDGE, RIGHT_EDGE};
use crate::os;

const PANEL: Size = Size::new(396, 224);
const VRAM: Area = Area { left: 6, top: 0, width: 384, height: 216 };
const EDGES: [(Buffer, Area); 3] = [
    (LEFT_EDGE, Area { left: 0, top: 0, width: 6, height: 216 }),
    (RIGHT_EDGE, Area { left: 390, top: 0, width: 6, height: 216 }),
    (BOTTOM_EDGE, Area { left: 0, top: 216, width: 396, height: 8 }),
];

/// In `Screen::changes`, the bit after those of VRAM's 27 rows of cells.
const EDGES_CHANGED: u32 = 1 << 27;

pub struct Screen {
    lcd: Lcd,
    vram: Address,
    /// What the LCD has yet to be sent: a bit for each row of cells, and [`EDGES_CHANGED`].
    changes: u32,
}

impl Screen {
    pub fn new() -> Self {
        os::claim_whole_picture();
        Self { lcd: Lcd::detect(), vram: os::vram_address(), changes: 0 }
    }

    /// Shows what has been drawn without waiting for a key. A whole picture takes 11 ms, more
    /// than a slice of work does, so only the rows that changed are sent.
    pub fn show_changes(&mut self) {
        let changes = core::mem::take(&mut self.changes);
        let rows = changes & !EDGES_CHANGED;
        if rows != 0 {
            os::show_vram_lines(rows.trailing_zeros() * 8, rows.ilog2() * 8 + 7);
        }
        if changes & EDGES_CHANGED != 0 {
            self.send_edges();
        }
    }

    /// Keeps the picture on show during `wait`, which must wait in the OS. Also tells whether
    /// VRAM still holds it afterwards: the OS does not say when it has drawn there.
    pub fn show_during<T>(&mut self, wait: impl FnOnce() -> T) -> (T, bool) {
        os::claim_whole_picture();
        // Changed or not, since the main menu or power-off may have wiped them unseen.
        self.send_edges();
        self.changes = 0;
        let before = self.fingerprint();
        let outcome = wait();
        os::claim_whole_picture();
        (outcome, self.fingerprint() == before)
    }

    fn send_edges(&self) {
        const {
            assert!(
                lcd::can_send(EDGES[0].0, EDGES[0].1)
                    && lcd::can_send(EDGES[1].0, EDGES[1].1)
                    && lcd::can_send(EDGES[2].0, EDGES[2].1)
            );
        }
        for (pixels, area) in EDGES {
            // SAFETY: checked above.
            unsafe { self.lcd.send(pixels, area) };
        }
        // Leave the window as the OS had it.
        VRAM.select();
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
    fn draw_row(&mut self, mut row: Row) -> Result<(), Infallible> {
        if paint(VRAM, self.vram, &mut row) {
            self.changes |= 1 << row.number;
        }
        // Not a loop, so that each edge's figures are constants.
        let [left, right, bottom] = EDGES;
        if paint(left.1, left.0.address(), &mut row)
            | paint(right.1, right.0.address(), &mut row)
            | paint(bottom.1, bottom.0.address(), &mut row)
        {
            self.changes |= EDGES_CHANGED;
        }
        Ok(())
    }
}

/// Paints the part of a row that lies in `area`. Says whether any of it had changed.
#[inline(always)]
fn paint(area: Area, pixels: Address, row: &mut Row) -> bool {
    let line = (u32::from(row.number) * 8).wrapping_sub(area.top);
    if line >= area.height {
        return false;
    }
    let (first, count, stride) = (area.left as usize / 6, area.width / 6, area.width * 2);
    let (cells, shown) = (row.cells[first..].as_ptr(), row.shown[first..].as_mut_ptr());
    let corner = pixels + line * stride;
    // SAFETY: every area is made of whole cells of the panel, and this one has that line.
    unsafe { native::paint_cells(cells, shown, row.colours, count, corner, stride) != 0 }
}

/// Only the crash screen comes this slow way.
impl DrawTarget for Screen {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb565>>,
    {
        for Pixel(point, colour) in pixels {
            let (x, y) = (point.x.cast_unsigned(), point.y.cast_unsigned());
            let edges = EDGES.iter().map(|&(pixels, area)| (pixels.address(), area));
            for (start, area) in edges.chain([(self.vram, VRAM)]) {
                let (x, y) = (x.wrapping_sub(area.left), y.wrapping_sub(area.top));
                if x < area.width && y < area.height {
                    let at = start + (y * area.width + x) * 2;
                    // SAFETY: the pixel is inside the area.
                    unsafe { native::store16(at, colour.into_storage().into()) };
                }
            }
        }
        self.changes = EDGES_CHANGED | (EDGES_CHANGED - 1);
        Ok(())
    }
}

impl OriginDimensions for Screen {
    fn size(&self) -> Size {
        PANEL
    }
}

//! The word that shows while a file is written, which may take a second.

use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::{native, os};

/// VRAM's last row of cells.
const TOP: u32 = 208;
const COLUMNS: usize = 64;
const STRIDE: u32 = 384 * 2;
const INK: u32 = 0x0000;
const PAPER: u32 = 0xFEA0;

static WAS_SHOWN: AtomicBool = AtomicBool::new(false);

/// Paints over the game's picture, and sends that row to the LCD at once.
pub fn show(words: &[[u8; 8]]) {
    let glyphs = [&[0; 8]].into_iter().chain(words).chain([&[0; 8]]).take(COLUMNS);
    let first = (COLUMNS - glyphs.clone().count()) as u32 / 2;
    let corner = os::vram_address() + TOP * STRIDE;
    for (column, glyph) in (first..).zip(glyphs) {
        for (y, bits) in (0..).zip(glyph) {
            for x in 0..6 {
                let colour = if bits & (0x20 >> x) == 0 { PAPER } else { INK };
                // SAFETY: the cell is one of VRAM's last row.
                unsafe { native::store16(corner + y * STRIDE + (column * 6 + x) * 2, colour) };
            }
        }
    }
    os::show_vram_lines(TOP, TOP + 7);
    WAS_SHOWN.store(true, Relaxed);
}

/// Whether it has been shown since this was last asked.
pub fn was_shown() -> bool {
    let was_shown = WAS_SHOWN.load(Relaxed);
    WAS_SHOWN.store(false, Relaxed);
    was_shown
}

//! Painting one 6x8 cell, two pixels to a store.

use crate::native::{Address, PIXEL_PAIRS, load32, store32};

/// Paints the cell whose top left pixel is at `corner`, in a picture of `stride` bytes a line.
///
/// # Safety
/// `corner` and `stride` are multiples of 4, and the cell lies inside the picture.
#[inline(always)]
pub unsafe fn cell(corner: Address, stride: u32, rows: &[u8; 8], ink: u16, paper: u16) {
    let pair = |left: u16, right: u16| u32::from(left) << 16 | u32::from(right);
    let blank = pair(paper, paper);
    let pairs = PIXEL_PAIRS.address();
    let mut line = corner;
    // SAFETY: the caller vouches for the cell, and `pairs` is only indexed by 0, 4, 8 or 12.
    unsafe {
        store32(pairs, blank);
        store32(pairs + 4, pair(paper, ink));
        store32(pairs + 8, pair(ink, paper));
        store32(pairs + 12, pair(ink, ink));
        let mut paint = |bits: u8| {
            let bits = u32::from(bits);
            // Most rows of most cells are empty.
            if bits == 0 {
                store32(line, blank);
                store32(line + 4, blank);
                store32(line + 8, blank);
            } else {
                store32(line, load32(pairs + (bits >> 2 & 12)));
                store32(line + 4, load32(pairs + (bits & 12)));
                store32(line + 8, load32(pairs + (bits << 2 & 12)));
            }
            line += stride;
        };
        rows.iter().for_each(|&bits| paint(bits));
    }
}

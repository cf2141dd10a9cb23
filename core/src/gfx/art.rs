//! Reads pictures from the assets, a row at a time.

use super::font::Glyph;
use crate::Assets;
use crate::content::Colour;
use crate::content::art::ArtId;
use crate::geometry::Pos;

/// A glyph's code, then a colour's index.
const CELL_BYTES: usize = 2;
/// The art compiler refuses a picture wider than the screen.
const MAX_WIDTH: usize = 66;

/// Calls `paint` for each cell that is not blank, with its place from the picture's top left.
pub fn cells(assets: &dyn Assets, id: ArtId, mut paint: impl FnMut(Pos, Glyph, Colour)) {
    let mut buffer = [0; MAX_WIDTH * CELL_BYTES];
    let row = &mut buffer[..id.width() as usize * CELL_BYTES];
    for y in 0..id.height() {
        assets.read(id.offset() + y as u32 * row.len() as u32, row);
        for (x, &[code, colour]) in (0..).zip(row.as_chunks::<CELL_BYTES>().0) {
            let glyph = Glyph::from_code(code);
            if glyph != Glyph::SPACE {
                let colour = Colour::ALL.get(usize::from(colour)).copied().unwrap_or_default();
                paint(Pos::new(x, y), glyph, colour);
            }
        }
    }
}

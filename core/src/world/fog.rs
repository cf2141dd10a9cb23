//! Which tiles of the overworld the hero has seen, one bit each.

use crate::content::WorldSize;
use crate::geometry::Pos;

const MAX_BYTES: usize = row_bytes(WorldSize::Vast) * WorldSize::Vast.height() as usize;

const fn row_bytes(size: WorldSize) -> usize {
    (size.width() as usize).div_ceil(8)
}

/// The fog of war. Nothing outside the map is ever seen.
pub struct Fog {
    size: WorldSize,
    seen: [u8; MAX_BYTES],
}

impl Fog {
    pub const fn new() -> Self {
        Self { size: WorldSize::Standard, seen: [0; MAX_BYTES] }
    }

    /// Hides a whole map of this size.
    pub fn reset(&mut self, size: WorldSize) {
        self.size = size;
        self.packed_mut().fill(0);
    }

    pub fn is_seen(&self, pos: Pos) -> bool {
        let byte = self.row(pos.y).get(pos.x as usize / 8);
        pos.x < self.size.width() && byte.is_some_and(|byte| byte >> (pos.x & 7) & 1 != 0)
    }

    /// One row of [`Fog::packed`], which is empty off the map.
    pub fn row(&self, y: i16) -> &[u8] {
        let start = usize::from(y.cast_unsigned()) * self.row_bytes();
        self.packed().get(start..start + self.row_bytes()).unwrap_or_default()
    }

    /// Clears the fog from every tile within `radius` of `centre`, in a straight line.
    pub fn reveal(&mut self, centre: Pos, radius: i16) {
        let (x, y, radius) = (i32::from(centre.x), i32::from(centre.y), i32::from(radius));
        let mut reach = radius;
        for down in 0..=radius {
            while reach * reach + down * down > radius * radius {
                reach -= 1;
            }
            self.reveal_span(y - down, x - reach, x + reach);
            self.reveal_span(y + down, x - reach, x + reach);
        }
    }

    fn reveal_span(&mut self, y: i32, west: i32, east: i32) {
        let (west, east) = (west.max(0), east.min(i32::from(self.size.width()) - 1));
        if west > east || !(0..i32::from(self.size.height())).contains(&y) {
            return;
        }
        let row = y as usize * self.row_bytes();
        let (first, last) = (row + west as usize / 8, row + east as usize / 8);
        let mut bits = 0xFF << (west & 7);
        for byte in &mut self.seen[first..last] {
            *byte |= bits;
            bits = 0xFF;
        }
        self.seen[last] |= bits & 0xFF >> (7 - (east & 7));
    }

    pub fn row_bytes(&self) -> usize {
        row_bytes(self.size)
    }

    /// The rows from north to south; the lowest bit of a byte is its westernmost tile.
    pub fn packed(&self) -> &[u8] {
        &self.seen[..self.row_bytes() * self.size.height() as usize]
    }

    pub fn packed_mut(&mut self) -> &mut [u8] {
        let length = self.packed().len();
        &mut self.seen[..length]
    }
}

impl Default for Fog {
    fn default() -> Self {
        Self::new()
    }
}

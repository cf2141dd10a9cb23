//! What the hero sees of a floor and remembers of it, by symmetric shadowcasting: if one open tile
//! is visible from another, the reverse is true too.

use super::floor::{Floor, MAX_TILES, MAX_WIDTH, index_of};
use crate::geometry::{Direction, Pos, Rect};

/// The farthest that anyone sees. It bounds the depth of the scan's recursion.
const MAX_RADIUS: i16 = 15;

/// One bit a tile, in reading order and lowest bit first, with rows 80 tiles apart.
type Bits = [u8; MAX_TILES / 8];

pub struct Sight {
    visible: Bits,
    seen: Bits,
}

/// The edge of a shadow: `across` tiles sideways for every `ahead` tiles forwards.
#[derive(Clone, Copy)]
struct Slope {
    across: i32,
    ahead: i32,
}

impl Slope {
    /// Through the middle of a tile's left side.
    const fn left_of(column: i32, depth: i32) -> Self {
        Self { across: 2 * column - 1, ahead: 2 * depth }
    }

    const fn is_left_of(self, other: Self) -> bool {
        self.across * other.ahead < other.across * self.ahead
    }
}

/// A quarter of the circle of sight.
struct Quadrant<'a> {
    floor: &'a Floor,
    eye: Pos,
    forwards: (i16, i16),
    radius: i32,
}

impl Sight {
    pub const fn new() -> Self {
        Self { visible: [0; MAX_TILES / 8], seen: [0; MAX_TILES / 8] }
    }

    /// Replaces what is visible with the view from `from`, and remembers it.
    pub fn look(&mut self, floor: &Floor, from: Pos, radius: i16) {
        self.visible.fill(0);
        self.show(from);
        let radius = radius.min(MAX_RADIUS).into();
        for direction in Direction::ALL {
            let quadrant = Quadrant { floor, eye: from, forwards: direction.delta(), radius };
            self.scan(&quadrant, 1, Slope { across: -1, ahead: 1 }, Slope { across: 1, ahead: 1 });
        }
    }

    pub fn is_visible(&self, pos: Pos) -> bool {
        is_set(&self.visible, pos)
    }

    pub fn is_seen(&self, pos: Pos) -> bool {
        is_set(&self.seen, pos)
    }

    /// One row's bits of what is seen, and of what is visible. They are empty off the floor.
    pub fn rows(&self, y: i16) -> [&[u8]; 2] {
        const ROW_BYTES: usize = MAX_WIDTH as usize / 8;
        let start = usize::from(y.cast_unsigned()) * ROW_BYTES;
        [&self.seen, &self.visible]
            .map(|bits| bits.get(start..start + ROW_BYTES).unwrap_or_default())
    }

    pub fn forget(&mut self) {
        self.visible.fill(0);
        self.seen.fill(0);
    }

    /// Makes every tile seen. What is visible does not change.
    pub fn reveal_all(&mut self) {
        self.seen.fill(u8::MAX);
    }

    /// The same for the tiles of `area`.
    pub fn reveal(&mut self, area: Rect) {
        for index in area.positions().filter_map(index_of) {
            self.seen[index / 8] |= 1 << (index % 8);
        }
    }

    /// The seen tiles, for saving.
    pub fn packed(&self) -> &[u8] {
        &self.seen
    }

    pub fn packed_mut(&mut self) -> &mut [u8] {
        &mut self.seen
    }

    /// Lights the row at `depth` between two slopes, then what lies behind each gap in it.
    fn scan(&mut self, quadrant: &Quadrant, depth: i32, mut left: Slope, right: Slope) {
        if depth > quadrant.radius {
            return;
        }
        let mut reach = depth;
        while reach * reach + depth * depth > quadrant.radius * quadrant.radius {
            reach -= 1;
        }
        let mut column = -reach;
        while column <= reach && !left.is_left_of(Slope::left_of(column + 1, depth)) {
            column += 1;
        }
        let (dx, dy) = quadrant.forwards;
        let (ahead, across) = (depth as i16, column as i16);
        let mut pos = quadrant.eye.offset(dx * ahead + dy * across, dy * ahead + dx * across);
        let mut in_gap = false;
        while column <= reach && Slope::left_of(column, depth).is_left_of(right) {
            if quadrant.floor.tile(pos).info().opaque {
                self.show(pos);
                if in_gap {
                    self.scan(quadrant, depth + 1, left, Slope::left_of(column, depth));
                }
                in_gap = false;
                left = Slope::left_of(column + 1, depth);
            } else {
                // Asking for an open tile's centre to be lit is what makes sight symmetric.
                let centre = Slope { across: column, ahead: depth };
                if !centre.is_left_of(left) && !right.is_left_of(centre) {
                    self.show(pos);
                }
                in_gap = true;
            }
            column += 1;
            pos = pos.offset(dy, dx);
        }
        if in_gap {
            self.scan(quadrant, depth + 1, left, right);
        }
    }

    #[inline]
    fn show(&mut self, pos: Pos) {
        if let Some(index) = index_of(pos) {
            self.visible[index / 8] |= 1 << (index % 8);
            self.seen[index / 8] |= 1 << (index % 8);
        }
    }
}

impl Default for Sight {
    fn default() -> Self {
        Self::new()
    }
}

fn is_set(bits: &Bits, pos: Pos) -> bool {
    index_of(pos).is_some_and(|index| bits[index / 8] >> (index % 8) & 1 != 0)
}

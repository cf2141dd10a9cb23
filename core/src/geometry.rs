//! Positions, directions and rectangles on a grid whose y grows southwards.

use serde::{Deserialize, Serialize};

/// A tile of a map, or a cell of the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pos {
    pub x: i16,
    pub y: i16,
}

impl Pos {
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, dx: i16, dy: i16) -> Self {
        Self::new(self.x.wrapping_add(dx), self.y.wrapping_add(dy))
    }

    pub const fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        self.offset(dx, dy)
    }

    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// The length of a walk with nothing in the way.
    pub const fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) as u32 + self.y.abs_diff(other.y) as u32
    }

    /// The square of the straight-line distance.
    pub const fn distance_squared(self, other: Self) -> u32 {
        let (dx, dy) = (self.x.abs_diff(other.x) as u32, self.y.abs_diff(other.y) as u32);
        (dx * dx).saturating_add(dy * dy)
    }

    /// The eighth of the compass in which `other` lies, unless it is here.
    pub fn bearing_to(self, other: Self) -> Option<Compass> {
        let dx = i32::from(other.x) - i32::from(self.x);
        let dy = i32::from(other.y) - i32::from(self.y);
        // 12/29 is tan(22.5°), the edge of an eighth, to three places.
        let across = if dx.abs() * 29 < dy.abs() * 12 { 0 } else { dx.signum() };
        let down = if dy.abs() * 29 < dx.abs() * 12 { 0 } else { dy.signum() };
        Some(match (across, down) {
            (0, -1) => Compass::North,
            (1, -1) => Compass::NorthEast,
            (1, 0) => Compass::East,
            (1, 1) => Compass::SouthEast,
            (0, 1) => Compass::South,
            (-1, 1) => Compass::SouthWest,
            (-1, 0) => Compass::West,
            (-1, -1) => Compass::NorthWest,
            _ => return None,
        })
    }
}

/// A way to walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub const fn delta(self) -> (i16, i16) {
        match self {
            Self::North => (0, -1),
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
        }
    }

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// A way to point, or to sail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compass {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Compass {
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];
}

/// A block of tiles or cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    pub x: i16,
    pub y: i16,
    pub width: i16,
    pub height: i16,
}

impl Rect {
    pub const fn new(x: i16, y: i16, width: i16, height: i16) -> Self {
        Self { x, y, width, height }
    }

    pub const fn corner(self) -> Pos {
        Pos::new(self.x, self.y)
    }

    /// The last column inside.
    pub const fn right(self) -> i16 {
        self.x.saturating_add(self.width).saturating_sub(1)
    }

    /// The last row inside.
    pub const fn bottom(self) -> i16 {
        self.y.saturating_add(self.height).saturating_sub(1)
    }

    pub const fn centre(self) -> Pos {
        self.corner().offset(self.width / 2, self.height / 2)
    }

    pub const fn contains(self, pos: Pos) -> bool {
        pos.x >= self.x && pos.x <= self.right() && pos.y >= self.y && pos.y <= self.bottom()
    }

    /// The same block less a margin; a negative margin grows it.
    pub const fn inset(self, across: i16, down: i16) -> Self {
        Self::new(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (self.y..=self.bottom())
            .flat_map(move |y| (self.x..=self.right()).map(move |x| Pos::new(x, y)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bearings_split_the_circle_into_equal_eighths() {
        let here = Pos::new(100, 100);
        assert_eq!(here.bearing_to(here), None);
        assert_eq!(here.bearing_to(here.offset(41, -100)), Some(Compass::North));
        assert_eq!(here.bearing_to(here.offset(42, -100)), Some(Compass::NorthEast));
        assert_eq!(here.bearing_to(here.offset(-100, 41)), Some(Compass::West));
        assert_eq!(here.bearing_to(here.offset(-100, 42)), Some(Compass::SouthWest));
    }
}

//! Arranges a room's furniture and occupants as they are seen from its door.

use super::builder::{Builder, Piece, spanning};
use super::fittings;
use crate::content::{RoomKind, Tile};
use crate::geometry::{Direction, Pos, Rect};

/// A room seen from the middle of one wall, so that one arrangement serves all four facings.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub rect: Rect,
    pub forwards: Direction,
    /// How many tiles lie on either side of the middle.
    pub half: i16,
    /// How far ahead the back row is.
    pub last: i16,
    origin: Pos,
}

impl Frame {
    pub fn new(rect: Rect, forwards: Direction) -> Self {
        let centre = rect.centre();
        let (origin, width, depth) = match forwards {
            Direction::North => (Pos::new(centre.x, rect.bottom()), rect.width, rect.height),
            Direction::South => (Pos::new(centre.x, rect.y), rect.width, rect.height),
            Direction::East => (Pos::new(rect.x, centre.y), rect.height, rect.width),
            Direction::West => (Pos::new(rect.right(), centre.y), rect.height, rect.width),
        };
        Self { rect, forwards, half: (width - 1) / 2, last: depth - 1, origin }
    }

    /// `at(0, 0)` is just inside the middle of the front wall.
    pub fn at(&self, across: i16, ahead: i16) -> Pos {
        let (dx, dy) = self.forwards.delta();
        self.origin.offset(dx * ahead - dy * across, dy * ahead + dx * across)
    }

    /// The rows from `near` to `far`, as far as `half` on either side.
    pub fn band(&self, half: i16, near: i16, far: i16) -> Rect {
        spanning(self.at(-half, near), self.at(half, far))
    }
}

/// Where in a room a piece goes. Pairs of numbers are tiles from the middle line, then rows.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Front(i8, i8),
    Back(i8, i8),
    /// One on each side of the middle line.
    FrontPair(i8, i8),
    BackPair(i8, i8),
    Centre,
    /// So many, at random.
    Anywhere(u8),
    /// One of the two corners farthest from the door.
    Nook,
    Corners,
    /// A strip from the front wall to the back.
    Aisle,
    /// Everything but a border of this width.
    Middle(i8),
    /// A grid on both sides of the middle line, clear of the walls.
    Ranks {
        from: i8,
        every: u8,
        every_row: u8,
    },
    /// Every so many tiles along the side and back walls.
    Walls(u8),
    /// This share, in percent, of the tiles along those walls.
    Lining(u8),
    /// This share, in percent, of the whole floor.
    Litter(u8),
}

impl Builder<'_> {
    /// Names a room and fills it as its kind asks.
    pub fn room(&mut self, frame: &Frame, kind: RoomKind) {
        self.name(frame.rect, kind);
        self.furnish(frame, fittings::of(kind));
    }

    pub fn furnish(&mut self, frame: &Frame, fittings: &[(Piece, Place)]) {
        for &(piece, place) in fittings {
            self.arrange(frame, piece, place);
        }
    }

    pub fn arrange(&mut self, frame: &Frame, piece: Piece, place: Place) {
        let Frame { rect, half, last, .. } = *frame;
        match place {
            Place::Front(across, row) => self.one(frame, across.into(), row.into(), piece),
            Place::Back(across, row) => {
                self.one(frame, across.into(), last - i16::from(row), piece);
            }
            Place::FrontPair(across, row) => self.pair(frame, across.into(), row.into(), piece),
            Place::BackPair(across, row) => {
                self.pair(frame, across.into(), last - i16::from(row), piece);
            }
            Place::Centre => self.one(frame, 0, last / 2, piece),
            Place::Anywhere(count) => {
                for _ in 0..count {
                    let wish = self.anywhere_in(rect);
                    self.put_near(wish, rect, piece);
                }
            }
            Place::Nook => {
                let across = if self.rng.percent(50) { half } else { -half };
                self.put_near(frame.at(across, last), rect, piece);
            }
            Place::Corners => {
                self.pair(frame, half, 0, piece);
                self.pair(frame, half, last, piece);
            }
            Place::Aisle => self.cover(frame.band((half >= 5).into(), 0, last), piece),
            Place::Middle(border) => self.cover(rect.inset(border.into(), border.into()), piece),
            Place::Ranks { from, every, every_row } => {
                for row in (1..last).step_by(every_row.into()) {
                    for across in (from.into()..half).step_by(every.into()) {
                        self.pair(frame, across, row, piece);
                    }
                }
            }
            Place::Walls(every) => self.line_walls(frame, every, 100, piece),
            Place::Lining(percent) => self.line_walls(frame, 1, percent, piece),
            Place::Litter(percent) => {
                // 5/512 is near enough to a hundredth, and needs no division.
                for _ in 0..i32::from(rect.width * rect.height) * i32::from(percent) * 5 / 512 {
                    let pos = self.anywhere_in(rect);
                    self.put(pos, piece);
                }
            }
        }
    }

    /// A ragged oval of `tile`, such as a pond.
    pub fn patch(&mut self, centre: Pos, tile: Tile) {
        for (dy, reach) in [(0, 2), (-1, 1), (1, 1)] {
            let (left, right) = (reach + self.rng.between(-1, 1), reach + self.rng.between(0, 1));
            let row = spanning(centre.offset(-left, dy), centre.offset(right, dy));
            self.cover(row, Piece::Fixture(tile));
        }
    }

    /// Mere furniture is left out if its place is taken. Anything else moves over.
    fn one(&mut self, frame: &Frame, across: i16, row: i16, piece: Piece) {
        let wish = frame.at(across.clamp(-frame.half, frame.half), row.clamp(0, frame.last));
        match piece {
            Piece::Fixture(tile) if is_furniture(tile) => _ = self.put(wish, piece),
            _ => self.put_near(wish, frame.rect, piece),
        }
    }

    fn pair(&mut self, frame: &Frame, across: i16, row: i16, piece: Piece) {
        self.one(frame, -across, row, piece);
        self.one(frame, across, row, piece);
    }

    fn cover(&mut self, area: Rect, piece: Piece) {
        for pos in area.positions() {
            self.put(pos, piece);
        }
    }

    fn line_walls(&mut self, frame: &Frame, every: u8, percent: u8, piece: Piece) {
        // Corners come first: once its neighbours are filled, a corner could not be reached.
        let back = (0..=frame.half).rev().step_by(every.into()).map(|across| (across, frame.last));
        let sides = (0..frame.last).rev().skip(usize::from(every) - 1).step_by(every.into());
        for (across, row) in back.chain(sides.map(|row| (frame.half, row))) {
            for pos in [frame.at(-across, row), frame.at(across, row)] {
                if self.rng.percent(percent.into()) {
                    self.put(pos, piece);
                }
            }
        }
    }
}

fn is_furniture(tile: Tile) -> bool {
    use Tile::{NoticeBoard, Shrine, StairsDown, StairsUp, Well};
    !matches!(tile, NoticeBoard | Shrine | StairsDown | StairsUp | Well)
}

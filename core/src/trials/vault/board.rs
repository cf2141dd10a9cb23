//! A puzzle's squares, and the rules of pushing.

use serde::{Deserialize, Serialize};

use crate::geometry::{Direction, Pos, Rect};
use crate::random::mix;

pub const MAX_WIDTH: u16 = 20;
pub const MAX_HEIGHT: u16 = 17;
const ROWS: usize = MAX_HEIGHT as usize;

/// A set of squares: a word to a row, and a bit to a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Squares([u32; ROWS]);

impl Squares {
    pub fn has(&self, pos: Pos) -> bool {
        let row = self.0.get(pos.y as usize).copied().unwrap_or_default();
        (pos.x as u16) < MAX_WIDTH && row >> pos.x & 1 != 0
    }

    /// Adds a square that is absent, or removes one that is present.
    pub fn flip(&mut self, pos: Pos) {
        if let Some(row) = self.0.get_mut(pos.y as usize).filter(|_| (pos.x as u16) < MAX_WIDTH) {
            *row ^= 1 << pos.x;
        }
    }

    pub fn count(&self) -> u16 {
        self.0.iter().map(|row| row.count_ones() as u16).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(core::array::from_fn(|y| self.0[y] & !other.0[y]))
    }

    /// In reading order.
    pub fn positions(mut self) -> impl Iterator<Item = Pos> {
        core::iter::from_fn(move || {
            let y = self.0.iter().position(|&row| row != 0)?;
            let pos = Pos::new(self.0[y].trailing_zeros() as i16, y as i16);
            self.flip(pos);
            Some(pos)
        })
    }

    /// Those of these squares that a walk from `start` can reach.
    pub fn joined_to(&self, start: Pos) -> Self {
        let mut reached = Self::default();
        reached.flip(start);
        self.spread(reached, |reached, y| {
            let row = reached.row(y);
            row << 1 | row >> 1 | reached.row(y - 1) | reached.row(y + 1)
        })
    }

    /// Those of these squares from which a lone box could be pushed to one of `goals`.
    pub fn leading_to(&self, goals: &Self) -> Self {
        self.spread(*goals, |live, y| {
            let (row, room) = (live.row(y), self.row(y));
            let across = row << 1 & room >> 1 | row >> 1 & room << 1;
            across | live.row(y - 1) & self.row(y + 1) | live.row(y + 1) & self.row(y - 1)
        })
    }

    /// Grows `part` inside these squares until `next` has nothing to add to any row.
    fn spread(&self, mut part: Self, next: impl Fn(&Self, i16) -> u32) -> Self {
        loop {
            let before = part;
            for y in 0..ROWS {
                part.0[y] |= next(&part, y as i16) & self.0[y];
            }
            if part == before {
                return part;
            }
        }
    }

    fn row(&self, y: i16) -> u32 {
        self.0.get(y as usize).copied().unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub width: u16,
    pub height: u16,
    pub walls: Squares,
    pub goals: Squares,
    pub boxes: Squares,
    pub player: Pos,
}

impl Board {
    /// Where the player could walk if there were no boxes.
    pub fn floor(&self) -> Squares {
        self.squares().without(&self.walls).joined_to(self.player)
    }

    fn squares(&self) -> Squares {
        let mut all = Squares::default();
        let row = (1 << self.width.min(MAX_WIDTH)) - 1;
        all.0[..usize::from(self.height).min(ROWS)].fill(row);
        all
    }

    /// Whether a board read from a file is within its limits, with the player walled in.
    pub fn is_sound(&self) -> bool {
        let (all, inner) = (self.squares(), Rect::new(0, 0, self.width as i16, self.height as i16));
        self.width <= MAX_WIDTH
            && self.height <= MAX_HEIGHT
            && [self.walls, self.goals, self.boxes].iter().all(|it| it.without(&all).is_empty())
            && all.without(&self.walls).has(self.player)
            && self.floor().positions().all(|pos| inner.inset(1, 1).contains(pos))
    }

    pub fn is_solved(&self) -> bool {
        self.boxes == self.goals
    }

    /// The boxes, off their goals, that walls and other such boxes hold fast for ever.
    pub fn wedged(&self) -> Squares {
        let mut held = self.boxes;
        loop {
            let before = held;
            for y in 0..ROWS as i16 {
                let free = |y| !(self.walls.row(y) | held.row(y));
                let loose = free(y) << 1 & free(y) >> 1 | free(y - 1) & free(y + 1);
                held.0[y as usize] &= !loose;
            }
            if held == before {
                return held.without(&self.goals);
            }
        }
    }

    /// Whether some box can plainly never reach a goal. A board may be lost in subtler ways.
    pub fn has_stuck_box(&self) -> bool {
        let live = self.floor().leading_to(&self.goals);
        !self.boxes.without(&live).is_empty() || !self.wedged().is_empty()
    }

    /// Whether the player can push some box to a square from which it could reach a goal.
    pub fn has_useful_push(&self) -> bool {
        let floor = self.floor();
        let room = floor.without(&self.boxes).joined_to(self.player);
        let free = floor.leading_to(&self.goals).without(&self.boxes);
        self.boxes.positions().any(|at| {
            Direction::ALL
                .iter()
                .any(|&way| room.has(at.step(way.opposite())) && free.has(at.step(way)))
        })
    }

    /// Takes a step, if the way is free. Says whether it pushed a box.
    pub fn step(&mut self, direction: Direction) -> Option<bool> {
        let to = self.player.step(direction);
        let (beyond, pushes) = (to.step(direction), self.boxes.has(to));
        if self.walls.has(to) || pushes && (self.walls.has(beyond) || self.boxes.has(beyond)) {
            return None;
        }
        if pushes {
            self.boxes.flip(to);
            self.boxes.flip(beyond);
        }
        self.player = to;
        Some(pushes)
    }

    /// Names a level by what it holds, wherever it is filed. Score files depend on it.
    pub fn fingerprint(&self) -> u32 {
        let start = (self.player.y as u32) << 8 | self.player.x as u32;
        let rows = [&self.walls, &self.goals, &self.boxes].into_iter().flat_map(|it| &it.0);
        rows.fold(mix(start), |sum, row| mix(sum ^ row))
    }
}

/// A board being played. Its moves are kept in a ring that the caller lends.
#[derive(Clone, Serialize, Deserialize)]
pub struct Attempt {
    pub board: Board,
    pub moves: u16,
    pub pushes: u16,
    undoable: u16,
}

/// In the ring, this bit stands above the direction.
const PUSHED: u8 = 4;

impl Attempt {
    pub fn new(board: Board) -> Self {
        Self { board, moves: 0, pushes: 0, undoable: 0 }
    }

    /// A level may start with every box on a goal, to be upset and put right.
    pub fn is_solved(&self) -> bool {
        self.pushes > 0 && self.board.is_solved()
    }

    pub fn step(&mut self, direction: Direction, ring: &mut [u8]) {
        let Some(moves) = self.moves.checked_add(1) else { return };
        let Some(pushed) = self.board.step(direction) else { return };
        ring[usize::from(self.moves) % ring.len()] = direction as u8 + PUSHED * u8::from(pushed);
        self.moves = moves;
        self.pushes += u16::from(pushed);
        self.undoable += u16::from(usize::from(self.undoable) < ring.len());
    }

    /// Whether an attempt read from a file can be played on, and undone as far as it goes.
    pub fn is_sound(&self, ring: &[u8]) -> bool {
        let (floor, mut past) = (self.board.floor(), self.clone());
        if !self.board.is_sound() || usize::from(self.undoable) > ring.len() {
            return false;
        }
        while floor.has(past.board.player) && past.pushes.max(past.undoable) <= past.moves {
            if past.undoable == 0 {
                return true;
            }
            past.undo(ring);
        }
        false
    }

    pub fn undo(&mut self, ring: &[u8]) {
        let Some(undoable) = self.undoable.checked_sub(1) else { return };
        (self.undoable, self.moves) = (undoable, self.moves - 1);
        let last = ring[usize::from(self.moves) % ring.len()];
        let (direction, board) = (Direction::ALL[usize::from(last % PUSHED)], &mut self.board);
        if last & PUSHED != 0 {
            board.boxes.flip(board.player.step(direction));
            board.boxes.flip(board.player);
            self.pushes = self.pushes.saturating_sub(1);
        }
        board.player = board.player.step(direction.opposite());
    }
}

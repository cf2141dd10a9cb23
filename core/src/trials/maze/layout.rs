//! The walls of a maze, and where panels may be set in them.

use serde::{Deserialize, Serialize};

use crate::geometry::{Direction, Pos, Rect};
use crate::random::Rng;

pub const SIDE: i16 = 32;
pub const BOUNDS: Rect = Rect::new(0, 0, SIDE, SIDE);
/// The hero and the first panels start here.
pub const TOP_THIRD: Rect = Rect::new(0, 0, SIDE, SIDE / 3 + 1);

/// Junctions lie on odd coordinates, so the last row and column are solid.
const JUNCTIONS: i16 = SIDE / 2 - 1;
/// Walls knocked through after carving, so that a wrong turn is not always a dead end.
const LOOPS: usize = 24;

/// A bit for each open tile.
#[derive(Clone, Serialize, Deserialize)]
pub struct Layout([u32; SIDE as usize]);

fn any_junction(rng: &mut Rng) -> Pos {
    Pos::new(2 * rng.between(0, JUNCTIONS - 1) + 1, 2 * rng.between(0, JUNCTIONS - 1) + 1)
}

fn is_inside(pos: Pos) -> bool {
    Rect::new(1, 1, 2 * JUNCTIONS - 1, 2 * JUNCTIONS - 1).contains(pos)
}

impl Layout {
    /// Carves by a depth-first walk, which reaches every junction.
    pub fn new(rng: &mut Rng) -> Self {
        let mut layout = Self([0; SIDE as usize]);
        let mut trail = heapless::Vec::<Direction, { (JUNCTIONS * JUNCTIONS) as usize }>::new();
        let mut pos = any_junction(rng);
        layout.open(pos);
        loop {
            let is_fresh = |to: Pos| is_inside(to) && !layout.is_open(to);
            let ways = Direction::ALL.into_iter().filter(|&way| is_fresh(pos.step(way).step(way)));
            let way = match rng.choose(ways) {
                Some(way) => trail.push(way).ok().map(|()| way),
                None => trail.pop().map(Direction::opposite),
            };
            let Some(way) = way else { break };
            for _ in 0..2 {
                pos = pos.step(way);
                layout.open(pos);
            }
        }
        for _ in 0..LOOPS {
            let wall = any_junction(rng).step(Direction::ALL[rng.below(4) as usize]);
            if is_inside(wall) {
                layout.open(wall);
            }
        }
        layout
    }

    fn open(&mut self, pos: Pos) {
        self.0[pos.y as usize] |= 1 << pos.x;
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        BOUNDS.contains(pos) && self.0[pos.y as usize] >> pos.x & 1 != 0
    }

    /// A panel needs a wall on both sides along exactly one axis, and floor before it. That rules
    /// out every outside corner.
    pub fn suits_panel(&self, pos: Pos) -> bool {
        let [north, east, south, west] = pos.neighbours().map(|next| self.is_open(next));
        !self.is_open(pos) && (!north && !south) != (!east && !west)
    }
}

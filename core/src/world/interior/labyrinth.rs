//! Fills a room with a maze.

use heapless::Vec;

use super::builder::Builder;
use crate::content::Tile;
use crate::geometry::{Direction, Pos, Rect};

/// Every second tile of the largest labyrinth, 19x15, is a junction.
const MAX_JUNCTIONS: usize = 10 * 8;

impl Builder<'_> {
    /// Carves by a depth-first walk, which reaches every junction. Both sides of `rect` are odd.
    pub fn labyrinth(&mut self, rect: Rect) {
        self.fill(rect, Tile::Wall);
        self.clear(rect.corner());
        let mut trail = Vec::<Pos, MAX_JUNCTIONS>::new();
        let mut here = rect.corner();
        loop {
            let mut ways = Vec::<Direction, 4>::new();
            for way in Direction::ALL {
                let next = here.step(way).step(way);
                if rect.contains(next) && self.floor.tile(next) == Tile::Wall {
                    _ = ways.push(way);
                }
            }
            match self.rng.pick(&ways) {
                Some(&way) => {
                    _ = trail.push(here);
                    self.clear(here.step(way));
                    here = here.step(way).step(way);
                    self.clear(here);
                }
                None => match trail.pop() {
                    Some(previous) => here = previous,
                    None => return,
                },
            }
        }
    }
}

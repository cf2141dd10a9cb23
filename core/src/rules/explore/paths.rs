//! How many steps' walk the tiles round a place are from it. Noise, hunters and those who join a
//! fight all go round walls by this. It spreads only as far as it is asked about.

use crate::geometry::Pos;
use crate::world::interior::Floor;

/// Nothing is heard or tracked from farther off.
pub const FARTHEST: u8 = 10;
const SIDE: usize = 2 * FARTHEST as usize + 1;
const TILES_IN_REACH: usize = SIDE * SIDE / 2 + 1;
const UNKNOWN: u8 = u8::MAX;
const BARRED: u8 = u8::MAX - 1;

pub struct Paths {
    corner: Pos,
    steps: [[u8; SIDE]; SIDE],
    /// The tiles reached, nearest first, by column and row. Those before `done` have been spread from.
    queue: heapless::Vec<(u8, u8), TILES_IN_REACH>,
    done: usize,
}

impl Paths {
    pub fn from(origin: Pos) -> Self {
        let (corner, middle) =
            (origin.offset(-i16::from(FARTHEST), -i16::from(FARTHEST)), FARTHEST);
        let mut paths =
            Self { corner, steps: [[UNKNOWN; SIDE]; SIDE], queue: heapless::Vec::new(), done: 0 };
        paths.steps[usize::from(middle)][usize::from(middle)] = 0;
        paths.queue.push((middle, middle)).ok();
        paths
    }

    fn cell(&mut self, pos: Pos) -> Option<&mut u8> {
        let Pos { x, y } = pos.offset(-self.corner.x, -self.corner.y);
        self.steps.get_mut(usize::from(y.cast_unsigned()))?.get_mut(usize::from(x.cast_unsigned()))
    }

    /// No way leads over this tile. It must be said before anything is asked.
    pub fn bar(&mut self, pos: Pos) {
        if let Some(cell) = self.cell(pos).filter(|cell| **cell == UNKNOWN) {
            *cell = BARRED;
        }
    }

    /// The length of the walk to a tile, if it is at most `most`.
    pub fn steps_to(&mut self, pos: Pos, most: u8, floor: &Floor) -> Option<u8> {
        let most = most.min(FARTHEST);
        while *self.cell(pos)? == UNKNOWN {
            let &(x, y) = self.queue.get(self.done)?;
            let steps = Some(self.steps[usize::from(y)][usize::from(x)]).filter(|&it| it < most)?;
            self.done += 1;
            for (x, y) in [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)] {
                let cell = &mut self.steps[usize::from(y)][usize::from(x)];
                if *cell != UNKNOWN {
                    continue;
                }
                let tile = floor.tile(self.corner.offset(x.into(), y.into()));
                *cell = BARRED;
                if tile.info().walkable && !tile.is_way_out() {
                    *cell = steps + 1;
                    self.queue.push((x, y)).ok();
                }
            }
        }
        self.cell(pos).copied().filter(|&steps| steps <= most)
    }
}

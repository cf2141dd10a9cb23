//! Bomber: flatten a city from a plane that comes lower with each pass.

use super::{Block, Button, FIELD, Rules, Run};
use crate::geometry::Pos;
use crate::random::Rng;

const COLUMNS: usize = FIELD.width as usize;
const CITY: core::ops::Range<usize> = 7..25;
const FRAMES_PER_COLUMN: u32 = 2;
const BLOCKS_PER_BOMB: u8 = 3;
/// What a block pays, by how deep it lies: bombing the same spot again pays more.
const POINTS: [u32; 4] = [3, 5, 9, 13];

pub struct Bomber {
    /// Each column's height as it was built, and as it stands.
    pub towers: [(u8, u8); COLUMNS],
    pub plane: Pos,
    /// With the blocks that it can still destroy.
    pub bomb: Option<(Pos, u8)>,
}

fn depth(built: u8, storey: u8) -> u8 {
    ((built - storey) / BLOCKS_PER_BOMB).min(3)
}

fn storey_at(y: i16) -> u8 {
    (FIELD.height - y) as u8
}

impl Bomber {
    pub(super) fn new(rng: &mut Rng) -> Self {
        let mut towers = [(0, 0); COLUMNS];
        for tower in &mut towers[CITY] {
            let height = rng.between(5, 13) as u8;
            *tower = (height, height);
        }
        Self { towers, plane: Pos::new(0, 0), bomb: None }
    }

    fn fall(&mut self, run: &mut Run) {
        let Some((pos, mut power)) = self.bomb.take() else { return };
        let (pos, (built, height)) = (pos.offset(0, 1), &mut self.towers[pos.x as usize]);
        if FIELD.contains(pos) && storey_at(pos.y) <= *height {
            run.points += POINTS[usize::from(depth(*built, *height))];
            (*height, power) = (*height - 1, power - 1);
        }
        self.bomb = (power > 0 && FIELD.contains(pos)).then_some((pos, power));
    }
}

impl Rules for Bomber {
    fn press(&mut self, button: Button, _: &mut Run) {
        if button == Button::Fire && self.bomb.is_none() {
            self.bomb = Some((self.plane, BLOCKS_PER_BOMB));
        }
    }

    fn tick(&mut self, run: &mut Run) {
        self.fall(run);
        if run.frame.is_multiple_of(FRAMES_PER_COLUMN) {
            let Pos { x, y } = self.plane;
            self.plane = if x < FIELD.right() { Pos::new(x + 1, y) } else { Pos::new(0, y + 1) };
        }
        let has_crashed = storey_at(self.plane.y) <= self.towers[self.plane.x as usize].1;
        run.is_over = has_crashed || self.plane == Pos::new(FIELD.right(), FIELD.bottom());
    }

    fn draw(&self, paint: &mut dyn FnMut(Pos, Block)) {
        for (x, &(built, height)) in (0..).zip(&self.towers) {
            for storey in 1..=height {
                paint(
                    Pos::new(x, FIELD.height - i16::from(storey)),
                    Block::Wall(depth(built, storey)),
                );
            }
        }
        if let Some((pos, _)) = self.bomb {
            paint(pos, Block::Prize);
        }
        paint(self.plane.offset(-1, 0), Block::Tail);
        paint(self.plane, Block::Player);
    }
}

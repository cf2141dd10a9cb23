//! Flappy: keep a block aloft through gaps that shrink, in walls that close up.

use super::{Block, Button, FIELD, Rules, Run};
use crate::geometry::Pos;

/// Heights and speeds are in this many parts of a block.
const PARTS: i16 = 64;
const GRAVITY: i16 = 2;
const FLAP: i16 = -20;
/// For this many frames, holding the button cancels gravity.
const LONGEST_LIFT: u32 = 6;
const FRAMES_PER_COLUMN: u32 = 3;
const POINTS_PER_WALL: u32 = 35;
const LAST_WALL: i16 = 30;
const COLUMN: i16 = 6;

#[derive(Clone, Copy)]
pub struct Gate {
    pub x: i16,
    /// The first open row, and how many are open.
    pub top: i16,
    pub gap: i16,
}

pub struct Flappy {
    /// In parts of a block from the top, and parts a frame.
    pub height: i16,
    pub speed: i16,
    pub gates: heapless::Deque<Gate, 6>,
    built: i16,
}

impl Flappy {
    pub(super) fn new() -> Self {
        Self { height: FIELD.height / 2 * PARTS, speed: 0, gates: heapless::Deque::new(), built: 0 }
    }

    pub fn player(&self) -> Pos {
        Pos::new(COLUMN, self.height / PARTS)
    }

    fn scroll(&mut self, run: &mut Run) {
        self.gates.iter_mut().for_each(|gate| gate.x -= 1);
        if self.gates.front().is_some_and(|gate| gate.x < 0) {
            self.gates.pop_front();
        }
        let (gap, spacing) =
            ((10 - self.built / 3).max(4), (16 - (self.built - 15).max(0) / 2).max(9));
        let last = self.gates.back().copied();
        if last.is_none_or(|last| FIELD.right() - last.x >= spacing) && self.built < LAST_WALL {
            let before = last.map_or(FIELD.height / 3, |last| last.top);
            let top = (before + run.rng.between(-5, 5)).clamp(1, FIELD.bottom() - gap);
            self.gates.push_back(Gate { x: FIELD.right(), top, gap }).ok();
            self.built += 1;
        }
        if self.gates.iter().any(|gate| gate.x == COLUMN - 1) {
            run.points += POINTS_PER_WALL;
        }
    }
}

impl Gate {
    fn blocks(&self, pos: Pos) -> bool {
        pos.x == self.x && !(self.top..self.top + self.gap).contains(&pos.y)
    }
}

impl Rules for Flappy {
    fn press(&mut self, _: Button, _: &mut Run) {
        self.speed = FLAP;
    }

    fn tick(&mut self, run: &mut Run) {
        if run.held.is_none_or(|(_, frames)| frames > LONGEST_LIFT) {
            self.speed += GRAVITY;
        }
        let height = self.height + self.speed;
        self.height = height.clamp(0, FIELD.height * PARTS - 1);
        if height != self.height {
            self.speed = -self.speed / 2;
        }
        if run.frame.is_multiple_of(FRAMES_PER_COLUMN) {
            self.scroll(run);
        }
        let has_crashed = self.gates.iter().any(|gate| gate.blocks(self.player()));
        run.is_over = has_crashed || run.points == POINTS_PER_WALL * LAST_WALL as u32;
    }

    fn draw(&self, paint: &mut dyn FnMut(Pos, Block)) {
        for gate in &self.gates {
            let column = (0..FIELD.height).map(|y| Pos::new(gate.x, y));
            column.filter(|&pos| gate.blocks(pos)).for_each(|pos| paint(pos, Block::Wall(1)));
        }
        paint(self.player(), Block::Player);
    }
}

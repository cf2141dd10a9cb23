//! Dodge: steer up a winding corridor that narrows.

use super::{Block, Button, FIELD, Rules, Run};
use crate::geometry::{Direction, Pos};

const ROWS: usize = FIELD.height as usize;
const FRAMES_PER_ROW: u32 = 4;
const POINTS_PER_ROW: u32 = 4;
const FIRST_WIDTH: i16 = 10;
const ROWS_PER_NARROWING: u32 = 28;
const LAST_ROW: u32 = 300;
/// A held arrow starts to repeat after this many frames.
const REPEAT_AFTER: u32 = 6;

pub struct Dodge {
    /// The first open column and the width of each row, from the top.
    pub gaps: [(i8, i8); ROWS],
    pub player: Pos,
    rows_passed: u32,
}

impl Dodge {
    pub(super) fn new() -> Self {
        let gap = (((FIELD.width - FIRST_WIDTH) / 2) as i8, FIRST_WIDTH as i8);
        Self {
            gaps: [gap; ROWS],
            player: Pos::new(FIELD.width / 2, FIELD.bottom() - 3),
            rows_passed: 0,
        }
    }

    pub fn is_wall(&self, pos: Pos) -> bool {
        let (left, width) = self.gaps[pos.y as usize];
        !(left.into()..(left + width).into()).contains(&pos.x)
    }

    /// Walls cannot be walked into, only met head on.
    fn sidestep(&mut self, button: Button) {
        if let Button::Arrow(way @ (Direction::West | Direction::East)) = button
            && !self.is_wall(self.player.step(way))
        {
            self.player = self.player.step(way);
        }
    }
}

impl Rules for Dodge {
    fn press(&mut self, button: Button, _: &mut Run) {
        self.sidestep(button);
    }

    fn tick(&mut self, run: &mut Run) {
        if let Some((button, frames @ REPEAT_AFTER..)) = run.held
            && frames % 3 == 0
        {
            self.sidestep(button);
        }
        if !run.frame.is_multiple_of(FRAMES_PER_ROW) {
            return;
        }
        self.rows_passed += 1;
        let width = (FIRST_WIDTH - (self.rows_passed / ROWS_PER_NARROWING) as i16).max(2) as i8;
        let shift = [-1, 0, 0, 1][run.rng.below(4) as usize];
        let left = (self.gaps[0].0 + shift).clamp(1, FIELD.right() as i8 - width);
        self.gaps.copy_within(..ROWS - 1, 1);
        self.gaps[0] = (left, width);
        run.is_over = self.is_wall(self.player) || self.rows_passed == LAST_ROW;
        run.points += POINTS_PER_ROW;
    }

    fn draw(&self, paint: &mut dyn FnMut(Pos, Block)) {
        for pos in FIELD.positions().filter(|&pos| self.is_wall(pos)) {
            // Bands that move with the walls show the speed.
            paint(pos, Block::Wall(1 + ((self.rows_passed + 24 - pos.y as u32) / 4 % 2) as u8));
        }
        paint(self.player, Block::Player);
    }
}

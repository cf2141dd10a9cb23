//! What can be wrong with a level.

use super::{Level, MAX_HEIGHT, MAX_WIDTH};
use crate::geometry::{Pos, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    TooLarge,
    UnknownSymbol,
    OpenWall,
    NotOnePlayer,
    BoxesUnequalToGoals,
    UnreachableBox,
    UnreachableGoal,
    StuckBox,
    NothingToPush,
}

impl Level {
    pub fn fits(&self) -> bool {
        self.board.width <= MAX_WIDTH && self.board.height <= MAX_HEIGHT
    }

    /// A level with none can be played, though it may have no solution.
    pub fn problems(&self) -> heapless::Vec<Problem, 9> {
        let (board, census) = (&self.board, &self.census);
        let mut found = heapless::Vec::new();
        let mut note = |problem, is_so: bool| found.extend(is_so.then_some(problem));
        note(Problem::TooLarge, !self.fits());
        note(Problem::UnknownSymbol, census.stray.is_some());
        note(Problem::NotOnePlayer, census.players != 1);
        let is_even = census.boxes == census.goals;
        note(Problem::BoxesUnequalToGoals, !is_even);
        if !self.fits() || census.players == 0 {
            return found;
        }
        let floor = board.floor();
        let inside = Rect::new(0, 0, board.width as i16, board.height as i16).inset(1, 1);
        note(Problem::OpenWall, floor.positions().any(|pos: Pos| !inside.contains(pos)));
        // A box on a goal may stand outside the walls, as an ornament.
        let far_boxes = board.boxes.without(&board.goals).without(&floor);
        let far_goals = board.goals.without(&board.boxes).without(&floor);
        note(Problem::UnreachableBox, !far_boxes.is_empty());
        note(Problem::UnreachableGoal, !far_goals.is_empty());
        // Where a goal is missing, a box with nowhere to go is no news.
        let is_stuck = match is_even && far_boxes.is_empty() && far_goals.is_empty() {
            true => board.has_stuck_box(),
            false => !board.wedged().without(&far_boxes).is_empty(),
        };
        note(Problem::StuckBox, is_stuck);
        note(Problem::NothingToPush, board.is_solved() && !board.has_useful_push());
        found
    }
}

//! The highlighted row of a list.

use core::ops::Range;

use super::action::Action;
use crate::geometry::Direction;

#[derive(Clone, Copy, Default)]
pub struct Cursor(pub usize);

impl Cursor {
    /// Follows Up, Down and clicks, wrapping round. Gives the row if the action chose one.
    pub fn steer(&mut self, action: Action, length: usize) -> Option<usize> {
        let last = length.checked_sub(1)?;
        self.0 = match action {
            Action::Go(Direction::North) => cycle(self.0, length, Direction::West),
            Action::Go(Direction::South) => cycle(self.0, length, Direction::East),
            Action::Choose(row) => usize::from(row),
            _ => self.0,
        }
        .min(last);
        matches!(action, Action::Confirm | Action::Choose(_)).then_some(self.0)
    }

    /// The rows to show when only `height` fit.
    pub fn window(self, length: usize, height: usize) -> Range<usize> {
        let first = self.0.saturating_sub(height / 2).min(length.saturating_sub(height));
        first..length.min(first + height)
    }
}

/// The index before (west) or after this one, wrapping round.
pub fn cycle(index: usize, length: usize, towards: Direction) -> usize {
    match towards {
        Direction::West => index.checked_sub(1).unwrap_or(length.saturating_sub(1)),
        _ if index + 1 < length => index + 1,
        _ => 0,
    }
}

/// The choice before or after `current`.
pub fn neighbour<T: Copy + PartialEq>(current: T, choices: &[T], towards: Direction) -> T {
    let index = choices.iter().position(|&choice| choice == current);
    choices[index.map_or(0, |index| cycle(index, choices.len(), towards))]
}

//! What the hero sees along one line of sight, in whole numbers.

use super::Maze;
use crate::geometry::{Direction, Pos};

/// One tile, in the fractions used here.
pub const ONE: i32 = 256;
/// The eye is this far behind the middle of its tile, so that the walls to each side show.
const SETBACK: i32 = ONE * 3 / 8;

pub struct Hit {
    pub wall: Pos,
    /// The way that the ray was crossing when it struck.
    pub heading: Direction,
    /// How far ahead of the eye.
    pub depth: i32,
    /// Where along the wall, from 0 to [`ONE`].
    pub along: i32,
}

impl Maze {
    /// Follows a ray that goes `slope` to the right for each [`ONE`] ahead. It may not be 0.
    pub fn cast(&self, slope: i32) -> Hit {
        let side = Direction::ALL[(self.facing as usize + if slope > 0 { 1 } else { 3 }) % 4];
        let side_spacing = ONE * ONE / slope.abs().max(1);
        // The depths at which the ray next crosses into the tile ahead, and into the one beside.
        let (mut ahead, mut beside) = (ONE / 2 + SETBACK, side_spacing / 2);
        let mut wall = self.pos;
        loop {
            let (heading, depth) =
                if ahead <= beside { (self.facing, ahead) } else { (side, beside) };
            wall = wall.step(heading);
            if !self.layout.is_open(wall) {
                let along = match heading == side {
                    true => depth + ONE / 2 - SETBACK,
                    false => depth * slope.abs() / ONE + ONE / 2,
                };
                return Hit { wall, heading, depth, along: along & (ONE - 1) };
            } else if heading == side {
                beside += side_spacing;
            } else {
                ahead += ONE;
            }
        }
    }
}

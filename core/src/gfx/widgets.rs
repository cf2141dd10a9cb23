//! Frames and rules.

use super::font::Glyph;
use super::{Cell, Grid, Shade};
use crate::content::Colour;
use crate::geometry::{Pos, Rect};

const LINE: Shade = Shade::of(Colour::Slate);

/// A piece of a frame.
pub const fn line(character: char) -> Cell {
    Cell::new(Glyph::of(character), LINE, Shade::BLACK)
}

fn rule(grid: &mut Grid, area: Rect, y: i16, [left, middle, right]: [Cell; 3]) {
    grid.cover(Pos::new(area.x, y), area.width, false);
    if let [first, between @ .., last] = grid.span(Pos::new(area.x, y), area.right()) {
        (*first, *last) = (left, right);
        between.fill(middle);
    }
}

/// Clears `area` and draws a line round its edge.
pub fn frame(grid: &mut Grid, area: Rect) {
    rule(grid, area, area.y, const { [line('┌'), line('─'), line('┐')] });
    for y in area.y + 1..area.bottom() {
        rule(grid, area, y, const { [line('│'), Cell::BLANK, line('│')] });
    }
    rule(grid, area, area.bottom(), const { [line('└'), line('─'), line('┘')] });
}

/// A line across a frame.
pub fn divider(grid: &mut Grid, area: Rect, y: i16) {
    rule(grid, area, y, const { [line('├'), line('─'), line('┤')] });
}

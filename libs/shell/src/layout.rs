//! Enlarges the panel a whole number of times, so that it stays sharp.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use crate::{CELL, PANEL};

/// Where the panel stands in a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    corner: Point,
    pub scale: u32,
}

impl Layout {
    /// The largest whole scale, centred, for a window of this many pixels.
    pub fn fit(window: Size) -> Self {
        let scale = (window.width / PANEL.width).min(window.height / PANEL.height).max(1);
        Self { corner: (Point::zero() + window - PANEL * scale) / 2, scale }
    }

    /// Where a part of the panel goes.
    pub fn place(self, area: Rectangle) -> Rectangle {
        Rectangle::new(self.corner + area.top_left * self.scale as i32, area.size * self.scale)
    }

    /// The column and row that a pixel of the window shows.
    pub fn cell_at(self, pixel: Point) -> Option<(u8, u8)> {
        let inside = Rectangle::new(self.corner, PANEL * self.scale).contains(pixel);
        let cell = (pixel - self.corner).component_div(Point::zero() + CELL * self.scale);
        inside.then_some((cell.x as u8, cell.y as u8))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_panel_takes_the_largest_whole_scale_and_is_centred() {
        let fit = |width, height| Layout::fit(Size::new(width, height));
        assert_eq!(fit(1188, 672), Layout { corner: Point::zero(), scale: 3 });
        assert_eq!(fit(1187, 672), Layout { corner: Point::new(197, 112), scale: 2 });
        assert_eq!(fit(3840, 500), Layout { corner: Point::new(1524, 26), scale: 2 });
        assert_eq!(fit(196, 124), Layout { corner: Point::new(-100, -50), scale: 1 });
    }

    #[test]
    fn a_click_finds_its_cell_and_none_in_the_border() {
        let layout = Layout::fit(Size::new(800, 600));
        let cell = |x, y| layout.cell_at(Point::new(x, y));
        assert_eq!([cell(4, 76), cell(15, 91), cell(16, 92)], [(0, 0), (0, 0), (1, 1)].map(Some));
        assert_eq!(cell(795, 523), Some((65, 27)));
        assert_eq!([cell(3, 76), cell(4, 75), cell(796, 523), cell(795, 524)], [None; 4]);
    }
}

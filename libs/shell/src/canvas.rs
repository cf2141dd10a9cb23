//! Pixels in memory: the game's panel, or a page of the atlas.

use alloc::vec;
use alloc::vec::Vec;
use core::convert::Infallible;

use caldoria_core::{Display, Glyph};
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

pub const PANEL: Size = Size::new(396, 224);
pub const CELL: Size = Size::new(6, 8);

pub struct Canvas {
    size: Size,
    pixels: Vec<Rgb565>,
    /// The top left and bottom right of what was drawn since [`Self::take_changes`].
    changed: Option<(Point, Point)>,
}

impl Canvas {
    pub fn new(size: Size) -> Self {
        let pixels = vec![Rgb565::BLACK; size.width as usize * size.height as usize];
        Self { size, pixels, changed: None }
    }

    pub fn panel() -> Self {
        Self::new(PANEL)
    }

    /// The rows of `area`, which must lie inside, from the top.
    pub fn rows(&self, area: Rectangle) -> impl Iterator<Item = &[Rgb565]> {
        let (left, width) = (area.top_left.x as usize, area.size.width as usize);
        area.rows()
            .map(move |y| &self.pixels[(y * self.size.width as i32) as usize + left..][..width])
    }

    /// A block that holds all that was drawn since the last call.
    pub fn take_changes(&mut self) -> Option<Rectangle> {
        self.changed.take().map(|(least, most)| Rectangle::with_corners(least, most))
    }

    /// Every pixel as RGB565, top row first.
    pub fn to_words(&self) -> Vec<u16> {
        self.pixels.iter().map(|pixel| pixel.into_storage()).collect()
    }
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Canvas {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let (width, height) = (self.size.width as i32, self.size.height as i32);
        for Pixel(point, colour) in pixels {
            if (0..width).contains(&point.x) && (0..height).contains(&point.y) {
                self.pixels[(point.y * width + point.x) as usize] = colour;
                let (least, most) = self.changed.unwrap_or((point, point));
                self.changed = Some((least.component_min(point), most.component_max(point)));
            }
        }
        Ok(())
    }
}

impl Display for Canvas {}

/// The points of its cell that a glyph inks.
pub fn ink(glyph: Glyph) -> impl Iterator<Item = Point> {
    let is_inked = move |point: &Point| glyph.rows()[point.y as usize] & (0x20 >> point.x) != 0;
    Rectangle::new(Point::zero(), CELL).points().filter(is_inked)
}

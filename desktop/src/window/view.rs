//! Shows the panel in a window: enlarged a whole number of times, and centred on black.

use anyhow::{Error, Result};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::surface::{Surface, SurfaceRef};
use sdl2::video::{FullscreenType, Window};
use sdl2::{EventPump, VideoSubsystem, hint};

use super::icon;
use super::placement::Placement;
use crate::canvas::{CELL, Canvas, PANEL};

/// What the first size leaves free for the window's border and title bar.
const FRAME_ROOM: Size = Size::new(32, 64);

pub struct View {
    window: Window,
    /// What the window holds; nothing when all of it must be painted again.
    shown: Option<Layout>,
    /// The window's size in pixels when it was last painted.
    pixels: Size,
    placement: Placement,
}

impl View {
    pub fn open(video: &VideoSubsystem, placement: Placement) -> Result<Self> {
        hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
        if video.current_video_driver() == "x11" {
            // X11 takes plain pixels, which saves the time and memory of loading OpenGL.
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        let desktop = video.display_usable_bounds(0).map_or(PANEL, |area| Size::from(area.size()));
        let largest = PANEL * Layout::fit(desktop.saturating_sub(FRAME_ROOM)).scale;
        // The size may have been chosen on a larger screen.
        let size =
            placement.size.map_or(largest, |size| size.component_min(desktop).component_max(PANEL));
        let mut window = video
            .window("Caldoria", size.width, size.height)
            .position_centered()
            .resizable()
            .allow_highdpi()
            .build()?;
        window.set_minimum_size(PANEL.width, PANEL.height)?;
        window.set_icon(icon::draw().map_err(Error::msg)?);
        let mut view = Self { window, shown: None, pixels: size, placement };
        if view.placement.is_full_screen {
            view.apply_full_screen();
        }
        Ok(view)
    }

    pub fn toggle_full_screen(&mut self) {
        self.placement.is_full_screen ^= true;
        self.apply_full_screen();
        self.placement.remember();
    }

    /// The screen keeps its own resolution, so that the pixels stay sharp.
    fn apply_full_screen(&mut self) {
        let is_wanted = self.placement.is_full_screen;
        let kind = if is_wanted { FullscreenType::Desktop } else { FullscreenType::Off };
        if self.window.set_fullscreen(kind).is_err() {
            self.placement.is_full_screen = !is_wanted;
        }
        self.invalidate();
    }

    pub fn resized(&mut self) {
        self.invalidate();
        if !self.placement.is_full_screen && !self.window.is_maximized() {
            self.placement.size = Some(self.window.size().into());
            self.placement.remember();
        }
    }

    /// The window was uncovered.
    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    /// Sends the screen what changed on the panel, if anything did.
    pub fn show(&mut self, panel: &mut Canvas, events: &EventPump) -> Result<()> {
        let mut surface = self.window.surface(events).map_err(Error::msg)?;
        self.pixels = surface.size().into();
        let layout = Layout::fit(self.pixels);
        let changes = panel.take_changes();
        let shown = if self.shown.replace(layout) != Some(layout) {
            surface
                .fill_rect(None, Color::BLACK)
                .and_then(|()| layout.paint(panel, panel.bounding_box(), &mut surface))
                .and_then(|()| surface.update_window())
        } else if let Some(area) = changes {
            let visible = layout.place(area).intersection(surface.rect());
            layout
                .paint(panel, area, &mut surface)
                .and_then(|()| surface.update_window_rects(visible.as_slice()))
        } else {
            Ok(())
        };
        shown.map_err(Error::msg)
    }

    /// The column and row under the pointer, whose position is in points rather than pixels.
    pub fn cell_at(&self, x: i32, y: i32) -> Option<(u8, u8)> {
        let points = Size::from(self.window.size()).component_max(Size::new(1, 1));
        let pixel = Point::new(
            x * self.pixels.width as i32 / points.width as i32,
            y * self.pixels.height as i32 / points.height as i32,
        );
        Layout::fit(self.pixels).cell_at(pixel)
    }
}

/// Where the panel stands in a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Layout {
    corner: Point,
    scale: u32,
}

impl Layout {
    fn fit(window: Size) -> Self {
        let scale = (window.width / PANEL.width).min(window.height / PANEL.height).max(1);
        Self { corner: (Point::zero() + window - PANEL * scale) / 2, scale }
    }

    fn place(self, area: Rectangle) -> Rect {
        let corner = self.corner + area.top_left * self.scale as i32;
        let size = area.size * self.scale;
        Rect::new(corner.x, corner.y, size.width, size.height)
    }

    fn cell_at(self, pixel: Point) -> Option<(u8, u8)> {
        let inside = Rectangle::new(self.corner, PANEL * self.scale).contains(pixel);
        let cell = (pixel - self.corner).component_div(Point::zero() + CELL * self.scale);
        inside.then_some((cell.x as u8, cell.y as u8))
    }

    /// Widens each row of `area` once, then copies it down. SDL converts it to the window's format.
    fn paint(self, panel: &Canvas, area: Rectangle, window: &mut SurfaceRef) -> Result<(), String> {
        let target = self.place(area);
        let mut line = Surface::new(target.width(), 1, PixelFormatEnum::RGB888)?;
        let mut y = target.y();
        for row in panel.rows(area) {
            line.with_lock_mut(|bytes| {
                for (run, &pixel) in bytes.chunks_exact_mut(4 * self.scale as usize).zip(row) {
                    let pixel = Rgb888::from(pixel).into_storage().to_ne_bytes();
                    run.as_chunks_mut().0.fill(pixel);
                }
            });
            for _ in 0..self.scale {
                line.blit(None, window, Rect::new(target.x(), y, target.width(), 1))?;
                y += 1;
            }
        }
        Ok(())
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

//! Shows the panel in a window: enlarged a whole number of times, and centred on black.

use std::time::{Duration, Instant};

use anyhow::{Error, Result};
use caldoria_shell::{Canvas, Layout, PANEL};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::surface::{Surface, SurfaceRef};
use sdl2::video::{FullscreenType, Window};
use sdl2::{EventPump, VideoSubsystem, hint};

use super::icon;
use crate::config::window::{Placement, WindowFile};

/// What the first size leaves free for the window's border and title bar.
const FRAME_ROOM: Size = Size::new(32, 64);
const SETTLING: Duration = Duration::from_millis(200);

pub struct View {
    window: Window,
    /// What the window holds; nothing when all of it must be painted again.
    shown: Option<Layout>,
    /// The window's size in pixels when it was last painted.
    pixels: Size,
    placement: Placement,
    file: WindowFile,
    /// When a new size will have settled, and be worth writing down.
    settles: Option<Instant>,
}

impl View {
    pub fn open(video: &VideoSubsystem, placement: Placement, file: WindowFile) -> Result<Self> {
        hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
        if video.current_video_driver() == "x11" {
            // X11 takes plain pixels, which saves the time and memory of loading OpenGL.
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        let desktop = video.display_usable_bounds(0).map_or(PANEL, |area| Size::from(area.size()));
        let largest = PANEL * Layout::fit(desktop.saturating_sub(FRAME_ROOM)).scale;
        // The size may have been chosen on a larger screen.
        let (width, height) = (placement.width, placement.height);
        let size = Size::new(width.unwrap_or(largest.width), height.unwrap_or(largest.height));
        let size = size.component_min(desktop).component_max(PANEL);
        let mut window = video
            .window("Caldoria", size.width, size.height)
            .position_centered()
            .resizable()
            .allow_highdpi()
            .build()?;
        window.set_minimum_size(PANEL.width, PANEL.height)?;
        window.set_icon(icon::draw().map_err(Error::msg)?);
        let mut view = Self { window, shown: None, pixels: size, placement, file, settles: None };
        if view.placement.full_screen {
            view.apply_full_screen();
        }
        Ok(view)
    }

    pub fn toggle_full_screen(&mut self) {
        self.placement.full_screen ^= true;
        self.apply_full_screen();
        self.remember();
    }

    /// The screen keeps its own resolution, so that the pixels stay sharp.
    fn apply_full_screen(&mut self) {
        let is_wanted = self.placement.full_screen;
        let kind = if is_wanted { FullscreenType::Desktop } else { FullscreenType::Off };
        if self.window.set_fullscreen(kind).is_err() {
            self.placement.full_screen = !is_wanted;
        }
        self.invalidate();
    }

    pub fn resized(&mut self) {
        self.invalidate();
        if !self.placement.full_screen && !self.window.is_maximized() {
            let (width, height) = self.window.size();
            (self.placement.width, self.placement.height) = (Some(width), Some(height));
            self.settles = Some(Instant::now() + SETTLING);
        }
    }

    /// How long until [`Self::show`] has a new size to remember.
    pub fn patience(&self) -> Option<Duration> {
        self.settles.map(|then| then - Instant::now())
    }

    /// Little is at stake, so a failure does not interrupt the game.
    fn remember(&mut self) {
        self.settles = None;
        self.file.write(self.placement).ok();
    }

    /// The window was uncovered.
    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    /// Sends the screen what changed on the panel, if anything did.
    pub fn show(&mut self, panel: &mut Canvas, events: &EventPump) -> Result<()> {
        if self.patience() == Some(Duration::ZERO) {
            self.remember();
        }
        let mut surface = self.window.surface(events).map_err(Error::msg)?;
        self.pixels = surface.size().into();
        let layout = Layout::fit(self.pixels);
        let changes = panel.take_changes();
        let shown = if self.shown.replace(layout) != Some(layout) {
            surface
                .fill_rect(None, Color::BLACK)
                .and_then(|()| paint(layout, panel, panel.bounding_box(), &mut surface))
                .and_then(|()| surface.update_window())
        } else if let Some(area) = changes {
            let visible = place(layout, area).intersection(surface.rect());
            paint(layout, panel, area, &mut surface)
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

impl Drop for View {
    fn drop(&mut self) {
        if self.settles.is_some() {
            self.remember();
        }
    }
}

fn place(layout: Layout, area: Rectangle) -> Rect {
    let Rectangle { top_left, size } = layout.place(area);
    Rect::new(top_left.x, top_left.y, size.width, size.height)
}

/// Widens each row of `area` once, then copies it down. SDL converts it to the window's format.
fn paint(
    layout: Layout,
    panel: &Canvas,
    area: Rectangle,
    window: &mut SurfaceRef,
) -> Result<(), String> {
    let target = place(layout, area);
    let mut line = Surface::new(target.width(), 1, PixelFormatEnum::RGB888)?;
    let mut y = target.y();
    for row in panel.rows(area) {
        line.with_lock_mut(|bytes| {
            for (run, &pixel) in bytes.chunks_exact_mut(4 * layout.scale as usize).zip(row) {
                let pixel = Rgb888::from(pixel).into_storage().to_ne_bytes();
                run.as_chunks_mut().0.fill(pixel);
            }
        });
        for _ in 0..layout.scale {
            line.blit(None, window, Rect::new(target.x(), y, target.width(), 1))?;
            y += 1;
        }
    }
    Ok(())
}

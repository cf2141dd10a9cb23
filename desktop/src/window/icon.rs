//! The window's icon: the hero, as the game's font draws it.

use caldoria_core::content::Colour;
use caldoria_core::gfx::font::Glyph;
use caldoria_shell::ink;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::surface::Surface;

const SIDE: u32 = 64;
const DOT: u32 = 6;

pub fn draw() -> Result<Surface<'static>, String> {
    let colour = |colour: Colour| {
        let [red, green, blue] = colour.rgb();
        Color::RGB(red, green, blue)
    };
    let mut icon = Surface::new(SIDE, SIDE, PixelFormatEnum::ARGB8888)?;
    icon.fill_rect(None, colour(Colour::Gold))?;
    icon.fill_rect(Rect::new(3, 3, SIDE - 6, SIDE - 6), colour(Colour::Navy))?;
    let (left, top) = ((SIDE - 5 * DOT) as i32 / 2, (SIDE - 7 * DOT) as i32 / 2);
    for point in ink(Glyph::of('@')) {
        let dot = Rect::new(left + point.x * DOT as i32, top + point.y * DOT as i32, DOT, DOT);
        icon.fill_rect(dot, colour(Colour::Yellow))?;
    }
    Ok(icon)
}

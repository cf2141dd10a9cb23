//! An add-in that draws the picture of `plain.c` at each key, with embedded-graphics' `Text`. It
//! takes the game's route to SH-4 code, and so exports what `cg50/native/glue.c` calls.

#![no_std]
#![allow(unsafe_code, reason = "it writes to VRAM and calls the OS")]

use core::convert::Infallible;

use caldoria_core::Glyph;
use embedded_graphics::image::ImageRaw;
use embedded_graphics::mono_font::ascii::FONT_5X8;
use embedded_graphics::mono_font::{MonoFont, MonoTextStyleBuilder};
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};

const GET_VRAM_ADDRESS: u32 = 0x01E6;
const ENABLE_COLOUR: u32 = 0x0921;
const GET_KEY: u32 = 0x0EAB;

#[link(wasm_import_module = "native")]
unsafe extern "C" {
    fn syscall(a: u32, b: u32, c: u32, d: u32, number: u32) -> u32;
    fn store16(address: u32, value: u32);
    safe fn shared_area() -> u32;
}

struct Vram(u32);

impl OriginDimensions for Vram {
    fn size(&self) -> Size {
        Size::new(384, 216)
    }
}

impl DrawTarget for Vram {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb565>>,
    {
        for Pixel(point, colour) in pixels {
            let (x, y) = (point.x.cast_unsigned(), point.y.cast_unsigned());
            if x < 384 && y < 216 {
                // SAFETY: the pixel is inside VRAM.
                unsafe { store16(self.0 + (y * 384 + x) * 2, colour.into_storage().into()) };
            }
        }
        Ok(())
    }
}

fn draw_all(vram: &mut Vram, font: &MonoFont) {
    let style = MonoTextStyleBuilder::new().font(font).text_color(Rgb565::WHITE);
    let style = style.background_color(Rgb565::BLUE).build();
    let cells = (0..28).flat_map(|row| (0..66).map(move |column| (column.min(63), row.min(26))));
    for ((column, row), character) in cells.zip((' '..='~').cycle()) {
        let (corner, mut bytes) = (Point::new(column * 6, row * 8), [0; 4]);
        let text = character.encode_utf8(&mut bytes);
        let Ok(_) = Text::with_baseline(text, corner, style, Baseline::Top).draw(vram);
    }
}

#[unsafe(no_mangle)]
extern "C" fn play() -> ! {
    let mut bitmaps = [[0; 8]; 95];
    for (bitmap, character) in bitmaps.iter_mut().zip(' '..) {
        *bitmap = Glyph::of(character).rows().map(|bits| bits << 2);
    }
    let image = ImageRaw::new(bitmaps.as_flattened(), 6);
    let font = MonoFont { image, character_size: Size::new(6, 8), ..FONT_5X8 };
    // SAFETY: only GetKey takes an address, of an `int`, which the shared area has room for.
    let call = |number, argument| unsafe { syscall(argument, 0, 0, 0, number) };
    let mut vram = Vram(call(GET_VRAM_ADDRESS, 0));
    call(ENABLE_COLOUR, 1);
    loop {
        draw_all(&mut vram, &font);
        call(GET_KEY, shared_area());
    }
}

#[unsafe(no_mangle)]
extern "C" fn quit() {}

#[unsafe(no_mangle)]
extern "C" fn probe(_question: u32, _buffer: u32, _capacity: u32) -> u32 {
    0
}

/// The simulator reports an add-in that never waits.
#[unsafe(no_mangle)]
extern "C" fn trap() -> ! {
    loop {
        core::hint::spin_loop();
    }
}

#[cfg(target_family = "wasm")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    trap()
}

//! Draws a contact sheet of a world's generated arms, with the game's font and colours: a row for
//! each type, and three qualities for each kingdom that makes it.
//!
//!     cargo run -p caldoria-core --example arms -- 7 arms.png

use std::path::Path;
use std::process::ExitCode;

use caldoria_core::BUILT_IN_ASSETS;
use caldoria_core::content::{Arm, ArmKind, Kingdom, Quality, Scheme};
use caldoria_core::geometry::{Pos, Rect};
use caldoria_core::gfx::Grid;
use caldoria_core::gfx::arms::{self, HEIGHT, WIDTH};
use caldoria_core::random::{Purpose, Rng};
use embedded_graphics::prelude::IntoStorage;

/// The room for one arm, and the width of the sheet, in pixels.
const TILE: (usize, usize) = (6 * (WIDTH as usize + 1), 8 * (HEIGHT as usize + 1));
const SHEET_WIDTH: usize = 9 * TILE.0;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (Some(Ok(seed)), [_, file]) = (arguments.first().map(|it| it.parse()), &arguments[..])
    else {
        eprintln!("usage: arms WORLD_NUMBER OUTPUT.png");
        return ExitCode::from(2);
    };
    let height = ArmKind::ALL.len() * TILE.1;
    let (mut pixels, mut rng) = (vec![0; SHEET_WIDTH * height], Rng::new(seed, Purpose::Arms));
    for (row, &kind) in ArmKind::ALL.iter().enumerate() {
        for column in 0..9 {
            let (kingdom, quality) = (Kingdom::ALL[column / 3], Quality::ALL[column % 3]);
            if let Some(arm) = Arm::new(kind, kingdom, quality, rng.bits() as u8) {
                paint(arm, seed, &mut pixels[row * TILE.1 * SHEET_WIDTH + column * TILE.0..]);
            }
        }
    }
    if let Err(cause) =
        caldoria_script::write_png(Path::new(file), SHEET_WIDTH as _, height as _, &pixels)
    {
        eprintln!("{file}: {cause}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// `pixels` begins at the top left of the arm's tile.
fn paint(arm: Arm, seed: u32, pixels: &mut [u16]) {
    let mut grid = Grid::new();
    arms::draw(&mut grid, &BUILT_IN_ASSETS, Pos::new(0, 0), arm, seed);
    for pos in Rect::new(0, 0, WIDTH, HEIGHT).positions() {
        let cell = grid.cell(pos);
        for (y, bits) in (8 * pos.y as usize..).zip(cell.glyph().rows()) {
            for x in 0..6 {
                let shade = if bits & 0x20 >> x != 0 { cell.ink() } else { cell.paper() };
                pixels[y * SHEET_WIDTH + 6 * pos.x as usize + x] =
                    shade.rgb(Scheme::Default).into_storage();
            }
        }
    }
}

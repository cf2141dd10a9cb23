//! Draws a file of pictures with the game's font and colours, without building the game.
//!
//!     cargo run -p caldoria-art --example preview -- assets/art/people.txt people.png

// Shared as a file, since the engine's own build depends on this crate.
#[path = "../../../core/src/content/look/colour.rs"]
#[allow(dead_code, reason = "a preview needs only the colours' names and values")]
mod colour;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use caldoria_art::{Font, Gallery, Picture};
use colour::Colour;

const FONT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/fonts/caldoria-5x7.txt");

const COLUMNS: usize = 90;
const GAP: usize = 2;
const ZOOM: usize = 2;
const CELL_WIDTH: usize = 6 * ZOOM;
const CELL_HEIGHT: usize = 8 * ZOOM;
const WIDTH: usize = COLUMNS * CELL_WIDTH;

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [source, output] = arguments.as_slice() else {
        eprintln!("usage: preview FILE_OR_FOLDER OUTPUT.png");
        return ExitCode::from(2);
    };
    preview(source, output).map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn preview(source: &Path, output: &Path) -> Result<(), Box<dyn Error>> {
    let font = Font::read(Path::new(FONT))?;
    let palette = Colour::ALL.map(|colour| format!("{colour:?}"));
    let mut gallery = Gallery::new(&font, &palette);
    gallery.read(source)?;
    if gallery.pictures().is_empty() {
        return Err(format!("{}: there is no picture here", source.display()).into());
    }

    let mut sheet = Sheet { font: &font, pixels: Vec::new() };
    let (mut left, mut top) = (0, 0);
    for picture in gallery.pictures() {
        let width = picture.width().max(picture.name().len());
        if left + width > COLUMNS {
            (left, top) = (0, sheet.height() / CELL_HEIGHT + GAP);
        }
        sheet.draw_picture(left, top, picture);
        left += width + GAP;
    }
    Ok(fs::write(output, sheet.to_png()?).map_err(|why| format!("{}: {why}", output.display()))?)
}

/// A black page that grows downwards as it is drawn on.
struct Sheet<'a> {
    font: &'a Font,
    pixels: Vec<[u8; 3]>,
}

impl Sheet<'_> {
    fn height(&self) -> usize {
        self.pixels.len() / WIDTH
    }

    fn draw_picture(&mut self, left: usize, top: usize, picture: &Picture) {
        for (column, letter) in (left..COLUMNS).zip(picture.name().chars()) {
            self.draw_cell(column, top, self.font.code(letter).unwrap_or(0), Colour::Slate);
        }
        for (row, cells) in (top + 2..).zip(picture.rows()) {
            for (column, cell) in (left..).zip(cells) {
                self.draw_cell(column, row, cell.glyph, Colour::ALL[usize::from(cell.colour)]);
            }
        }
    }

    fn draw_cell(&mut self, column: usize, row: usize, glyph: u8, colour: Colour) {
        let height = self.height().max((row + 1) * CELL_HEIGHT);
        self.pixels.resize(height * WIDTH, [0; 3]);
        let bitmap = self.font.bitmap(glyph);
        for y in 0..CELL_HEIGHT {
            for x in (0..CELL_WIDTH).filter(|x| bitmap[y / ZOOM] & 0x20 >> (x / ZOOM) != 0) {
                self.pixels[(row * CELL_HEIGHT + y) * WIDTH + column * CELL_WIDTH + x] =
                    colour.rgb();
            }
        }
    }

    fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header()?.write_image_data(self.pixels.as_flattened())?;
        Ok(bytes)
    }
}

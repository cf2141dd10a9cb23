//! The launcher's icon. Like the window's, it is the hero as the game's font draws it.

use anyhow::Result;
use caldoria_core::content::Colour;
use caldoria_core::gfx::font::Glyph;

const SIDE: usize = 64;
const BORDER: usize = 3;
const DOT: usize = 6;

struct Square {
    x: usize,
    y: usize,
    side: usize,
    colour: Colour,
}

/// From the back to the front.
fn squares() -> Vec<Square> {
    let mut squares = vec![
        Square { x: 0, y: 0, side: SIDE, colour: Colour::Gold },
        Square { x: BORDER, y: BORDER, side: SIDE - 2 * BORDER, colour: Colour::Navy },
    ];
    let (left, top) = ((SIDE - 5 * DOT) / 2, (SIDE - 7 * DOT) / 2);
    for (row, bits) in Glyph::of('@').rows().iter().enumerate() {
        for column in (0..5).filter(|column| bits & (0x20 >> column) != 0) {
            let (x, y) = (left + column * DOT, top + row * DOT);
            squares.push(Square { x, y, side: DOT, colour: Colour::Yellow });
        }
    }
    squares
}

pub fn svg() -> String {
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {SIDE} {SIDE}' \
         shape-rendering='crispEdges'>\n"
    );
    for Square { x, y, side, colour } in squares() {
        let [red, green, blue] = colour.rgb();
        let fill = format!("#{red:02x}{green:02x}{blue:02x}");
        svg += &format!("<rect x='{x}' y='{y}' width='{side}' height='{side}' fill='{fill}'/>\n");
    }
    svg + "</svg>\n"
}

pub fn png() -> Result<Vec<u8>> {
    let mut pixels = [[[0; 3]; SIDE]; SIDE];
    for Square { x, y, side, colour } in squares() {
        for row in &mut pixels[y..y + side] {
            row[x..x + side].fill(colour.rgb());
        }
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, SIDE as u32, SIDE as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(pixels.as_flattened().as_flattened())?;
    Ok(file)
}

//! Draws a puzzle, as large as its room allows. Every kind of square has a shape of its own.

use crate::content::Colour::{self, *};
use crate::geometry::{Pos, Rect};
use crate::gfx::font::Glyph;
use crate::gfx::{Cell, Grid, Shade};
use crate::trials::vault::Board;

/// The sizes of a square, in cells, largest first.
const SIZES: [(i16, i16); 4] = [(4, 3), (3, 2), (2, 1), (1, 1)];

pub struct Tile {
    /// Its rows at each of the [`SIZES`], run together.
    glyphs: [Glyph; 21],
    ink: Colour,
    paper: Colour,
}

const fn tile(picture: [char; 21], ink: Colour, paper: Colour) -> Tile {
    let (mut glyphs, mut index) = ([Glyph::SPACE; 21], 0);
    while index < glyphs.len() {
        glyphs[index] = Glyph::of(picture[index]);
        index += 1;
    }
    Tile { glyphs, ink, paper }
}

const WALL: Tile = tile(['▒'; 21], Slate, Black);
const FLOOR: Tile = tile([' '; 21], Black, Charcoal);
#[rustfmt::skip]
pub const GOAL: Tile = tile([
    ' ', ' ', ' ', ' ',
    ' ', '◄', '►', ' ',
    ' ', ' ', ' ', ' ',
    ' ', '▄', ' ',
    ' ', '▀', ' ',
    '◄', '►',
    '♦',
], Cyan, Navy);
#[rustfmt::skip]
pub const BOX: Tile = tile([
    '┌', '─', '─', '┐',
    '│', '░', '░', '│',
    '└', '─', '─', '┘',
    '┌', '─', '┐',
    '└', '─', '┘',
    '[', ']',
    '■',
], Sand, Maroon);
#[rustfmt::skip]
pub const PLACED_BOX: Tile = tile([
    '╔', '═', '═', '╗',
    '║', '◄', '►', '║',
    '╚', '═', '═', '╝',
    '╔', '═', '╗',
    '╚', '═', '╝',
    '«', '»',
    '★',
], Black, Cyan);
#[rustfmt::skip]
const PLAYER: Tile = tile([
    ' ', '(', ')', ' ',
    '/', '█', '█', '\\',
    ' ', '/', '\\', ' ',
    ' ', '@', ' ',
    '/', '█', '\\',
    '@', ' ',
    '@',
], White, Magenta);
#[rustfmt::skip]
const PLAYER_ON_GOAL: Tile = tile([
    ' ', '(', ')', ' ',
    '◄', '█', '█', '►',
    ' ', '/', '\\', ' ',
    '◄', '@', '►',
    '/', '█', '\\',
    '@', '►',
    '@',
], White, Indigo);

impl Tile {
    /// Draws it two cells wide, for a legend.
    pub(super) fn draw_small(&self, grid: &mut Grid, pos: Pos) {
        self.draw(grid, pos, 2);
    }

    fn draw(&self, grid: &mut Grid, corner: Pos, size: usize) {
        let skipped: i16 = SIZES[..size].iter().map(|(width, height)| width * height).sum();
        let mut glyphs = self.glyphs[skipped as usize..].iter();
        let ((width, height), ink) = (SIZES[size], Shade::of(self.ink));
        for y in 0..height {
            let row = grid.span(corner.offset(0, y), corner.x + width - 1);
            for (cell, &glyph) in row.iter_mut().zip(&mut glyphs) {
                *cell = Cell::new(glyph, ink, Shade::of(self.paper));
            }
        }
    }
}

/// Draws a board in the middle of `room`, and gives the cell where the player is.
pub(super) fn draw(grid: &mut Grid, room: Rect, board: &Board) -> Pos {
    let (columns, rows) = (board.width as i16, board.height as i16);
    let fits = |&(width, height): &(i16, i16)| {
        columns * width <= room.width && rows * height <= room.height
    };
    let Some(size) = SIZES.iter().position(fits) else { return room.corner() };
    let ((width, height), floor) = (SIZES[size], board.floor());
    let corner =
        room.corner().offset((room.width - columns * width) / 2, (room.height - rows * height) / 2);
    let cell_of = |pos: Pos| corner.offset(pos.x * width, pos.y * height);
    for pos in Rect::new(0, 0, columns, rows).positions() {
        let tile = match (board.boxes.has(pos), board.goals.has(pos)) {
            _ if board.walls.has(pos) => &WALL,
            (true, true) => &PLACED_BOX,
            (true, false) => &BOX,
            (_, true) if pos == board.player => &PLAYER_ON_GOAL,
            (_, true) => &GOAL,
            _ if pos == board.player => &PLAYER,
            _ if floor.has(pos) => &FLOOR,
            _ => continue,
        };
        tile.draw(grid, cell_of(pos), size);
    }
    cell_of(board.player)
}

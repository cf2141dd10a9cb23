//! The pictures that the owner judges by eye.

use crate::content::{Colour, TextKey, key};
use crate::geometry::{Pos, Rect};
use crate::gfx::font::Glyph;
use crate::gfx::{Cell, SCREEN, Shade};
use crate::screens::Painter;

/// The edges reach the LCD by another way than the rest. So each of their cells has a twin just
/// inside, against which a missing, shifted or mirrored one stands out.
pub(super) fn draw_edges(painter: &mut Painter) {
    let mut pair = |edge: Pos, twin: Pos, character: u8, colour: Colour| {
        let glyph = Glyph::of(character.into());
        painter.grid.set(edge, Cell::new(glyph, Shade::BLACK, colour.into()));
        painter.grid.set(twin, Cell::new(glyph, colour.into(), Shade::BLACK));
    };
    let (right, bottom) = (SCREEN.right(), SCREEN.bottom());
    for x in 0..=right {
        pair(Pos::new(x, bottom), Pos::new(x, bottom - 1), b'0' + x as u8 % 10, Colour::Green);
    }
    for y in 0..bottom {
        let letter = b'A' + y as u8 % 26;
        pair(Pos::new(0, y), Pos::new(1, y), letter, Colour::Yellow);
        pair(Pos::new(right, y), Pos::new(right - 1, y), letter, Colour::Cyan);
    }
    painter.paragraph(Rect::new(6, 3, 54, 16), Colour::Silver, key::SELF_TEST_EDGES);
    painter.paragraph(Rect::new(6, 20, 54, 2), Colour::White, key::SELF_TEST_ASK);
}

const BARS: [(TextKey, Colour); 7] = [
    (key::SELF_TEST_RED, Colour::Crimson),
    (key::SELF_TEST_GREEN, Colour::Green),
    (key::SELF_TEST_BLUE, Colour::Indigo),
    (key::SELF_TEST_YELLOW, Colour::Yellow),
    (key::SELF_TEST_CYAN, Colour::Cyan),
    (key::SELF_TEST_MAGENTA, Colour::Magenta),
    (key::SELF_TEST_WHITE, Colour::White),
];

/// Swapped channels put a bar under the wrong name. The OS's eight colours merge its steps.
pub(super) fn draw_colours(painter: &mut Painter) {
    for (y, (name, colour)) in (2..).step_by(2).zip(BARS) {
        painter.at(6, y).until(15).say(name);
        let full = Shade::of(colour);
        let steps = [full, full.darker(1), full.darker(2), full.faint()];
        for (x, shade) in (16..).step_by(11).zip(steps) {
            painter.grid.fill(Rect::new(x, y, 11, 2), Cell::new(Glyph::SPACE, shade, shade));
        }
    }
    painter.paragraph(Rect::new(6, 17, 54, 5), Colour::Silver, key::SELF_TEST_COLOURS);
    painter.paragraph(Rect::new(6, 23, 54, 2), Colour::White, key::SELF_TEST_ASK);
}

/// Letters that move up the alphabet at each frame, so that every cell must be painted again.
pub(super) fn draw_letters(frame: u8, painter: &mut Painter) {
    for y in 0..SCREEN.height {
        let letter = Glyph::of((b'a' + (y as u8 + frame) % 26).into());
        let cell = Cell::new(letter, Colour::Slate.into(), Shade::BLACK);
        painter.grid.fill(Rect::new(0, y, SCREEN.width, 1), cell);
    }
}

//! The page of the hero's screen that lists their talents, relics and brands.

use crate::content::{Colour, key};
use crate::geometry::Rect;
use crate::gfx::{SCREEN, widgets};
use crate::rules::Game;
use crate::screens::Painter;
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::painter::PAGE;
use crate::screens::widgets::perks::{draw_glossary, write_perk};

const LIST: Rect = Rect { height: 14, ..PAGE };
const NOTES: Rect = Rect::new(3, 18, 60, 7);

pub(super) fn draw(cursor: Cursor, game: &Game, painter: &mut Painter) {
    let count = game.perks().count();
    let window = cursor.window(count, LIST.height as usize);
    let shown = game.perks().enumerate().skip(window.start).take(window.len());
    for (y, (index, perk)) in (LIST.y..).zip(shown) {
        write_perk(&mut painter.row(LIST, y, index, index == cursor.0), perk);
    }
    painter.scroll_marks(LIST, window, count);
    let Some(perk) = game.perks().nth(cursor.0) else {
        painter.paragraph(LIST, Colour::Silver, key::BUILD_EMPTY);
        return;
    };
    widgets::divider(painter.grid, SCREEN, NOTES.y - 1);
    painter.paragraph(Rect { height: 3, ..NOTES }, Colour::Sand, perk.about());
    draw_glossary(&[perk], Rect { y: NOTES.y + 3, height: NOTES.height - 3, ..NOTES }, painter);
}

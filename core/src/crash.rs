//! The message shown after a panic. It uses no part of the app, which may be half updated.

use crate::content::{Colour, Scheme};
use crate::gfx::font::Glyph;
use crate::gfx::{COLUMNS, Display, ROWS, Shade};
use crate::platform::Assets;
use crate::text::{Language, Text, msg, wrap};

const MARGIN: usize = 3;

/// Paints the whole screen with where the game failed, in every built-in language.
pub fn draw_crash<D: Display>(assets: &dyn Assets, display: &mut D, file: &str, line: u32) {
    let rgb = |colour: Colour| Shade::of(colour).rgb(Scheme::Default);
    let (ink, paper) = (rgb(Colour::White), rgb(Colour::Navy));
    let mut rows = 0..ROWS as u8;
    let mut print = |text: &str| {
        let Some(row) = rows.next() else { return };
        let characters = core::iter::repeat_n(' ', MARGIN).chain(text.chars());
        for (column, character) in (0..COLUMNS as u8).zip(characters.chain(core::iter::repeat(' ')))
        {
            display.draw_cell(column, row, Glyph::of(character).rows(), ink, paper).ok();
        }
    };
    for language in Language::built_in() {
        let message = msg::Crash { file, line: line as i32 };
        let words = Text::new(assets, language).format::<512>(message);
        ["", ""].into_iter().chain(wrap(&words, COLUMNS - 2 * MARGIN)).for_each(&mut print);
    }
    (0..ROWS).for_each(|_| print(""));
}

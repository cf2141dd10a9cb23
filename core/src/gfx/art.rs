//! Reads pictures from the assets, a row at a time.
//!
//! A row is made of runs. A byte below `BLANKS` is a colour's index times 8, plus one less than
//! the number of glyphs that follow it.

use super::font::Glyph;
use crate::Assets;
use crate::content::Colour;
use crate::content::art::ArtId;
use crate::geometry::Pos;

/// Added to a number of cells to skip. Alone, it ends the row.
const BLANKS: u8 = 0xF0;
const _: () = assert!(Colour::ALL.len() * 8 <= BLANKS as usize);
/// The art compiler refuses a picture wider than the screen.
const MAX_WIDTH: usize = 66;

/// Calls `paint` for each cell that is not blank, with its place from the picture's top left.
pub fn cells(assets: &dyn Assets, id: ArtId, mut paint: impl FnMut(Pos, Glyph, Colour)) {
    let mut buffer = [0; 2 * MAX_WIDTH + 1];
    let longest_row = &mut buffer[..2 * id.width() as usize + 1];
    let mut offset = id.offset();
    for y in 0..id.height() {
        assets.read(offset, longest_row);
        let (mut bytes, mut x) = (longest_row.iter(), 0);
        while let Some(&run) = bytes.next().filter(|&&run| run != BLANKS) {
            if run > BLANKS {
                x += i16::from(run - BLANKS);
                continue;
            }
            let colour = Colour::ALL.get(usize::from(run / 8)).copied().unwrap_or_default();
            for &code in bytes.by_ref().take(usize::from(run % 8) + 1) {
                paint(Pos::new(x, y), Glyph::from_code(code), colour);
                x += 1;
            }
        }
        offset += (longest_row.len() - bytes.len()) as u32;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::BUILT_IN_ASSETS;
    use crate::content::art;

    fn text(id: ArtId) -> Vec<String> {
        let mut rows = vec![vec![' '; id.width() as usize]; id.height() as usize];
        cells(&BUILT_IN_ASSETS, id, |pos, glyph, _| {
            rows[pos.y as usize][pos.x as usize] = glyph.to_char();
        });
        rows.into_iter().map(String::from_iter).collect()
    }

    #[test]
    fn a_picture_comes_back_as_it_was_drawn() {
        assert_eq!(text(art::ITEM_POTION), [" ▐▌ ", "◢▓█◣", "◥██◤"]);
        let mut colours = Vec::new();
        cells(&BUILT_IN_ASSETS, art::ITEM_POTION, |_, _, colour| colours.push(colour));
        assert_eq!(colours[..4], [Colour::Tan, Colour::Tan, Colour::Red, Colour::Pink]);
    }

    #[test]
    fn each_picture_fits_the_room_that_screens_give_its_kind() {
        for (name, id) in art::all() {
            let (widths, heights) = match name.split_once('_').unwrap_or_default() {
                ("TITLE", "LOGO") => (1..=60, 1..=6),
                ("TITLE", "SCENE") => (64..=64, 7..=7),
                ("ARM", _) => (1..=24, 1..=9),
                ("CLASS", _) => (16..=16, 6..=6),
                ("ENEMY", _) => (1..=18, 5..=5),
                ("ITEM", _) => (1..=11, 3..=3),
                ("PERSON" | "PROP", _) => (1..=11, 5..=5),
                _ => (1..=30, 1..=8),
            };
            assert!(widths.contains(&id.width()), "{name} is {} wide", id.width());
            assert!(heights.contains(&id.height()), "{name} is {} high", id.height());
        }
    }

    #[test]
    fn no_two_pictures_are_the_same_even_without_colour() {
        let mut seen = HashMap::new();
        for (name, id) in art::all() {
            assert_eq!(seen.insert(text(id), name), None, "{name}");
        }
    }
}

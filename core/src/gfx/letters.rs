//! The glyphs that the main font has no code for, and those that a language has redrawn.
//!
//! A screen is composed with the code points of such letters in its cells. Just before it is shown,
//! each gives way to the number of a slot here, which holds its pixels. The language's own fill
//! their slots at once. The rest, such as those of a name in another alphabet, come from the assets
//! when they are first seen.

use super::font::{Bitmap, Glyph};
use super::{Cell, Grid};
use crate::platform::Assets;

/// Where the other alphabets are in the assets, and how many letters they have, by code point.
const IN_ASSETS: (u32, u32) = include!(concat!(env!("OUT_DIR"), "/letters.rs"));
const SLOTS: usize = 128;
const FREE: u16 = 0;

pub struct Letters {
    /// A hash table. A letter's slot is the first from its code point that no other has taken.
    code_points: [u16; SLOTS],
    bitmaps: [Bitmap; SLOTS],
    is_carried: [bool; SLOTS],
    /// A bit for each code of the main font that the language has redrawn.
    redrawn: [u8; 32],
    redraws_any: bool,
    /// A slot may have another meaning than when it was last shown.
    pub(crate) has_changed: bool,
}

impl Letters {
    pub const fn new() -> Self {
        Self {
            code_points: [FREE; SLOTS],
            bitmaps: [[0; 8]; SLOTS],
            is_carried: [false; SLOTS],
            redrawn: [0; 32],
            redraws_any: false,
            has_changed: false,
        }
    }

    /// Takes the glyphs that a language carries, in place of all others.
    pub fn adopt(&mut self, glyphs: &mut dyn Iterator<Item = (u16, Bitmap)>, assets: &dyn Assets) {
        (self.is_carried, self.redrawn, self.redraws_any) = ([false; SLOTS], [0; 32], false);
        self.make_room();
        // One that the game draws alike need not hold a slot while it is off the screen.
        for (code_point, bitmap) in glyphs.filter(|it| look_up(it.0, assets) != Some(it.1)) {
            let character =
                char::from_u32(code_point.into()).filter(|&it| it > ' ' && !it.is_control());
            let (Some(character), Some(slot)) = (character, self.slot_for(code_point)) else {
                continue;
            };
            (self.code_points[slot], self.bitmaps[slot]) = (code_point, bitmap);
            self.is_carried[slot] = true;
            if let Some(glyph) = Glyph::find(character).filter(|it| it.to_char() == character) {
                self.redrawn[usize::from(glyph.code() / 8)] |= 1 << (glyph.code() % 8);
                self.redraws_any = true;
            }
        }
    }

    /// Frees the slots of all that the language does not carry.
    pub(crate) fn make_room(&mut self) {
        for (code_point, _) in self.code_points.iter_mut().zip(self.is_carried).filter(|it| !it.1) {
            self.has_changed |= core::mem::replace(code_point, FREE) != FREE;
        }
    }

    /// The slot that holds this letter, or else the free one that it would take.
    fn slot_for(&self, code_point: u16) -> Option<usize> {
        let mut slots = (0..SLOTS).map(|step| (usize::from(code_point) + step) % SLOTS);
        slots.find(|&slot| self.code_points[slot] == code_point || self.code_points[slot] == FREE)
    }

    /// How a character is drawn in this language, if it can be.
    pub fn drawing(&self, character: char, assets: &dyn Assets) -> Option<Bitmap> {
        let code_point = u16::try_from(u32::from(character)).ok()?;
        let slot = self.slot_for(code_point).filter(|&slot| self.code_points[slot] != FREE);
        let in_font = || Glyph::find(character).map(|glyph| *glyph.rows());
        slot.map(|slot| self.bitmaps[slot]).or_else(in_font).or_else(|| look_up(code_point, assets))
    }

    /// Gives each letter of a composed picture its slot. Those that find none, or have no glyph,
    /// become question marks. Says whether there were enough slots.
    #[inline(always)]
    pub(crate) fn place(&mut self, grid: &mut Grid, assets: &dyn Assets) -> bool {
        if self.redraws_any {
            grid.lettered_rows = u32::MAX;
        }
        grid.lettered_rows == 0 || self.place_in_rows(grid, assets)
    }

    #[inline(never)]
    fn place_in_rows(&mut self, grid: &mut Grid, assets: &dyn Assets) -> bool {
        let mut had_room = true;
        for (_, row) in (0..).zip(&mut grid.cells).filter(|it| grid.lettered_rows >> it.0 & 1 != 0)
        {
            for cell in row {
                let Some(code_point) = cell.code_point().or_else(|| self.as_redrawn(cell.glyph()))
                else {
                    continue;
                };
                let slot = self.slot_for(code_point);
                had_room &= slot.is_some();
                *cell = match slot.filter(|&slot| self.fill(slot, code_point, assets)) {
                    Some(slot) => cell.in_slot(slot as u8),
                    None => cell.overwritten(const { Glyph::of('?') }, cell.ink()),
                };
            }
        }
        had_room
    }

    #[inline(always)]
    fn as_redrawn(&self, glyph: Glyph) -> Option<u16> {
        let code = glyph.code();
        let is_redrawn =
            self.redraws_any && self.redrawn[usize::from(code / 8)] >> (code % 8) & 1 != 0;
        is_redrawn.then(|| glyph.to_char() as u16)
    }

    /// Says whether the slot holds the letter afterwards.
    #[inline(always)]
    fn fill(&mut self, slot: usize, code_point: u16, assets: &dyn Assets) -> bool {
        if self.code_points[slot] == FREE
            && let Some(bitmap) = look_up(code_point, assets)
        {
            (self.code_points[slot], self.bitmaps[slot]) = (code_point, bitmap);
        }
        self.code_points[slot] != FREE
    }

    /// The pixels of each slot.
    pub fn bitmaps(&self) -> &[Bitmap; SLOTS] {
        &self.bitmaps
    }

    /// What a cell of a placed picture shows.
    pub fn character(&self, cell: Cell) -> char {
        match cell.slot().and_then(|slot| self.code_points.get(slot)) {
            Some(&code_point) => char::from_u32(code_point.into()).unwrap_or('?').max(' '),
            None => cell.glyph().to_char(),
        }
    }
}

impl Default for Letters {
    fn default() -> Self {
        Self::new()
    }
}

/// Searches the game's own alphabets.
#[inline(never)]
fn look_up(code_point: u16, assets: &dyn Assets) -> Option<Bitmap> {
    let (mut low, mut high) = (0, IN_ASSETS.1);
    while low < high {
        let (middle, mut entry) = (low.midpoint(high), [0; 10]);
        assets.read(IN_ASSETS.0 + 10 * middle, &mut entry);
        let [first, second, bitmap @ ..] = entry;
        match u16::from_le_bytes([first, second]) {
            found if found < code_point => low = middle + 1,
            found if found > code_point => high = middle,
            _ => return Some(bitmap),
        }
    }
    None
}

//! Draws a generated arm from the parts in `assets/art/arms.txt`, whose colours stand for roles.
//!
//! The type gives the outline, the kingdom its fittings, emblem and colours, and the quality the
//! metal and the ornament. Each pair of the form's bits makes one choice among four.

mod shield;
mod weapon;

use super::font::Glyph;
use super::{Cell, Grid, Shade, art};
use crate::Assets;
use crate::content::art::ArtId;
use crate::content::{Arm, Brand, Colour, Family, Heraldry, Quality};
use crate::geometry::Pos;

pub const WIDTH: i16 = 21;
pub const HEIGHT: i16 = 9;

/// Draws within [`WIDTH`] by [`HEIGHT`] cells from `corner`, as it looks in the world of `seed`.
pub fn draw(grid: &mut Grid, assets: &dyn Assets, corner: Pos, arm: Arm, seed: u32) {
    let (flag, quality) = (Heraldry::of(arm.kingdom(), seed), arm.quality());
    let mut smith = Smith { grid, assets, corner, arm, flag, quality };
    if arm.family() == Family::Shield {
        smith.shield()
    } else {
        smith.weapon()
    }
    if let Some(brand) = arm.brand {
        smith.aura(brand);
    }
}

/// A kingdom's shape in its two colours.
pub fn emblem(flag: Heraldry) -> Cell {
    marked(flag.emblem(), flag.charge.into(), flag.field.into())
}

#[inline(never)]
fn marked(mark: char, ink: Shade, paper: Shade) -> Cell {
    Cell::new(Glyph::of(mark), ink, paper)
}

struct Smith<'a> {
    grid: &'a mut Grid,
    assets: &'a dyn Assets,
    corner: Pos,
    arm: Arm,
    flag: Heraldry,
    quality: Quality,
}

/// How a part's cell is filled, from its place in the part, its glyph and its role.
type Finish<'a> = fn(&Smith<'a>, Pos, Glyph, Colour) -> Cell;

impl<'a> Smith<'a> {
    /// The form's choice among four, for each of its four pairs of bits.
    fn choice(&self, pair: u8) -> usize {
        usize::from(self.arm.form >> (2 * pair) & 3)
    }

    fn by_quality(&self, colours: [Colour; 3]) -> Shade {
        colours[self.quality as usize].into()
    }

    fn fitting(&self) -> Shade {
        self.by_quality([Colour::Slate, Colour::Silver, Colour::Gold])
    }

    fn wood(&self) -> Shade {
        let wood = [Colour::Brown, Colour::Tan][(self.arm.form.count_ones() & 1) as usize];
        wood.into()
    }

    /// Whether this form has the cells of a role. The first pair of bits chooses the extras.
    fn has(&self, role: Colour) -> bool {
        match role {
            Colour::Magenta => self.choice(0) & 1 != 0,
            Colour::Purple => self.choice(0) & 2 != 0,
            _ => true,
        }
    }

    fn set(&mut self, pos: Pos, cell: Cell) {
        self.grid.set(pos.offset(self.corner.x, self.corner.y), cell);
    }

    /// A brand's marks, in the air along the head of a weapon or on both sides of a shield.
    fn aura(&mut self, brand: Brand) {
        let places: &[(u8, u8)] = match self.arm.family() {
            Family::Shield => &[(2, 1), (1, 4), (2, 7), (18, 1), (19, 4), (18, 7)],
            _ => &[(10, 1), (13, 0), (16, 1), (19, 0), (10, 7), (13, 8), (16, 7), (19, 8)],
        };
        for &(x, y) in places {
            let mark = marked(brand.info().mark, brand.info().colour.into(), Shade::BLACK);
            let pos = self.corner.offset(x.into(), y.into());
            let cells = self.grid.span(pos, pos.x).iter_mut();
            cells.filter(|cell| **cell == Cell::BLANK).for_each(|cell| *cell = mark);
        }
    }

    /// Draws the piece with this index, from a row of pieces of this width.
    fn part(&mut self, art: ArtId, (index, width): (usize, i16), at: Pos, finish: Finish<'a>) {
        let assets = self.assets;
        let paint: &mut dyn FnMut(Pos, Glyph, Colour) = &mut |pos, glyph, role| {
            let pos = pos.offset(-(index as i16) * width, 0);
            if (0..width).contains(&pos.x) && self.has(role) {
                self.set(pos.offset(at.x, at.y), finish(self, pos, glyph, role));
            }
        };
        art::cells(assets, art, paint);
    }
}

//! A shield: an outline, a field painted in its culture's manner, and a boss in its kingdom's shape.

use super::{Smith, WIDTH, emblem, marked};
use crate::content::{Colour, Kingdom, Quality, art};
use crate::geometry::Pos;
use crate::gfx::font::Glyph;
use crate::gfx::{Cell, Shade};

const OUTLINE_WIDTH: i16 = 13;
const LEFT: i16 = (WIDTH - OUTLINE_WIDTH) / 2;
const BOSS: Pos = Pos::new(OUTLINE_WIDTH / 2, 4);

const STUDS: [char; 4] = ['•', '°', '×', '*'];
const GRAINS: [char; 4] = [' ', '│', '·', '░'];
const CRESTS: [char; 4] = ['║', '♠', '★', '∩'];

impl Smith<'_> {
    pub fn shield(&mut self) {
        self.part(self.arm.kind().info().art, (0, WIDTH), Pos::new(LEFT, 0), Self::paint);
        let boss = BOSS.offset(LEFT, 0);
        if self.quality != Quality::Low {
            self.part(
                art::ARM_CORES,
                (self.flag.shape.into(), 3),
                boss.offset(-1, -1),
                Self::emboss,
            );
        }
        self.set(boss, emblem(self.flag));
    }

    fn paint(&self, pos: Pos, glyph: Glyph, role: Colour) -> Cell {
        let (dx, dy) = (pos.x - BOSS.x, pos.y - BOSS.y);
        let (paper, pattern) = self.field(dx, dy);
        let is_dark = paper == self.flag.field.into() || self.quality == Quality::Low;
        let ink = if is_dark { self.flag.charge } else { self.flag.field }.into();
        match (role, pattern) {
            (Colour::Cyan, _) => marked(STUDS[self.choice(1)], ink, paper),
            (Colour::Silver, _) if (dx, dy.abs()) == (0, 2) => {
                marked(CRESTS[self.choice(2)], ink, paper)
            }
            (Colour::Silver, Some(pattern)) => marked(pattern, ink, paper),
            (Colour::Silver, None) => marked(GRAINS[self.choice(3)], paper.darker(1), paper),
            _ => Cell::new(glyph, self.rim(), Shade::BLACK),
        }
    }

    fn rim(&self) -> Shade {
        let is_bound_in_hide = self.arm.kingdom() != Kingdom::Ironhold;
        let cheap = if is_bound_in_hide { Colour::Tan } else { Colour::Slate };
        self.by_quality([cheap, Colour::Grey, Colour::Gold])
    }

    /// The colour of the field at this offset from the boss, and any pattern there.
    fn field(&self, dx: i16, dy: i16) -> (Shade, Option<char>) {
        use {Kingdom::*, Quality::*};
        let (field, charge) = (self.flag.field, self.flag.charge);
        let (is_cross, is_dexter) = (dx == 0 || dy == 0, (dx < 0) == (dy < 0));
        let (colour, pattern) = match (self.arm.kingdom(), self.quality) {
            // Feudal shields are quartered by a cross.
            (Ironhold, Low) => return (Shade::of(Colour::Slate).darker(2), None),
            (Ironhold, Medium) if is_cross || !is_dexter => (Colour::Silver, None),
            (Ironhold, Medium) => (if dx < 0 { field } else { charge }, None),
            (Ironhold, High) if is_cross => (Colour::Gold, Some(self.flag.emblem())),
            (Ironhold, High) => (if is_dexter { field } else { charge }, None),
            // Nomadic ones have upright bands of lines.
            (Sandhaven, Low) => return (Shade::of(Colour::Tan).darker(2), None),
            (Sandhaven, Medium) if dx.abs() == 2 => (field, Some('≈')),
            (Sandhaven, Medium) => (Colour::Tan, None),
            (Sandhaven, High) if dx.abs() < 2 => (field, None),
            (Sandhaven, High) => {
                let slope = if (dx + dy) & 1 == 0 { '╱' } else { '╲' };
                (if dx & 1 == 0 { charge } else { field }, Some(slope))
            }
            // Tribal ones are barred.
            (Verdania, Low) => return (Shade::of(Colour::Brown).darker(1), None),
            (Verdania, Medium) if dy == 0 => (Colour::Silver, Some('═')),
            (Verdania, Medium) => (Colour::Sand, None),
            (Verdania, High) if dy.abs() == 2 => (Colour::Gold, Some('═')),
            (Verdania, High) => (field, None),
        };
        (colour.into(), pattern)
    }

    fn emboss(&self, pos: Pos, glyph: Glyph, _: Colour) -> Cell {
        let paper = self.field(pos.x - 1, pos.y - 1).0;
        let ink = match (self.quality, self.arm.kingdom()) {
            (Quality::High, Kingdom::Ironhold) => Colour::Charcoal,
            (Quality::High, _) => self.flag.charge,
            (_, Kingdom::Ironhold) => Colour::Slate,
            _ => self.flag.field,
        };
        Cell::new(glyph, ink.into(), paper)
    }
}

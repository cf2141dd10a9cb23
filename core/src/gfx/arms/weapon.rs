//! A weapon, from left to right: pommel, grip, shaft, guard or collar, and head.

use super::{Smith, WIDTH, emblem, marked};
use crate::content::{Colour, Quality, art};
use crate::geometry::Pos;
use crate::gfx::font::Glyph;
use crate::gfx::{Cell, Shade};

/// The row of a part that the weapon lies along, and the row of the picture where parts begin.
const AXIS: i16 = 3;
const TOP: i16 = 1;
/// The width of a pommel, a guard or a collar.
const FITTING: i16 = 2;
const WRAPPINGS: [char; 4] = ['╱', '║', '×', '▒'];

impl Smith<'_> {
    pub fn weapon(&mut self) {
        let kind = self.arm.kind().info();
        let (grip, shaft) = (i16::from(kind.grip), i16::from(kind.shaft));
        let mut x = (WIDTH - 2 * FITTING - grip - shaft - kind.art.width()) / 2;
        self.part(art::ARM_POMMELS, (self.choice(1), FITTING), Pos::new(x, TOP), Self::forge);
        x += FITTING;
        for step in 0..grip + shaft {
            let cell = if step < grip {
                self.grip(step)
            } else {
                marked('▬', self.wood(), Shade::BLACK)
            };
            self.set(Pos::new(x + step, TOP + AXIS), cell);
        }
        x += grip + shaft;
        let joints = if shaft == 0 { art::ARM_GUARDS } else { art::ARM_COLLARS };
        let joint = 4 * self.arm.kingdom() as usize + self.choice(2);
        self.part(joints, (joint, FITTING), Pos::new(x, TOP), Self::forge);
        self.part(kind.art, (0, WIDTH), Pos::new(x + FITTING, TOP), Self::forge);
    }

    fn grip(&self, step: i16) -> Cell {
        let (field, charge) = (Shade::of(self.flag.field), Shade::of(self.flag.charge));
        let (ink, paper) = match self.quality {
            Quality::Low => (self.wood().darker(2), self.wood()),
            Quality::High if step & 1 == 1 => (field, charge),
            _ => (charge, field),
        };
        marked(WRAPPINGS[self.choice(3)], ink, paper)
    }

    fn forge(&self, pos: Pos, glyph: Glyph, role: Colour) -> Cell {
        let metal = self.by_quality([Colour::Slate, Colour::Silver, Colour::White]);
        let ink = match role {
            Colour::Yellow => return emblem(self.flag),
            Colour::Cyan => return self.inlay(pos.x, metal),
            Colour::Gold => self.fitting(),
            Colour::Brown => self.wood(),
            Colour::Red => self.flag.field.into(),
            Colour::Blue => self.flag.charge.into(),
            // The light falls from above.
            _ if pos.y < AXIS => self.by_quality([Colour::Grey, Colour::White, Colour::White]),
            _ if pos.y > AXIS => self.by_quality([Colour::Slate, Colour::Grey, Colour::Sky]),
            _ => metal,
        };
        Cell::new(glyph, ink, Shade::BLACK)
    }

    /// Rust on a poor blade, a line on a fair one, and emblems in gold on the best.
    fn inlay(&self, x: i16, metal: Shade) -> Cell {
        if let Some(brand) = self.arm.brand.filter(|_| x & 1 == 1) {
            return marked(brand.info().mark, Shade::of(brand.info().colour).darker(1), metal);
        }
        match (self.quality, x & 1) {
            (Quality::Low, 0) => marked(' ', metal, metal),
            (Quality::Low, _) => marked('░', Colour::Brown.into(), metal),
            (Quality::Medium, _) => marked('─', Colour::Slate.into(), metal),
            (Quality::High, 0) => marked('─', Colour::Gold.into(), metal),
            (Quality::High, _) => {
                marked(self.flag.emblem(), Shade::of(Colour::Gold).darker(1), metal)
            }
        }
    }
}

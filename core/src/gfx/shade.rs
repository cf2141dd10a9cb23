//! Each named colour at four strengths, and what each palette makes of it.

use embedded_graphics::pixelcolor::Rgb565;

use crate::content::{Colour, Scheme};

/// The strength of a backdrop, in 256ths.
const BACKDROP: u16 = 112;

/// A colour, perhaps darkened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shade(pub(super) u8);

impl Shade {
    pub const BLACK: Self = Self::of(Colour::Black);
    /// Every shade's number is below this.
    pub(super) const COUNT: usize = 128;

    pub const fn of(colour: Colour) -> Self {
        Self(colour as u8 * 4)
    }

    /// One step darker is still legible. Two steps are for backdrops, which nobody need read.
    pub const fn darker(self, steps: u8) -> Self {
        let strength = (self.0 & 3) + steps;
        if self.0 & 3 == 3 {
            self
        } else {
            Self(self.0 & !3 | if strength > 2 { 2 } else { strength })
        }
    }

    /// So dark that it only tints a background.
    pub const fn faint(self) -> Self {
        Self(self.0 | 3)
    }

    /// Slow: [`Shown`](super::Shown) keeps the answers.
    pub fn rgb(self, scheme: Scheme) -> Rgb565 {
        let (info, step) = (scheme.info(), usize::from(self.0 & 3));
        let colour = Colour::ALL.get(usize::from(self.0 / 4)).copied().unwrap_or_default();
        let change = info.changes.iter().find(|change| change.0 == colour);
        let strength = [256, info.dim.into(), BACKDROP, info.tint.into()][step];
        let full = change.map_or(colour.rgb(), |change| change.1);
        let mut rgb = full.map(|part| ((u16::from(part) * strength) >> 8) as u8);
        let floor = info.floors.get(step).filter(|_| !colour.is_paper());
        while floor.is_some_and(|&floor| luminance(rgb) < u32::from(floor) * 100) {
            rgb = rgb.map(|part| part.saturating_add(part / 64 + 1));
        }
        let [red, green, blue] = if info.phosphor { phosphor(luminance(rgb)) } else { rgb };
        Rgb565::new(red >> 3, green >> 2, blue >> 3)
    }
}

impl From<Colour> for Shade {
    fn from(colour: Colour) -> Self {
        Self::of(colour)
    }
}

/// Of the bits that a display keeps. White is about 100,000, and a cubic stands for sRGB's curve.
fn luminance([red, green, blue]: [u8; 3]) -> u32 {
    let linear = |part: u8| u32::from(part).pow(2) * (u32::from(part) * 305 / 255 + 695) / 650;
    (linear(red & !7) * 213 + linear(green & !3) * 715 + linear(blue & !7) * 72) / 1000
}

/// The darkest green that is this bright. Like a tube driven hard, it whitens at the top.
fn phosphor(wanted: u32) -> [u8; 3] {
    let glow = |level: u8| {
        let white = level / 6 + level.saturating_sub(200) * 3;
        [white, level, white]
    };
    glow((0..=252).step_by(4).find(|&level| luminance(glow(level)) >= wanted).unwrap_or(255))
}

//! The palette: each named colour at four strengths.

use embedded_graphics::pixelcolor::Rgb565;

use crate::content::Colour;

/// Each strength, in 256ths.
const STRENGTHS: [u16; 4] = [256, 184, 120, 40];

static PALETTE: [Rgb565; 128] = {
    let mut palette = [Rgb565::new(0, 0, 0); 128];
    let mut index = 0;
    while index < Colour::ALL.len() * 4 {
        let ([red, green, blue], strength) = (Colour::ALL[index / 4].rgb(), STRENGTHS[index % 4]);
        palette[index] = Rgb565::new(
            ((red as u16 * strength) >> 11) as u8,
            ((green as u16 * strength) >> 10) as u8,
            ((blue as u16 * strength) >> 11) as u8,
        );
        index += 1;
    }
    palette
};

/// A colour, perhaps darkened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shade(pub(super) u8);

impl Shade {
    pub const BLACK: Self = Self::of(Colour::Black);

    pub const fn of(colour: Colour) -> Self {
        Self(colour as u8 * 4)
    }

    /// Up to two steps darker, and still legible on black.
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

    pub fn rgb(self) -> Rgb565 {
        PALETTE[usize::from(self.0 & 127)]
    }
}

impl From<Colour> for Shade {
    fn from(colour: Colour) -> Self {
        Self::of(colour)
    }
}

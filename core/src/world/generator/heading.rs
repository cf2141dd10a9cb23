//! Angles without floating point, for things that wander across the map.

use crate::geometry::Pos;
use crate::random::Rng;

/// 64 times the sine, over a quarter of a turn.
const SINE: [i16; 9] = [0, 12, 24, 36, 45, 53, 59, 63, 64];

/// An angle, clockwise from the east, in parts of [`Heading::TURN`].
#[derive(Clone, Copy)]
pub struct Heading(i16);

impl Heading {
    pub const TURN: i16 = 32;

    pub fn random(rng: &mut Rng) -> Self {
        Self(rng.between(0, Self::TURN - 1))
    }

    pub fn turned(self, by: i16) -> Self {
        Self((self.0 + by) & (Self::TURN - 1))
    }

    /// The place `tiles` away from `from`; at most 500.
    pub fn go(self, from: Pos, tiles: i16) -> Pos {
        let part = |heading: Self| (heading.sine() * tiles + 32) >> 6;
        from.offset(part(self.turned(Self::TURN / 4)), part(self))
    }

    fn sine(self) -> i16 {
        let size = SINE[usize::from(8 - (self.0 & 15).abs_diff(8))];
        if self.0 < Self::TURN / 2 { size } else { -size }
    }
}

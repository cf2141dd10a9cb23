//! Each kingdom's shape and flag, which differ from world to world.

use crate::content::{ArmKind, Colour, Kingdom};
use crate::random::{Purpose, Rng};

/// Square, circle, octagon, cross and diamond, as they are drawn in one cell.
const EMBLEMS: [char; 5] = ['■', '●', '☼', '+', '♦'];

/// No two kingdoms of a world share a shape or a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heraldry {
    pub shape: u8,
    /// A dark colour, and a light one that shows on it.
    pub field: Colour,
    pub charge: Colour,
    /// The one of the two largest shields that its policy forbids.
    pub banned: ArmKind,
}

impl Heraldry {
    pub fn of(kingdom: Kingdom, seed: u32) -> Self {
        use Colour::*;
        let mut rng = Rng::new(seed, Purpose::Heraldry);
        let mut deal = || {
            let mut cards = [0, 1, 2, 3, 4];
            rng.shuffle(&mut cards);
            cards[kingdom as usize]
        };
        Self {
            shape: deal(),
            field: [Crimson, Indigo, Pine, Magenta, Teal][usize::from(deal())],
            charge: [White, Yellow, Sky, Orange, Pink][usize::from(deal())],
            banned: if rng.percent(50) { ArmKind::Pavise } else { ArmKind::Tower },
        }
    }

    pub fn emblem(self) -> char {
        EMBLEMS[usize::from(self.shape)]
    }
}

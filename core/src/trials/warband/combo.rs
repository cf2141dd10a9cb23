//! The six buttons, and the 18 pairs of them that mean something.

use crate::content::warband::Rune;
use crate::geometry::Direction::{self, East, North, South, West};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Arrow(Direction),
    A,
    B,
}

pub type Combo = [Button; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Recover,
    Escape,
    /// The foe with this number, from 0 to 7.
    Strike(u8),
    Cast(Rune),
}

impl Order {
    pub fn combo(self) -> Combo {
        match self {
            Self::Recover => [Button::A; 2],
            Self::Escape => [Button::B; 2],
            Self::Strike(foe) => [
                Button::Arrow([North, South, West, East][usize::from(foe % 4)]),
                if foe < 4 { Button::A } else { Button::B },
            ],
            Self::Cast(rune) => rune.info().combo.map(Button::Arrow),
        }
    }

    pub fn of(combo: Combo) -> Option<Self> {
        let order = |number: u8| match number {
            0..8 => Self::Strike(number),
            8..16 => Self::Cast(Rune::ALL[usize::from(number - 8)]),
            16 => Self::Recover,
            _ => Self::Escape,
        };
        (0..18).map(order).find(|order| order.combo() == combo)
    }
}

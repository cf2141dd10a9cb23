//! The key scanner, KEYSC, which tells without waiting which keys are down.

use caldoria_core::CalcKey::{self, *};

use crate::native::{Address, peek16};

const KEYSC: Address = 0xA44B_0000;

/// A key's place in the matrix: 8 times its row plus its bit.
pub type Place = u8;
const PLACES: Place = 80;
pub const MENU: Place = 8 * 8 + 3;
const ARROWS: [(CalcKey, Place); 4] =
    [(Up, 8 * 8 + 1), (Left, 8 * 8 + 2), (Right, 7 * 8 + 1), (Down, 7 * 8 + 2)];

/// From the bottom of the keyboard, each row from its left, which is bit 6.
#[rustfmt::skip]
const ROWS: [&[CalcKey]; 10] = [
    &[],
    &[Digit(0), Dot, Exp, Neg, Exe],
    &[Digit(1), Digit(2), Digit(3), Plus, Minus],
    &[Digit(4), Digit(5), Digit(6), Times, Divide],
    &[Digit(7), Digit(8), Digit(9), Del],
    &[Frac, Sd, LParen, RParen, Comma, Sto],
    &[Xot, Log, Ln, Sin, Cos, Tan],
    &[Alpha, Square, Power, Exit, Down, Right],
    &[Shift, Optn, Vars, Menu, Left, Up],
    &[Function(1), Function(2), Function(3), Function(4), Function(5), Function(6)],
];

pub fn key_at(place: Place) -> Option<CalcKey> {
    // AC is wired on its own.
    if place == 0 {
        return Some(Ac);
    }
    let from_left = 6u8.wrapping_sub(place % 8);
    ROWS.get(usize::from(place / 8))?.get(usize::from(from_left)).copied()
}

pub fn place_of(key: CalcKey) -> Option<Place> {
    // Nearly every key of a game is an arrow, which is spared the search.
    let arrow = ARROWS.iter().find(|&&(arrow, _)| arrow == key).map(|&(_, place)| place);
    arrow.or_else(|| (0..PLACES).find(|&place| key_at(place) == Some(key)))
}

/// A set of keys, as the scanner lays it out: two rows to a word.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Keys([u16; 5]);

impl Keys {
    pub fn down() -> Self {
        // SAFETY: reading the scanner changes nothing.
        Self(core::array::from_fn(|word| unsafe { peek16(KEYSC + 2 * word as u32) } as u16))
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn has_arrow(&self) -> bool {
        // Right and Down end one word, and Up and Left begin the next.
        (self.0[3] >> 8 | self.0[4]) & 0b110 != 0
    }

    pub fn has(&self, place: Place) -> bool {
        self.0.get(usize::from(place / 16)).is_some_and(|word| word >> (place % 16) & 1 != 0)
    }

    /// Drops the keys that are not in `now`, and takes in one that is new, so that two pressed
    /// together are reported one after the other.
    pub fn follow(&mut self, now: &Self) -> Option<Place> {
        let mut pressed = None;
        for (index, (known, &now)) in self.0.iter_mut().zip(&now.0).enumerate() {
            *known &= now;
            if *known != now && pressed.is_none() {
                let bit = (*known ^ now).trailing_zeros();
                *known |= 1 << bit;
                pressed = Some((index as u32 * 16 + bit) as Place);
            }
        }
        pressed
    }
}

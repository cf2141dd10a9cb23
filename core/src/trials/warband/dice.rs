//! Sixteen small generators, which the player's timing chooses between.

use crate::random::mix;

const COUNT: u8 = 16;
const STRIDE: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    values: [u8; COUNT as usize],
    index: u8,
}

/// A multiplier of 4n + 1 and an odd increment make a cycle of all 256 values.
fn advance(generator: u8, value: &mut u8) {
    *value = value.wrapping_mul(77 + 8 * generator).wrapping_add(1 + 14 * generator);
}

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self { values: core::array::from_fn(|at| mix(mix(seed) ^ at as u32) as u8), index: 0 }
    }

    /// A frame with no input moves every generator on.
    pub fn idle(&mut self) {
        (0..).zip(&mut self.values).for_each(|(generator, value)| advance(generator, value));
        self.index = (self.index + STRIDE) % COUNT;
    }

    /// A frame with an input draws on one generator, which alone moves on.
    pub fn roll(&mut self) -> u8 {
        let value = &mut self.values[usize::from(self.index % COUNT)];
        let roll = *value;
        advance(self.index, value);
        self.index = (self.index + STRIDE) % COUNT;
        roll
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_generator_has_its_own_cycle_of_256_values() {
        let cycle = |generator| {
            let mut value = 0;
            Vec::from_iter((0..256).map(|_| {
                advance(generator, &mut value);
                value
            }))
        };
        let cycles = BTreeSet::from_iter((0..COUNT).map(cycle));
        assert_eq!(cycles.len(), 16);
        assert!(cycles.iter().all(|cycle| BTreeSet::from_iter(cycle).len() == 256));
    }

    #[test]
    fn an_idle_frame_moves_all_and_an_input_moves_only_the_indexed_one() {
        let mut dice = Dice::new(7);
        let moved = |from: &Dice, to: &Dice| {
            Vec::from_iter((0..16).filter(|&at| from.values[at] != to.values[at]))
        };
        let first = dice.clone();
        dice.idle();
        assert_eq!((moved(&first, &dice).len(), dice.index), (16, 3));
        let second = dice.clone();
        assert_eq!(dice.roll(), second.values[3]);
        assert_eq!((moved(&second, &dice), dice.index), (vec![3], 6));
    }
}

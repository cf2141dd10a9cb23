//! Random numbers, in one stream per purpose, so that a new roll in one cannot change another.

use rand_core::{Rng as _, SeedableRng};
use rand_xorshift::XorShiftRng;
use serde::{Deserialize, Serialize};

use crate::geometry::Pos;

/// What a stream is for. The numbers seed it, so they never change.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Terrain = 1,
    Sites = 2,
    Names = 3,
    Interiors = 4,
    Encounters = 5,
    Combat = 6,
    Loot = 7,
    Creatures = 8,
    Quests = 9,
    Rumours = 10,
    Happenings = 20,
    Dilemmas = 21,
    Gambles = 22,
    Twists = 23,
    Maze = 30,
    Heraldry = 40,
    Arms = 41,
    Brands = 42,
    Talents = 43,
    Relics = 44,
    Descent = 70,
}

/// A stream of random numbers that is the same on every machine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng(XorShiftRng);

impl Rng {
    pub fn new(seed: u32, purpose: Purpose) -> Self {
        Self::salted(seed, purpose, 0)
    }

    /// A stream of its own for one place, or one floor of it.
    pub fn at(seed: u32, purpose: Purpose, pos: Pos, floor: u8) -> Self {
        let place = u32::from(pos.x as u16) << 16 | u32::from(pos.y as u16);
        Self::salted(seed, purpose, mix(place).wrapping_add(u32::from(floor)))
    }

    /// One of many streams for the same purpose.
    pub fn salted(seed: u32, purpose: Purpose, salt: u32) -> Self {
        let mut state = mix(mix(mix(seed) ^ purpose as u32) ^ salt);
        let mut bytes = [0; 16];
        for word in bytes.chunks_exact_mut(4) {
            state = state.wrapping_add(0x9E37_79B9);
            word.copy_from_slice(&mix(state).to_le_bytes());
        }
        Self(XorShiftRng::from_seed(bytes))
    }

    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number in `0..bound`, or 0. It multiplies because the SH-4 has no divide instruction.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(bound)) >> 32) as u32
    }

    /// A number in `low..=high`, or `low` if that is empty.
    pub fn between(&mut self, low: i16, high: i16) -> i16 {
        let span = (i32::from(high) - i32::from(low) + 1).max(0) as u32;
        low.wrapping_add(self.below(span) as i16)
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len() as u32) as usize)
    }

    /// One of the things that `choices` yields.
    pub fn choose<T>(&mut self, mut choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = choices.clone().count() as u32;
        choices.nth(self.below(count) as usize)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// Scrambles a number so that neighbours give unrelated results. No two inputs collide.
pub const fn mix(mut value: u32) -> u32 {
    value = (value ^ value >> 16).wrapping_mul(0x7FEB_352D);
    value = (value ^ value >> 15).wrapping_mul(0x846C_A68B);
    value ^ value >> 16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn purposes_give_different_streams() {
        assert_ne!(Rng::new(7, Purpose::Loot).bits(), Rng::new(7, Purpose::Terrain).bits());
    }

    #[test]
    fn between_reaches_both_ends_evenly() {
        let mut rng = Rng::new(0, Purpose::Loot);
        let mut counts = [0; 5];
        for _ in 0..5000 {
            counts[(rng.between(-2, 2) + 2) as usize] += 1;
        }
        assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}

//! The solutions of the rune vaults' levels, as their pack gives them.

use caldoria_core::geometry::Direction;

const PACK: &str = include_str!("../../../assets/vaults/levels.xsb");

/// The steps that solve the level with this number, counted from 1.
pub fn solution(level: u8) -> impl Iterator<Item = Direction> {
    let mut solutions = PACK.lines().filter_map(|line| line.strip_prefix("; Solution: "));
    let letters = solutions.nth(usize::from(level.saturating_sub(1))).unwrap_or_default();
    letters
        .chars()
        .filter_map(|letter| Some(Direction::ALL["urdl".find(letter.to_ascii_lowercase())?]))
}

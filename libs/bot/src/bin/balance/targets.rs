//! How often each difficulty is meant to be won.

use std::ops::RangeInclusive;

use caldoria_bot::Style::{self, OnlyAttacks, Sensible};
use caldoria_core::content::Difficulty::{self, *};

use crate::games::{Games, median_win, percent_won};

/// The median Normal win.
const KEYS: RangeInclusive<u32> = 8_000..=25_000;

pub struct Target {
    pub name: &'static str,
    pub difficulty: Difficulty,
    pub style: Style,
    /// In percent, for each class.
    pub wins: RangeInclusive<f64>,
}

pub static TARGETS: [Target; 6] = [
    Target { name: "Peaceful", difficulty: Peaceful, style: Sensible, wins: 98.0..=100.0 },
    Target { name: "For Kids", difficulty: Kids, style: Sensible, wins: 98.0..=100.0 },
    Target { name: "Easy", difficulty: Easy, style: Sensible, wins: 90.0..=100.0 },
    Target { name: "Normal", difficulty: Normal, style: Sensible, wins: 50.0..=85.0 },
    Target { name: "Hard", difficulty: Hard, style: Sensible, wins: 10.0..=50.0 },
    Target {
        name: "Normal, only attacking",
        difficulty: Normal,
        style: OnlyAttacks,
        wins: 0.0..=49.0,
    },
];

impl Target {
    /// It is the game as it is meant to be played.
    pub fn is_standard(&self) -> bool {
        (self.difficulty, self.style) == (Normal, Sensible)
    }

    /// A line for each way in which its games fall short.
    pub fn misses(&self, games: &Games) -> Vec<String> {
        let name = self.name;
        let wins = games.by_class().map(|(class, reports)| (class, percent_won(reports)));
        let wins = wins.filter(|(_, wins)| !self.wins.contains(wins));
        let keys = median_win(games, |report| report.keys);
        let keys = keys.filter(|keys| self.is_standard() && !KEYS.contains(keys));
        wins.map(|(class, wins)| format!("{name}: the {class:?} wins {wins:.0}%"))
            .chain(keys.map(|keys| format!("{name}: the median win takes {keys} keys")))
            .chain(games.stuck())
            .collect()
    }
}

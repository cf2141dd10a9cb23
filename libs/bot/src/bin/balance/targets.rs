//! How often each difficulty is meant to be won.

use std::ops::RangeInclusive;

use crate::games::{Games, median_win, percent_won};
use crate::rows::Row;

/// The median Normal win.
const KEYS: RangeInclusive<u32> = 8_000..=25_000;

pub struct Target {
    pub row: Row,
    /// In percent, for each class.
    pub wins: RangeInclusive<f64>,
}

pub static TARGETS: [Target; 6] = [
    Target { row: Row::Peaceful, wins: 98.0..=100.0 },
    Target { row: Row::Kids, wins: 98.0..=100.0 },
    Target { row: Row::Easy, wins: 90.0..=100.0 },
    Target { row: Row::Normal, wins: 50.0..=85.0 },
    Target { row: Row::Hard, wins: 10.0..=50.0 },
    Target { row: Row::Attacking, wins: 0.0..=49.0 },
];

impl Target {
    /// A line for each way in which its games fall short.
    pub fn misses(&self, games: &Games) -> Vec<String> {
        let name = self.row.name();
        let wins = games.by_class().map(|(class, reports)| (class, percent_won(reports)));
        let wins = wins.filter(|(_, wins)| !self.wins.contains(wins));
        let keys = median_win(games, |report| report.keys);
        let keys = keys.filter(|keys| self.row == Row::Normal && !KEYS.contains(keys));
        wins.map(|(class, wins)| format!("{name}: the {class:?} wins {wins:.0}%"))
            .chain(keys.map(|keys| format!("{name}: the median win takes {keys} keys")))
            .collect()
    }
}

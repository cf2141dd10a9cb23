//! What the game is tuned to.

use std::ops::RangeInclusive;

use caldoria_bot::Style::{self, OnlyAttacks, Sensible};
use caldoria_bot::{Ending, Report};
use caldoria_core::content::{Class, Difficulty};

use crate::Row;

/// The median Normal win.
pub const KEYS: RangeInclusive<u32> = 8_000..=25_000;
pub const MOST_FIGHTS: u32 = 300;

pub struct Target {
    pub name: &'static str,
    pub difficulty: Difficulty,
    pub style: Style,
    /// In percent, for each class.
    pub wins: RangeInclusive<usize>,
}

pub static TARGETS: [Target; 6] = [
    Target { name: "Peaceful", difficulty: Difficulty::Peaceful, style: Sensible, wins: 98..=100 },
    Target { name: "For Kids", difficulty: Difficulty::Kids, style: Sensible, wins: 98..=100 },
    Target { name: "Easy", difficulty: Difficulty::Easy, style: Sensible, wins: 90..=100 },
    Target { name: "Normal", difficulty: Difficulty::Normal, style: Sensible, wins: 50..=85 },
    Target { name: "Hard", difficulty: Difficulty::Hard, style: Sensible, wins: 10..=50 },
    Target {
        name: "Normal, only attacking",
        difficulty: Difficulty::Normal,
        style: OnlyAttacks,
        wins: 0..=49,
    },
];

pub fn percent_won(reports: &[Report]) -> usize {
    100 * reports.iter().filter(|report| report.ending == Ending::Won).count() / reports.len()
}

impl Row {
    pub fn ended(&self, ending: Ending) -> impl Iterator<Item = &Report> {
        self.classes.iter().flatten().filter(move |report| report.ending == ending)
    }

    pub fn median_win(&self, figure: fn(&Report) -> u32) -> Option<u32> {
        let mut figures: Vec<_> = self.ended(Ending::Won).map(figure).collect();
        figures.sort_unstable();
        figures.get(figures.len() / 2).copied()
    }
}

/// A line for each way in which a row falls short.
pub fn misses(row: &Row) -> Vec<String> {
    let Target { name, difficulty, style, wins } = row.target;
    let mut misses = Vec::new();
    for (class, reports) in Class::ALL.iter().zip(&row.classes) {
        if !wins.contains(&percent_won(reports)) {
            misses.push(format!("{name}: the {class:?} wins {}%", percent_won(reports)));
        }
        for report in reports.iter().filter(|report| report.ending == Ending::Stuck) {
            misses.push(format!("{name}: the {class:?} is stuck in world {}", report.seed));
        }
    }
    if (*difficulty, *style) == (Difficulty::Normal, Sensible) {
        let keys = row.median_win(|report| report.keys).filter(|keys| !KEYS.contains(keys));
        let fights =
            row.median_win(|report| report.bouts.len() as u32).filter(|&it| it > MOST_FIGHTS);
        misses.extend(keys.map(|keys| format!("{name}: the median win takes {keys} keys")));
        misses.extend(fights.map(|fights| format!("{name}: the median win takes {fights} fights")));
    }
    misses
}

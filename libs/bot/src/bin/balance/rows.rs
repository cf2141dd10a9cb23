//! The ways in which the bot plays, and the games of those that were asked for.

use std::ops::RangeInclusive;

use caldoria_bot::Style;
use caldoria_core::content::{Class, Difficulty, Path};
use clap::ValueEnum;

use crate::games::Games;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Row {
    Peaceful,
    Kids,
    Easy,
    Normal,
    Hard,
    Attacking,
    /// Favouring each class's first path.
    Path1,
    Path2,
    Path3,
    Random,
    Unforged,
    /// Ignoring sleepers, doorways, the ground and traps.
    Heedless,
}

impl Row {
    pub const PATHS: [Self; 3] = [Self::Path1, Self::Path2, Self::Path3];

    pub fn name(self) -> &'static str {
        match self {
            Self::Peaceful => "Peaceful",
            Self::Kids => "For Kids",
            Self::Easy => "Easy",
            Self::Normal => "Normal",
            Self::Hard => "Hard",
            Self::Attacking => "Normal, only attacking",
            Self::Path1 => "Normal, favouring the first path",
            Self::Path2 => "Normal, favouring the second path",
            Self::Path3 => "Normal, favouring the third path",
            Self::Random => "Normal, choosing at random",
            Self::Unforged => "Normal, never forging",
            Self::Heedless => "Normal, ignoring position",
        }
    }

    fn difficulty(self) -> Difficulty {
        match self {
            Self::Peaceful => Difficulty::Peaceful,
            Self::Kids => Difficulty::Kids,
            Self::Easy => Difficulty::Easy,
            Self::Hard => Difficulty::Hard,
            _ => Difficulty::Normal,
        }
    }

    fn style(self, class: Class) -> Style {
        match self {
            Self::Attacking => Style::OnlyAttacks,
            Self::Path1 => Style::Favouring(Path::of(class)[0]),
            Self::Path2 => Style::Favouring(Path::of(class)[1]),
            Self::Path3 => Style::Favouring(Path::of(class)[2]),
            Self::Random => Style::Random,
            Self::Unforged => Style::NeverForges,
            Self::Heedless => Style::Heedless,
            _ => Style::Sensible,
        }
    }
}

pub struct Rows(Vec<(Row, Games)>);

impl Rows {
    pub fn play(rows: &[Row], worlds: &RangeInclusive<u32>) -> Self {
        let play = |&row: &Row| {
            (row, Games::play(row.name(), worlds, row.difficulty(), |class| row.style(class)))
        };
        Self(rows.iter().map(play).collect())
    }

    /// `None` if it was not played.
    pub fn get(&self, row: Row) -> Option<&Games> {
        self.0.iter().find(|it| it.0 == row).map(|it| &it.1)
    }

    pub fn all(&self) -> impl Iterator<Item = (Row, &Games)> + Clone {
        self.0.iter().map(|(row, games)| (*row, games))
    }
}

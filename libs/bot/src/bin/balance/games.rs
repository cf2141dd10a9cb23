//! The same worlds, played by each class in one way.

use std::ops::RangeInclusive;

use caldoria_bot::{Ending, Report, Style, Trial, sweep};
use caldoria_core::Machine;
use caldoria_core::content::{Class, Difficulty, WorldKind};
use caldoria_core::rules::Setup;

pub struct Games {
    pub name: String,
    /// In the order of `Class::ALL`.
    classes: Vec<Vec<Report>>,
}

impl Games {
    /// Half of the worlds are of each kind, and half are played on each machine.
    pub fn play(
        name: &str,
        worlds: &RangeInclusive<u32>,
        difficulty: Difficulty,
        style: impl Fn(Class) -> Style,
    ) -> Self {
        eprintln!("Playing {name}");
        let trial = |class, seed: u32| Trial {
            setup: Setup {
                class,
                difficulty,
                world: WorldKind::ALL[seed as usize % 2],
                ..Setup::new(seed)
            },
            machine: [Machine::Desktop, Machine::Calculator][seed as usize / 2 % 2],
            style: style(class),
        };
        let play = |&class| sweep(&Vec::from_iter(worlds.clone().map(|seed| trial(class, seed))));
        Self { name: name.to_owned(), classes: Class::ALL.iter().map(play).collect() }
    }

    pub fn of(&self, class: Class) -> &[Report] {
        &self.classes[class as usize]
    }

    pub fn by_class(&self) -> impl Iterator<Item = (Class, &[Report])> {
        Class::ALL.iter().map(|&class| (class, self.of(class)))
    }

    pub fn all(&self) -> impl Iterator<Item = &Report> + Clone {
        self.classes.iter().flatten()
    }

    /// A line for each game in which the bot was stuck.
    pub fn stuck(&self) -> impl Iterator<Item = String> {
        self.by_class().flat_map(move |(class, reports)| {
            let stuck = reports.iter().filter(|report| report.ending == Ending::Stuck);
            stuck.map(move |it| {
                format!("{}: the {class:?} is stuck in world {}", self.name, it.seed)
            })
        })
    }
}

/// The percentage of `items` that suit, or 0 if there are none.
pub fn percent<T>(items: impl IntoIterator<Item = T>, suits: impl Fn(T) -> bool) -> f64 {
    let count = |(some, all): (u32, u32), item| (some + u32::from(suits(item)), all + 1);
    let (some, all) = items.into_iter().fold((0, 0), count);
    100.0 * f64::from(some) / f64::from(all.max(1))
}

pub fn percent_won<'a>(reports: impl IntoIterator<Item = &'a Report>) -> f64 {
    percent(reports, |report| report.ending == Ending::Won)
}

pub fn median_win(games: &Games, figure: fn(&Report) -> u32) -> Option<u32> {
    let wins = games.all().filter(|report| report.ending == Ending::Won);
    let mut figures: Vec<_> = wins.map(figure).collect();
    figures.sort_unstable();
    figures.get(figures.len() / 2).copied()
}

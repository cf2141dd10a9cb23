//! The same numbers, played by each class at one rank and in one style.

use std::ops::RangeInclusive;

use caldoria_bot::{Ending, Report, Style, Trial, sweep};
use caldoria_core::Machine;
use caldoria_core::content::Class;
use caldoria_core::content::descent::{FLOORS, Rank};
use caldoria_core::rules::{Mode, Setup};

pub struct Runs {
    pub rank: Rank,
    style: Style,
    reports: Vec<(Class, Report)>,
}

impl Runs {
    pub fn play(rank: Rank, style: Style, numbers: &RangeInclusive<u32>) -> Self {
        eprintln!("Playing the Descent at rank {}, {style:?}", rank as u8);
        let trial = |class, seed: u32| Trial {
            setup: Setup { mode: Mode::Descent(rank), class, ..Setup::new(seed) },
            machine: [Machine::Desktop, Machine::Calculator][seed as usize % 2],
            style,
        };
        let trials =
            Class::ALL.iter().flat_map(|&class| numbers.clone().map(move |it| trial(class, it)));
        let trials = Vec::from_iter(trials);
        let classes = trials.iter().map(|trial| trial.setup.class);
        Self { rank, style, reports: classes.zip(sweep(&trials)).collect() }
    }

    pub fn all(&self) -> impl Iterator<Item = &Report> + Clone {
        self.reports.iter().map(|it| &it.1)
    }

    pub fn that_end(&self, ending: Ending) -> impl Iterator<Item = &Report> + Clone {
        self.all().filter(move |report| report.ending == ending)
    }

    /// In percent, as are the next two.
    pub fn wins(&self) -> f64 {
        percent(self.that_end(Ending::Won).count(), self.reports.len())
    }

    pub fn wins_by_class(&self) -> Vec<f64> {
        let wins = |class: &Class| {
            self.reports.iter().filter(|it| it.0 == *class && it.1.ending == Ending::Won).count()
        };
        Class::ALL
            .iter()
            .map(|class| percent(wins(class), self.reports.len() / Class::ALL.len()))
            .collect()
    }

    pub fn deaths_by_floor(&self) -> Vec<f64> {
        let deaths = self.that_end(Ending::Died);
        let on = |floor| deaths.clone().filter(|report| report.progress == floor).count();
        (1..=FLOORS).map(|floor| percent(on(floor), deaths.clone().count())).collect()
    }

    /// A figure of each win, from the least.
    pub fn of_wins(&self, figure: fn(&Report) -> usize) -> Vec<usize> {
        let mut figures: Vec<_> = self.that_end(Ending::Won).map(figure).collect();
        figures.sort_unstable();
        figures
    }

    /// A line for each run in which the bot was stuck.
    pub fn stuck(&self) -> impl Iterator<Item = String> {
        let stuck = self.reports.iter().filter(|it| it.1.ending == Ending::Stuck);
        stuck.map(|(class, Report { seed, progress, .. })| {
            let (rank, style) = (self.rank as u8, self.style);
            format!("{style:?}: the {class:?} is stuck on floor {progress} of number {seed}, rank {rank}")
        })
    }
}

pub fn percent(some: usize, all: usize) -> f64 {
    100.0 * some as f64 / all.max(1) as f64
}

pub fn median(sorted: &[usize]) -> usize {
    sorted.get(sorted.len() / 2).copied().unwrap_or(0)
}

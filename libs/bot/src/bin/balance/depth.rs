//! Whether fights on Normal are decisions, and heroes unlike each other.

use std::ops::RangeInclusive;

use caldoria_bot::{Bout, Deed, Ending, Report};
use caldoria_core::content::{Class, Enemy, Path};

use crate::games::{Games, median_win, percent, percent_won};

/// The reports of each way to play on Normal.
pub struct Depth<'a> {
    pub sensible: &'a Games,
    /// Favouring each class's first, second and third path.
    pub paths: [Games; 3],
    pub random: Games,
    pub unforged: Games,
}

/// One line of the table. It holds if each of its figures is within `bounds`.
pub struct Measure {
    pub name: &'static str,
    /// Each with what it is of, if there are several.
    pub figures: Vec<(String, f64)>,
    pub unit: &'static str,
    pub bounds: RangeInclusive<f64>,
}

impl Measure {
    pub fn holds(&self) -> bool {
        self.figures.iter().all(|(_, figure)| self.bounds.contains(figure))
    }
}

impl Depth<'_> {
    pub fn variants(&self) -> impl Iterator<Item = &Games> {
        self.paths.iter().chain([&self.random, &self.unforged])
    }

    pub fn measures(&self) -> Vec<Measure> {
        let games = self.sensible;
        let one = |figure: f64| vec![(String::new(), figure)];
        let of_fights = |suits: fn(&Bout) -> bool| one(percent(bouts(games.all()), suits));
        let by_class = |figure: fn(&[Report]) -> (String, f64)| {
            let named = |(class, reports): (Class, &[Report])| {
                let (what, figure) = figure(reports);
                (format!("{class:?} {what}").trim_end().to_owned(), figure)
            };
            games.by_class().map(named).collect()
        };
        let wins = |games: &Games| percent_won(games.all());
        let paths = Class::ALL.iter().flat_map(|&class| {
            let paths = Path::of(class).into_iter().zip(&self.paths);
            paths.map(move |(path, games)| (format!("{path:?}"), percent_won(games.of(class))))
        });
        let deaths = games.all().filter(|report| report.ending == Ending::Died);
        let fights = median_win(games, |report| report.chronicle.bouts.len() as u32);

        let at_most = |most: f64| f64::MIN..=most;
        let at_least = |least: f64| least..=f64::MAX;
        let measure = |name, figures, unit, bounds| Measure { name, figures, unit, bounds };
        vec![
            measure("Fights in the median win", one(fights.unwrap_or(0).into()), "", 80.0..=140.0),
            measure(
                "Fights over in one move",
                of_fights(|it| it.deeds.len() <= 1),
                "%",
                at_most(20.0),
            ),
            measure(
                "Fights that cost a quarter of HP",
                of_fights(|it| it.toll() >= 25),
                "%",
                at_least(20.0),
            ),
            measure(
                "Fights against several foes",
                of_fights(|it| it.foes > 1),
                "%",
                at_least(35.0),
            ),
            measure("Share of the commonest move", by_class(commonest_move), "%", at_most(50.0)),
            measure("Wins when a path is favoured", paths.collect(), "%", 45.0..=85.0),
            measure(
                "Talents and relics that two winners share",
                by_class(likeness),
                "%",
                at_most(45.0),
            ),
            measure(
                "Wins lost to random talents, relics and targets",
                one(wins(games) - wins(&self.random)),
                " points",
                at_least(15.0),
            ),
            measure(
                "Wins kept with no forge",
                one(100.0 * wins(&self.unforged) / wins(games)),
                "%",
                at_least(50.0),
            ),
            measure(
                "Deaths that are at the Dark Lord",
                one(percent(deaths, fell_to_him)),
                "%",
                at_most(50.0),
            ),
        ]
    }
}

fn bouts<'a>(reports: impl IntoIterator<Item = &'a Report>) -> impl Iterator<Item = &'a Bout> {
    reports.into_iter().flat_map(|report| &report.chronicle.bouts)
}

fn fell_to_him(report: &Report) -> bool {
    report.was_slain && report.chronicle.bouts.last().is_some_and(|it| it.enemy == Enemy::DarkLord)
}

fn commonest_move(reports: &[Report]) -> (String, f64) {
    let deeds = || bouts(reports).flat_map(|bout| &bout.deeds);
    let mut kinds = Vec::new();
    for deed in deeds() {
        if !kinds.contains(deed) {
            kinds.push(*deed);
        }
    }
    let shares = kinds.into_iter().map(|kind| (kind, percent(deeds(), |&deed| deed == kind)));
    match shares.max_by(|one, other| one.1.total_cmp(&other.1)) {
        Some((Deed::Spell(spell), share)) => (format!("({spell:?})"), share),
        Some((deed, share)) => (format!("({deed:?})"), share),
        None => (String::new(), 0.0),
    }
}

/// Over every two winners, the share of the one's talents and relics that the other has too.
fn likeness(reports: &[Report]) -> (String, f64) {
    let winners = || reports.iter().filter(|report| report.ending == Ending::Won);
    let pairs = winners().flat_map(|one| {
        winners().filter(move |other| other.seed != one.seed).map(move |other| (one, other))
    });
    let perks = pairs.flat_map(|(one, other)| {
        one.chronicle.build.iter().map(move |perk| other.chronicle.build.contains(perk))
    });
    (String::new(), percent(perks, |is_shared| is_shared))
}

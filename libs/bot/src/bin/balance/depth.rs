//! Whether fights on Normal are decisions, and heroes unlike each other.

use std::ops::RangeInclusive;

use caldoria_bot::{Bout, Deed, Ending, Report};
use caldoria_core::content::{Class, Enemy, Path};

use crate::games::{Games, median_win, percent, percent_won};
use crate::rows::{Row, Rows};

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

/// Those that the rows played can tell.
pub fn measures(rows: &Rows) -> Vec<Measure> {
    let one = |figure: f64| vec![(String::new(), figure)];
    let normal = rows.get(Row::Normal);
    let of_fights = |suits: fn(&Bout) -> bool| Some(one(percent(bouts(normal?.all()), suits)));
    let by_class = |figure: fn(&[Report]) -> (String, f64)| {
        let named = |(class, reports): (Class, &[Report])| {
            let (what, figure) = figure(reports);
            (format!("{class:?} {what}").trim_end().to_owned(), figure)
        };
        Some(normal?.by_class().map(named).collect())
    };
    let against_normal = |row: Row, figure: fn(f64, f64) -> f64| {
        Some(one(figure(percent_won(rows.get(row)?.all()), percent_won(normal?.all()))))
    };
    let paths = Class::ALL.iter().flat_map(|&class| {
        Path::of(class).into_iter().zip(Row::PATHS).filter_map(move |(path, row)| {
            Some((format!("{path:?}"), percent_won(rows.get(row)?.of(class))))
        })
    });
    let fights = |games| median_win(games, |report| report.chronicle.bouts.len() as u32);
    let at_his_hands = |games: &Games| {
        one(percent(games.all().filter(|report| report.ending == Ending::Died), fell_to_him))
    };

    let at_most = |most: f64| f64::MIN..=most;
    let at_least = |least: f64| least..=f64::MAX;
    let mut measures = Vec::new();
    let mut add = |name, figures: Option<Vec<_>>, unit, bounds| {
        let figures = figures.filter(|figures| !figures.is_empty());
        measures.extend(figures.map(|figures| Measure { name, figures, unit, bounds }));
    };
    let fights = normal.map(|games| one(fights(games).unwrap_or(0).into()));
    add("Fights in the median win", fights, "", 80.0..=140.0);
    add("Fights over in one move", of_fights(|it| it.deeds.len() <= 1), "%", at_most(20.0));
    add("Fights that cost a quarter of HP", of_fights(|it| it.toll() >= 25), "%", at_least(20.0));
    add("Fights against several foes", of_fights(|it| it.foes > 1), "%", at_least(35.0));
    add("Share of the commonest move", by_class(commonest_move), "%", at_most(50.0));
    add("Wins when a path is favoured", Some(paths.collect()), "%", 45.0..=85.0);
    add("Talents and relics that two winners share", by_class(likeness), "%", at_most(45.0));
    let lost = against_normal(Row::Random, |wins, usual| usual - wins);
    add("Wins lost to random talents, relics and targets", lost, " points", at_least(15.0));
    let lost = against_normal(Row::Heedless, |wins, usual| usual - wins);
    let name = "Wins lost by ignoring sleepers, doorways, ground and traps";
    add(name, lost, " points", at_least(10.0));
    let kept = against_normal(Row::Unforged, |wins, usual| 100.0 * wins / usual);
    add("Wins kept with no forge", kept, "%", at_least(50.0));
    add("Deaths that are at the Dark Lord", normal.map(at_his_hands), "%", at_most(50.0));
    measures
}

pub fn bouts<'a>(reports: impl IntoIterator<Item = &'a Report>) -> impl Iterator<Item = &'a Bout> {
    reports.into_iter().flat_map(|report| &report.chronicle.bouts)
}

fn fell_to_him(report: &Report) -> bool {
    report.was_slain && report.chronicle.bouts.last().is_some_and(|it| it.enemy == Enemy::DarkLord)
}

pub fn share_of(deed: Deed, reports: &[Report]) -> f64 {
    percent(bouts(reports).flat_map(|bout| &bout.deeds), |&it| it == deed)
}

fn commonest_move(reports: &[Report]) -> (String, f64) {
    let shares = Deed::ALL.map(|deed| (format!("({deed:?})"), share_of(deed, reports)));
    shares.into_iter().max_by(|one, other| one.1.total_cmp(&other.1)).unwrap_or_default()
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

//! The results in Markdown.

use std::ops::RangeInclusive;

use caldoria_bot::{Ending, Report};
use caldoria_core::content::{Class, Perk, Relic, Talent};

use crate::depth::{Depth, Measure};
use crate::games::{Games, median_win, percent_won};
use crate::targets::{TARGETS, Target};

/// `rows` are in the order of `TARGETS`.
pub fn difficulties(rows: &[Games], worlds: &RangeInclusive<u32>) -> String {
    let classes: String = Class::ALL.iter().map(|class| format!(" {class:?} |")).collect();
    let rule = "---:|".repeat(Class::ALL.len() + 5);
    let lines: String = TARGETS.iter().zip(rows).map(difficulty).collect();
    let (first, last) = (worlds.start(), worlds.end());
    format!(
        "Games won by the bot, which only presses keys and never reloads, but knows the whole map.\n\
         `cargo xtask balance` plays worlds {first} to {last} with each class, half of each kind and \
         half on each machine.\n\
         Keys, fights and level are those of the median win.\n\n\
         | Difficulty |{classes} Target | Stuck | Keys | Fights | Level |\n|---|{rule}\n{lines}"
    )
}

fn difficulty((Target { name, wins, .. }, games): (&Target, &Games)) -> String {
    let won: String = games.by_class().map(|it| format!(" {:.0}% |", percent_won(it.1))).collect();
    let median = |figure: fn(&Report) -> u32| {
        median_win(games, figure).map_or("-".to_owned(), |median| median.to_string())
    };
    format!(
        "| {name} |{won} {}-{}% | {} | {} | {} | {} |\n",
        wins.start(),
        wins.end(),
        games.all().filter(|report| report.ending == Ending::Stuck).count(),
        median(|report| report.keys),
        median(|report| report.chronicle.bouts.len() as u32),
        median(|report| report.level.into()),
    )
}

pub fn measures(measures: &[Measure]) -> String {
    let lines: String = measures.iter().map(measure).collect();
    format!(
        "\nOn Normal, in the same worlds. Each spell counts as a move, and a fight costs what the hero's\n\
         HP fall by, from its start to their lowest.\n\n\
         | Measure | Measured | Target |\n|---|---|---|\n{lines}"
    )
}

fn measure(measure: &Measure) -> String {
    let Measure { name, figures, unit, bounds } = measure;
    let figures = figures.iter().map(|(of, it)| format!("{of} {it:.0}{unit}").trim().to_owned());
    let target = match (*bounds.start(), *bounds.end()) {
        (f64::MIN, most) => format!("at most {most}{unit}"),
        (least, f64::MAX) => format!("at least {least}{unit}"),
        (least, most) => format!("{least} to {most}{unit}"),
    };
    let verdict = if measure.holds() { "" } else { ", missed" };
    format!("| {name} | {} | {target}{verdict} |\n", Vec::from_iter(figures).join(", "))
}

/// Shows what is never worth taking, or always.
pub fn perks(depth: &Depth) -> String {
    let talents = Talent::ALL.iter().map(|&it| (format!("{it:?}"), Perk::Talent(it)));
    let relics = Relic::ALL.iter().map(|&it| (format!("{it:?}"), Perk::Relic(it)));
    let line = |(name, perk): (String, Perk)| {
        let count = |list: fn(&Report) -> &Vec<Perk>| {
            depth.sensible.all().flat_map(list).filter(|&&it| it == perk).count()
        };
        let offers = count(|report| &report.chronicle.offered);
        let taken = 100 * count(|report| &report.chronicle.taken) / offers.max(1);
        let wins = |games: &Games| {
            let takers = games.all().filter(|report| report.chronicle.taken.contains(&perk));
            format!("{:.0}% of {}", percent_won(takers.clone()), takers.count())
        };
        let (chosen, by_chance) = (wins(depth.sensible), wins(&depth.random));
        format!("| {name} | {offers} | {taken}% | {chosen} | {by_chance} |\n")
    };
    format!(
        "\n| Talent or relic | Offers | Taken | Wins when chosen | Wins when taken at random |\n\
         |---|---:|---:|---:|---:|\n{}",
        String::from_iter(talents.chain(relics).map(line))
    )
}

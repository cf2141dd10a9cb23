//! The results in Markdown.

use std::ops::RangeInclusive;

use caldoria_bot::{Ending, Report};
use caldoria_core::content::Class;

use crate::depth::Measure;
use crate::games::{Games, median_win, percent_won};
use crate::rows::{Row, Rows};
use crate::targets::TARGETS;

pub fn difficulties(rows: &Rows, worlds: &RangeInclusive<u32>) -> String {
    let classes: String = Class::ALL.iter().map(|class| format!(" {class:?} |")).collect();
    let rule = "---:|".repeat(Class::ALL.len() + 5);
    let lines: String = rows.all().map(difficulty).collect();
    let (first, last) = (worlds.start(), worlds.end());
    format!(
        "Games won by the bot, which only presses keys and never reloads, but knows the whole map.\n\
         `cargo xtask balance` plays worlds {first} to {last} with each class, half of each kind and \
         half on each machine.\n\
         Keys, fights and level are those of the median win.\n\n\
         | Difficulty |{classes} Target | Stuck | Keys | Fights | Level |\n|---|{rule}\n{lines}"
    )
}

fn difficulty((row, games): (Row, &Games)) -> String {
    let (name, target) = (row.name(), TARGETS.iter().find(|it| it.row == row));
    let target =
        target.map_or("below".to_owned(), |it| format!("{}-{}%", it.wins.start(), it.wins.end()));
    let won: String = games.by_class().map(|it| format!(" {:.0}% |", percent_won(it.1))).collect();
    let median = |figure: fn(&Report) -> u32| {
        median_win(games, figure).map_or("-".to_owned(), |median| median.to_string())
    };
    format!(
        "| {name} |{won} {target} | {} | {} | {} | {} |\n",
        games.all().filter(|report| report.ending == Ending::Stuck).count(),
        median(|report| report.keys),
        median(|report| report.chronicle.bouts.len() as u32),
        median(|report| report.level.into()),
    )
}

pub fn measures(measures: &[Measure]) -> String {
    let lines: String = measures.iter().map(measure).collect();
    format!(
        "\nOn Normal, in the same worlds. All spells count as one move, and a fight costs what the hero's\n\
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

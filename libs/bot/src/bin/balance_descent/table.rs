//! The Descent's results in Markdown.

use std::ops::RangeInclusive;

use caldoria_bot::{Ending, Report};
use caldoria_core::content::descent::{Act, FLOORS};
use caldoria_core::content::{Class, Enemy};

use crate::measures::Measure;
use crate::runs::{Runs, median, percent};

fn cells(percentages: Vec<f64>) -> String {
    percentages.iter().map(|it| format!(" {it:.0}% |")).collect()
}

pub fn ranks(ranks: &[Runs], numbers: &RangeInclusive<u32>) -> String {
    let line = |runs: &Runs| {
        let usual = |figure: fn(&Report) -> usize| median(&runs.of_wins(figure));
        format!(
            "| {} |{} {:.1}% | {} | {} | {} | {} |\n",
            runs.rank as u8,
            cells(runs.wins_by_class()),
            runs.wins(),
            runs.stuck().count(),
            usual(|report| report.keys as usize),
            usual(|report| report.chronicle.bouts.len()),
            usual(|report| report.level.into()),
        )
    };
    let classes: String = Class::ALL.iter().map(|class| format!(" {class:?} |")).collect();
    format!(
        "Descents won by the bot, in numbers {} to {} with each class. Keys, fights and level are those\n\
         of the median win.\n\n| Rank |{classes} All | Stuck | Keys | Fights | Level |\n|{}\n{}",
        numbers.start(),
        numbers.end(),
        "---:|".repeat(Class::ALL.len() + 6),
        String::from_iter(ranks.iter().map(line)),
    )
}

pub fn deaths(runs: &Runs) -> String {
    let floors: String = (1..=FLOORS).map(|floor| format!(" {floor} |")).collect();
    let (rule, shares) = ("---:|".repeat(FLOORS.into()), cells(runs.deaths_by_floor()));
    format!("\n| Floor |{floors}\n|---|{rule}\n| Deaths at rank 0 |{shares}\n")
}

pub fn measures(measures: &[Measure]) -> String {
    let line = |Measure { name, measured, target, holds }: &Measure| {
        format!("| {name} | {measured} | {target}{} |\n", if *holds { "" } else { ", missed" })
    };
    format!(
        "\n| Measure | Measured | Target |\n|---|---|---|\n{}",
        String::from_iter(measures.iter().map(line))
    )
}

/// Shows a boss that is much harder than the others of its act.
pub fn bosses(runs: &Runs) -> String {
    let line = |boss: Enemy| {
        let met =
            runs.all().filter(|report| report.chronicle.bouts.iter().any(|it| it.enemy == boss));
        let fell =
            |report: &&Report| report.chronicle.bouts.last().is_some_and(|it| it.enemy == boss);
        let (met, slew) = (met.count(), runs.that_end(Ending::Died).filter(fell).count());
        format!("| {boss:?} | {met} | {:.0}% |\n", percent(slew, met))
    };
    let lines = Act::ALL.iter().flat_map(|act| act.info().bosses).map(line);
    format!("\n| Boss | Fights | Lost |\n|---|---:|---:|\n{}", String::from_iter(lines))
}

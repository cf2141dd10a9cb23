//! The results as a section of the manual.

use std::ops::RangeInclusive;

use caldoria_bot::{Ending, Report};
use caldoria_core::content::Class;

use crate::Row;
use crate::targets::percent_won;

pub fn markdown(rows: &[Row], worlds: RangeInclusive<u32>) -> String {
    let classes: String = Class::ALL.iter().map(|class| format!(" {class:?} |")).collect();
    let rule = "---:|".repeat(Class::ALL.len() + 5);
    let lines: String = rows.iter().map(line).collect();
    let (first, last) = worlds.into_inner();
    format!(
        "Games won by the bot, which only presses keys and never reloads, but knows the whole map.\n\
         `cargo xtask balance` plays worlds {first} to {last} with each class, half of each kind and \
         half on each machine.\n\
         Keys, fights and level are those of the median win.\n\n\
         | Difficulty |{classes} Target | Stuck | Keys | Fights | Level |\n|---|{rule}\n{lines}"
    )
}

fn line(row: &Row) -> String {
    let (name, wins) = (row.target.name, &row.target.wins);
    let won: String =
        row.classes.iter().map(|games| format!(" {}% |", percent_won(games))).collect();
    let median = |figure: fn(&Report) -> u32| {
        row.median_win(figure).map_or("-".to_owned(), |median| median.to_string())
    };
    format!(
        "| {name} |{won} {}-{}% | {} | {} | {} | {} |\n",
        wins.start(),
        wins.end(),
        row.ended(Ending::Stuck).count(),
        median(|report| report.keys),
        median(|report| report.bouts.len() as u32),
        median(|report| report.level.into()),
    )
}

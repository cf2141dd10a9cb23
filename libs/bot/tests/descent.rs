//! The bot in the Descent.

use std::collections::BTreeSet;

use caldoria_bot::{Ending, Report, Style, Trial, sweep};
use caldoria_core::Machine;
use caldoria_core::content::descent::{FLOORS, Rank};
use caldoria_core::content::{Class, Perk};
use caldoria_core::rules::{Mode, Setup};

fn runs(rank: Rank, machine: Machine) -> Vec<Report> {
    let trial = |seed: u32| {
        let class = Class::ALL[seed as usize % 4];
        let setup = Setup { mode: Mode::Descent(rank), class, ..Setup::new(seed) };
        Trial { setup, machine, style: Style::Sensible }
    };
    sweep(&Vec::from_iter((1..=24).map(trial)))
}

#[test]
fn a_run_is_the_same_on_both_machines_and_a_win_has_a_full_build_of_its_own() {
    let story = |report: &Report| {
        let foes =
            Vec::from_iter(report.chronicle.bouts.iter().map(|it| (it.enemy, it.deeds.clone())));
        (report.ending, report.progress, report.level, foes)
    };
    let (desktop, calculator) =
        (runs(Rank::Open, Machine::Desktop), runs(Rank::Open, Machine::Calculator));
    assert!(desktop.iter().map(story).eq(calculator.iter().map(story)));
    assert!(desktop.iter().all(|report| report.ending != Ending::Stuck));

    let wins = Vec::from_iter(desktop.iter().filter(|report| report.ending == Ending::Won));
    for win in &wins {
        let count = |is_talent| {
            win.chronicle
                .build
                .iter()
                .filter(|it| matches!(it, Perk::Talent(_)) == is_talent)
                .count()
        };
        assert!(win.progress == FLOORS && count(true) >= 7 && count(false) == 3, "{}", win.seed);
    }
    let builds = BTreeSet::from_iter(wins.iter().map(|win| format!("{:?}", win.chronicle.build)));
    assert!(wins.len() >= 4 && builds.len() == wins.len());
}

#[test]
fn the_top_rank_is_played_to_an_end() {
    assert!(
        runs(Rank::Abyss, Machine::Calculator).iter().all(|report| report.ending != Ending::Stuck)
    );
}

//! `cargo xtask balance`: measures how often the bot wins, and holds that to the game's targets.

mod table;
mod targets;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use caldoria_bot::{Report, Trial, sweep};
use caldoria_core::Machine;
use caldoria_core::content::{Class, WorldKind};
use caldoria_core::rules::Setup;
use clap::Parser;
use targets::{TARGETS, Target};

const START: &str = "<!-- balance -->\n";
const END: &str = "<!-- /balance -->";

/// Lets the bot play each class on each difficulty, and fails if a target is missed.
#[derive(Parser)]
#[command(bin_name = "cargo xtask balance")]
struct Flags {
    /// How many worlds each class plays
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    worlds: u32,
    /// The first world number
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(..4_000_000_000))]
    first: u32,
    /// Write the table in this page, between its balance markers
    #[arg(long, value_name = "PAGE")]
    write: Option<PathBuf>,
}

/// What came of one target's games.
struct Row {
    target: &'static Target,
    /// In the order of `Class::ALL`.
    classes: Vec<Vec<Report>>,
}

fn main() -> Result<()> {
    let flags = Flags::parse();
    let rows: Vec<_> = TARGETS.iter().map(|target| measure(target, &flags)).collect();
    let table = table::markdown(&rows, flags.first..=flags.first + flags.worlds - 1);
    print!("{table}");
    if let Some(page) = &flags.write {
        write(page, &table).with_context(|| page.display().to_string())?;
    }
    let misses: Vec<_> = rows.iter().flat_map(targets::misses).collect();
    ensure!(misses.is_empty(), "targets were missed:\n{}", misses.join("\n"));
    Ok(())
}

fn measure(target: &'static Target, flags: &Flags) -> Row {
    eprintln!("Playing {}", target.name);
    let trial = |class, seed: u32| Trial {
        setup: Setup {
            class,
            difficulty: target.difficulty,
            world: WorldKind::ALL[seed as usize % 2],
            ..Setup::new(seed)
        },
        machine: [Machine::Desktop, Machine::Calculator][seed as usize / 2 % 2],
        style: target.style,
    };
    let seeds = || flags.first..flags.first + flags.worlds;
    let play = |&class| sweep(&Vec::from_iter(seeds().map(|seed| trial(class, seed))));
    Row { target, classes: Class::ALL.iter().map(play).collect() }
}

fn write(page: &Path, table: &str) -> Result<()> {
    let text = fs::read_to_string(page)?;
    let (before, rest) = text.split_once(START).context("no <!-- balance --> line")?;
    let (_, after) = rest.split_once(END).context("no <!-- /balance --> line")?;
    Ok(fs::write(page, [before, START, table, END, after].concat())?)
}

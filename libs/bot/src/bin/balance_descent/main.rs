//! `cargo xtask balance descent`: measures the bot's Descents, and holds them to their targets.

mod measures;
mod runs;
mod table;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use caldoria_bot::Style;
use caldoria_core::content::descent::Rank;
use clap::Parser;
use runs::Runs;

const START: &str = "<!-- descent -->\n";
const END: &str = "<!-- /descent -->";

/// Lets the bot play the Descent with each class at each rank, and fails if a target is missed.
#[derive(Parser)]
#[command(bin_name = "cargo xtask balance descent")]
struct Flags {
    /// How many numbers each class plays
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    worlds: u32,
    /// The first number
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(..4_000_000_000))]
    first: u32,
    /// The ranks to play besides 0
    #[arg(long, value_delimiter = ',', default_value = "1,2,3,4,5,6,7,8,9,10", value_parser = clap::value_parser!(u8).range(..=10))]
    ranks: Vec<u8>,
    /// Write the tables in this page, between its descent markers
    #[arg(long, value_name = "PAGE")]
    write: Option<PathBuf>,
}

fn main() -> Result<()> {
    let flags = Flags::parse();
    let numbers = flags.first..=flags.first + flags.worlds - 1;
    let ranks =
        Rank::ALL.iter().filter(|&&it| it == Rank::Open || flags.ranks.contains(&(it as u8)));
    let ranks: Vec<_> = ranks.map(|&rank| Runs::play(rank, Style::Sensible, &numbers)).collect();
    let heedless = Runs::play(Rank::Open, Style::Heedless, &numbers);
    let measures = measures::all(&ranks, &heedless);

    let tables =
        table::ranks(&ranks, &numbers) + &table::deaths(&ranks[0]) + &table::measures(&measures);
    print!("{tables}{}", table::bosses(&ranks[0]));
    if let Some(page) = &flags.write {
        write(page, &tables).with_context(|| page.display().to_string())?;
    }
    let misses = measures.iter().filter(|it| !it.holds).map(|it| it.name.to_owned());
    let misses: Vec<_> =
        misses.chain(ranks.iter().chain([&heedless]).flat_map(Runs::stuck)).collect();
    ensure!(misses.is_empty(), "targets were missed:\n{}", misses.join("\n"));
    Ok(())
}

fn write(page: &Path, tables: &str) -> Result<()> {
    let text = fs::read_to_string(page)?;
    let (before, rest) = text.split_once(START).context("no <!-- descent --> line")?;
    let (_, after) = rest.split_once(END).context("no <!-- /descent --> line")?;
    Ok(fs::write(page, [before, START, tables, END, after].concat())?)
}

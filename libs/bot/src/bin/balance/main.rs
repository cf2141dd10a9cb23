//! `cargo xtask balance`: measures the bot's games, and holds them to the game's targets.

mod depth;
mod games;
mod insight;
mod rows;
mod table;
mod targets;

use std::fs;
use std::path::{self, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use rows::{Row, Rows};
use targets::TARGETS;

const START: &str = "<!-- balance -->\n";
const END: &str = "<!-- /balance -->";

/// Lets the bot play each class on each difficulty and in each style, and fails if a target is missed.
#[derive(Parser)]
#[command(bin_name = "cargo xtask balance")]
struct Flags {
    /// How many worlds each class plays
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    worlds: u32,
    /// The first world number
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(..4_000_000_000))]
    first: u32,
    /// Play only these rows, and report only what they measure
    #[arg(long, value_name = "ROWS", value_delimiter = ',', conflicts_with = "write")]
    only: Vec<Row>,
    /// Also show where heroes die, their moves, and how each talent and relic fares
    #[arg(long)]
    details: bool,
    /// Write the tables in this page, between its balance markers
    #[arg(long, value_name = "PAGE")]
    write: Option<PathBuf>,
}

fn main() -> Result<()> {
    let flags = Flags::parse();
    let worlds = flags.first..=flags.first + flags.worlds - 1;
    let wanted = if flags.only.is_empty() { Row::value_variants() } else { &flags.only };
    let rows = Rows::play(wanted, &worlds);
    let measures = depth::measures(&rows);

    let tables = table::difficulties(&rows, &worlds) + &table::measures(&measures);
    print!("{tables}");
    if flags.details {
        print!("{}{}{}", insight::deaths(&rows), insight::moves(&rows), insight::perks(&rows));
    }
    if let Some(page) = &flags.write {
        write(page, &tables).with_context(|| page.display().to_string())?;
    }
    let misses = TARGETS.iter().filter_map(|it| Some(it.misses(rows.get(it.row)?))).flatten();
    let misses: Vec<_> = misses
        .chain(rows.all().flat_map(|(_, games)| games.stuck()))
        .chain(measures.iter().filter(|it| !it.holds()).map(|it| it.name.to_owned()))
        .collect();
    ensure!(misses.is_empty(), "targets were missed:\n{}", misses.join("\n"));
    Ok(())
}

fn write(page: &path::Path, table: &str) -> Result<()> {
    let text = fs::read_to_string(page)?;
    let (before, rest) = text.split_once(START).context("no <!-- balance --> line")?;
    let (_, after) = rest.split_once(END).context("no <!-- /balance --> line")?;
    Ok(fs::write(page, [before, START, table, END, after].concat())?)
}

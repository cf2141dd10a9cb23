//! `cargo xtask balance`: measures the bot's games, and holds them to the game's targets.

mod depth;
mod games;
mod table;
mod targets;

use std::fs;
use std::path::{self, PathBuf};

use anyhow::{Context, Result, ensure};
use caldoria_bot::Style;
use caldoria_core::content::{Class, Difficulty, Path};
use clap::Parser;
use depth::Depth;
use games::Games;
use targets::{TARGETS, Target};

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
    /// Write the tables in this page, between its balance markers
    #[arg(long, value_name = "PAGE")]
    write: Option<PathBuf>,
}

fn main() -> Result<()> {
    let flags = Flags::parse();
    let worlds = flags.first..=flags.first + flags.worlds - 1;
    let play = |it: &Target| Games::play(it.name, &worlds, it.difficulty, |_| it.style);
    let rows: Vec<_> = TARGETS.iter().map(play).collect();
    let standard = TARGETS.iter().position(Target::is_standard).context("no target for Normal")?;
    let on_normal = |name: &str, style: &dyn Fn(Class) -> Style| {
        Games::play(&format!("Normal, {name}"), &worlds, Difficulty::Normal, style)
    };
    let depth = Depth {
        sensible: &rows[standard],
        paths: [0, 1, 2].map(|index| {
            let name = format!("favouring path {}", index + 1);
            on_normal(&name, &|class| Style::Favouring(Path::of(class)[index]))
        }),
        random: on_normal("at random", &|_| Style::Random),
        unforged: on_normal("never forging", &|_| Style::NeverForges),
    };
    let measures = depth.measures();

    let tables = table::difficulties(&rows, &worlds) + &table::measures(&measures);
    print!("{tables}{}", table::perks(&depth));
    if let Some(page) = &flags.write {
        write(page, &tables).with_context(|| page.display().to_string())?;
    }
    let misses = TARGETS.iter().zip(&rows).flat_map(|(target, games)| target.misses(games));
    let misses: Vec<_> = misses
        .chain(depth.variants().flat_map(Games::stuck))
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

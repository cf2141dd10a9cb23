//! `cargo xtask bench`: what the add-in costs, in SH-4 instructions, and where they go.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use caldoria_core::Keyboard;
use caldoria_parity::built;
use caldoria_parity::figures::Measures;
use caldoria_parity::profile::Counts;
use caldoria_sim::{Cost, Flash, Options, Simulator};
use clap::{Parser, ValueEnum};

/// Counts the add-in's SH-4 instructions in the simulator, by operation and by function.
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Arguments {
    /// What to measure; everything if left out
    #[arg(conflicts_with = "script")]
    parts: Vec<Part>,
    /// Measure this script instead of the standard operations
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// How many functions each profile lists
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Operations,
    Worlds,
    Redraws,
    Floors,
    Victory,
    Descent,
    LongGame,
}

fn main() -> ExitCode {
    let Arguments { parts, script, top } = Arguments::parse();
    let out = &mut io::stdout();
    let outcome = match script {
        Some(script) => measure_script(&script, top, out),
        None if parts.is_empty() => measure_parts(Part::value_variants(), top, out),
        None => measure_parts(&parts, top, out),
    };
    outcome.map_err(|error| eprintln!("error: {error:#}")).map_or(ExitCode::FAILURE, |()| 0.into())
}

fn measure_script(script: &Path, top: usize, out: &mut dyn Write) -> Result<()> {
    let lines = caldoria_script::read(script, Keyboard::Calculator)?;
    let options = Options { profile: true, ..Options::default() };
    let mut calculator = Simulator::new(&built::add_in()?, Flash::default(), &options);
    calculator.settle()?;
    calculator.run(&lines, &mut io::sink()).map_err(|error| error.in_file(script))?;
    write!(out, "{}", calculator.stats())?;
    write_profile("The whole script", &Counts::of(&calculator), top, out)
}

fn measure_parts(parts: &[Part], top: usize, out: &mut dyn Write) -> Result<()> {
    let mut measures = Measures::default();
    for part in parts {
        match part {
            Part::Operations => measures.add_operations(),
            Part::Worlds => measures.add_worlds(100),
            Part::Redraws => measures.add_redraws(),
            Part::Floors => measures.add_floors(),
            Part::Victory => measures.add_victory().map(drop),
            Part::Descent => measures.add_descent().map(drop),
            Part::LongGame => measures.add_long_game(),
        }?;
    }
    let Measures { figures, cpu_stack, rust_stack, save_bytes } = measures;
    writeln!(out, "{:40}instructions      budget  OS calls  LCD bytes", "")?;
    for figure in &figures {
        let Cost { instructions, os_calls, lcd_bytes } = figure.cost;
        let budget = figure.budget.map(|budget| budget.to_string()).unwrap_or_default();
        let name = &figure.name;
        writeln!(out, "{name:40}{instructions:12}{budget:>12}{os_calls:10}{lcd_bytes:11}")?;
    }
    let sizes = [
        ("The .g3a", built::add_in_size()?),
        ("The CPU's stack, at its deepest", cpu_stack as usize),
        ("Rust's stack, at its deepest", rust_stack as usize),
        ("The save after 100,000 steps", save_bytes),
    ];
    // What was not measured is 0.
    for (name, bytes) in sizes.into_iter().filter(|&(_, bytes)| bytes > 0) {
        writeln!(out, "{name:40}{bytes:12} bytes")?;
    }
    for figure in figures {
        if let Some(counts) = figure.counts {
            write_profile(&format!("Around \"{}\"", figure.name), &counts, top, out)?;
        }
    }
    Ok(())
}

fn write_profile(title: &str, counts: &Counts, top: usize, out: &mut dyn Write) -> Result<()> {
    let functions = counts.by_function(&built::symbols()?);
    let all: u64 = functions.iter().map(|(_, total)| total).sum();
    writeln!(out, "\n{title}: {all} instructions")?;
    for (name, total) in functions.iter().take(top) {
        writeln!(out, "{total:12} {:5.1}%  {name}", *total as f64 * 100.0 / all as f64)?;
    }
    Ok(())
}

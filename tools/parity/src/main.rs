//! `cargo xtask bench`: what the add-in costs, in instructions, modelled time and file calls.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use caldoria_core::Keyboard;
use caldoria_parity::built;
use caldoria_parity::figures::{Figure, Measures};
use caldoria_parity::profile::{Counts, Function};
use caldoria_sim::{Cost, Flash, Options, Simulator};
use clap::{Parser, ValueEnum};

/// Measures the add-in in the simulator, by operation and by function.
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
    Saves,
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
            Part::Saves => measures.add_traffic(),
            Part::Victory => measures.add_victory().map(drop),
            Part::Descent => measures.add_descent().map(drop),
            Part::LongGame => measures.add_long_game(),
        }?;
    }
    let Measures { figures, delays, traffic, cpu_stack, rust_stack, save_bytes } = measures;
    writeln!(out, "{:40}instructions      budget  OS calls  modelled ms  of which LCD", "")?;
    for Figure { name, cost, budget, .. } in &figures {
        let (Cost { instructions, os_calls, .. }, budget) = (cost, or_blank(*budget));
        write!(out, "{name:40}{instructions:12}{budget:>12}{os_calls:10}")?;
        writeln!(out, "{:13.1}{:14.1}", cost.milliseconds(), cost.lcd_milliseconds())?;
    }
    if !delays.is_empty() {
        let title = "From a key to its first picture";
        writeln!(out, "\n{title:40} modelled ms      budget       LCD        flash          rest")?;
    }
    for delay in delays {
        let (name, cost, budget) = (delay.name, delay.cost, or_blank(delay.budget));
        let (all, lcd, flash) =
            (cost.milliseconds(), cost.lcd_milliseconds(), cost.flash_milliseconds());
        writeln!(
            out,
            "{name:40}{all:12.1}{budget:>12}{lcd:10.1}{flash:13.1}{:14.1}",
            all - lcd - flash
        )?;
    }
    if !traffic.is_empty() {
        writeln!(out, "\n{:52}       count      budget", "Storage")?;
    }
    for line in traffic {
        writeln!(out, "{:52}{:12}{:>12}", line.name, line.count, or_blank(line.budget))?;
    }
    writeln!(out)?;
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

fn or_blank(budget: Option<impl ToString>) -> String {
    budget.map(|budget| budget.to_string()).unwrap_or_default()
}

fn write_profile(title: &str, counts: &Counts, top: usize, out: &mut dyn Write) -> Result<()> {
    let mut functions = counts.by_function(&built::symbols()?);
    let mut rank = |unit: &str, count: fn(&Function) -> u64| {
        functions.sort_by_key(|function| Reverse(count(function)));
        let all: u64 = functions.iter().map(count).sum();
        writeln!(out, "\n{title}: {all} {unit}")?;
        functions.iter().take(top).try_for_each(|function| {
            let share = count(function) as f64 * 100.0 / all as f64;
            writeln!(out, "{:12} {share:5.1}%  {}", count(function), function.name)
        })
    };
    rank("instructions", |it| it.instructions)?;
    Ok(rank("cache lines from flash", |it| it.flash_fills)?)
}

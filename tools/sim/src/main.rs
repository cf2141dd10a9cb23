//! The simulator's command line.

#[cfg(feature = "window")]
mod window;

use std::error::Error;
use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use caldoria_keys::Keyboard;
use caldoria_sim::{AddIn, Controller, Flash, Options, Simulator};
use clap::Parser;

/// Runs an fx-CG50 add-in, in a window or from a script, and stops at the first broken rule.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The add-in
    #[arg(value_name = "FILE.g3a")]
    add_in: PathBuf,
    /// Play this script, and open no window
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Keep the calculator's files in this folder [default: start empty, keep nothing]
    #[arg(long, value_name = "DIR")]
    flash: Option<PathBuf>,
    /// The LCD controller
    #[arg(long, value_enum, default_value_t)]
    lcd: Controller,
    /// Take the worse reading wherever the calculator's behaviour is in doubt
    #[arg(long)]
    harsh: bool,
    /// Stop an add-in that runs for more instructions than this after one key
    #[arg(long, value_name = "N", default_value_t = Options::default().instruction_limit)]
    limit: u64,
    /// At the end, print what the run cost on standard error
    #[arg(long)]
    stats: bool,
}

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> ExitCode {
    match run(&Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("caldoria-sim: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &Arguments) -> Outcome {
    let add_in = AddIn::read(&arguments.add_in).map_err(|error| about(&arguments.add_in, error))?;
    let flash = match &arguments.flash {
        Some(folder) => Flash::in_folder(folder).map_err(|error| about(folder, error))?,
        None => Flash::default(),
    };
    let options = Options {
        controller: arguments.lcd,
        harsh: arguments.harsh,
        instruction_limit: arguments.limit,
        profile: false,
    };
    let mut simulator = Simulator::new(&add_in, flash, &options);
    let outcome = match &arguments.script {
        Some(script) => play(&mut simulator, script),
        None => show(&mut simulator),
    };
    if arguments.stats {
        eprint!("{}", simulator.stats());
    }
    outcome
}

fn about(path: &Path, error: impl Display) -> String {
    format!("{}: {error}", path.display())
}

fn play(simulator: &mut Simulator, script: &Path) -> Outcome {
    let lines = caldoria_script::read(script, Keyboard::Calculator)?;
    simulator.settle().map_err(|fault| format!("at launch: {fault}"))?;
    Ok(simulator.run(&lines, &mut io::stdout().lock()).map_err(|error| error.in_file(script))?)
}

#[cfg(feature = "window")]
use window::show;

#[cfg(not(feature = "window"))]
fn show(_: &mut Simulator) -> Outcome {
    Err("this build has no window: pass --script, or build with `--features window`".into())
}

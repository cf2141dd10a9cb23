//! `cargo xtask`: sets up, builds, checks and installs Caldoria.

mod addin;
mod build_paths;
mod dist;
mod flash;
mod pictures;
mod setup;
mod shell;
mod web;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::addin::Variant;
use crate::setup::packages::{
    self, DESKTOP, PACKAGING_TESTS, PAGE_TESTS, SIMULATOR_TESTS, WINDOW_TESTS,
};
use crate::setup::wasm_rust::{WASM_TARGET, WasmRust};
use crate::shell::{Run, cargo};

/// Sets up, builds, checks and installs Caldoria. Each task first installs what it lacks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the desktop game and start it
    Play {
        /// Passed on to the game
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Check format and lints, build the add-in and the page, and run every test
    Test,
    /// Run the seeded tests at length: a million random keys, 2,000 worlds of each kind, and 100
    /// runs of the model of saves
    Sweep,
    /// Rewrite the tables of docs/reference.md from the game's content
    Manual,
    /// Let the bot play thousands of games, and write how they went in docs/balance.md
    #[command(disable_help_flag = true)]
    Balance {
        /// `descent` plays only the Descent. With any flag, such as --first 1000, the tables are only printed
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Film the READMEs' animations, in docs/pictures, from the bot's games
    Pictures,
    /// Build target/cg50/caldoria.g3a, and print its flash and RAM use
    G3a {
        /// Build one of the add-ins that tests and benchmarks use instead
        #[arg(long, hide = true, default_value = "game")]
        variant: Variant,
    },
    /// Build the add-in and run it in the simulator, in a window unless scripted
    Sim {
        /// Play this script instead of opening a window
        #[arg(long, value_name = "FILE")]
        script: Option<PathBuf>,
        /// The folder that stands for the calculator's storage memory
        #[arg(long, value_name = "DIR")]
        flash: Option<PathBuf>,
        /// Passed on to the simulator, such as --harsh or --lcd 2025
        #[arg(last = true)]
        arguments: Vec<OsString>,
    },
    /// Count the add-in's SH-4 instructions, by operation and by function. `bench desktop` times
    /// the desktop game instead, and `bench page` the page
    #[command(disable_help_flag = true)]
    Bench {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Build the add-in and copy it to a calculator connected as a USB drive
    Flash {
        /// Where the drive is mounted, if it is not found by itself
        drive: Option<PathBuf>,
        /// Also carry saves each way, with the desktop game's folder or this one
        #[arg(long, value_name = "DIR", num_args = 0..=1)]
        saves: Option<Option<PathBuf>>,
        /// Also copy this language pack, made by `caldoria lang pack`
        #[arg(long = "pack", value_name = "FILE")]
        packs: Vec<PathBuf>,
    },
    /// Build target/dist/caldoria.html, and serve it to this computer alone
    Web {
        /// 0 takes any that is free
        #[arg(long, default_value_t = web::PORT)]
        port: u16,
        /// Only build it
        #[arg(long)]
        no_serve: bool,
    },
    /// Build a release in target/dist: the page, the add-in, a tarball, a .deb and their checksums
    Dist,
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Play { arguments } => play(&arguments),
        Task::Test => test(),
        Task::Sweep => sweep(),
        Task::Manual => manual(),
        Task::Pictures => pictures::take(),
        Task::Balance { arguments } => balance(&arguments),
        Task::G3a { variant } => addin::build(variant).map(drop),
        Task::Sim { script, flash, arguments } => simulate(script, flash, &arguments),
        Task::Bench { arguments } => bench(&arguments),
        Task::Flash { drive, saves, packs } => flash(drive, saves, &packs),
        Task::Web { port, no_serve } => web::run((!no_serve).then_some(port)),
        Task::Dist => dist::build(),
    };
    if let Err(error) = outcome {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn play(arguments: &[OsString]) -> Result<()> {
    packages::require(DESKTOP)?;
    Err(cargo("run --release --package caldoria --").args(arguments).hand_over())
}

fn test() -> Result<()> {
    let needs = [DESKTOP, SIMULATOR_TESTS, WINDOW_TESTS, PAGE_TESTS, PACKAGING_TESTS];
    packages::require(&[&needs.concat(), dist::deb::tools()].concat())?;
    setup::require_linters()?;
    cargo("fmt --all --check").run()?;
    cargo("clippy --locked --workspace --all-targets --all-features -- -D warnings").run()?;
    // The fuzz targets are a workspace of their own.
    cargo("fmt --check").current_dir(shell::root().join("fuzz")).run()?;
    cargo("clippy --no-default-features --target-dir ../target -- -D warnings")
        .current_dir(shell::root().join("fuzz"))
        .run()?;
    // Apart, or the page's crates would bring `std` into the add-ins.
    for packages in ["caldoria-cg50 --package caldoria-baselines", "caldoria-web"] {
        WasmRust::find()?
            .cargo(&format!("clippy --all-features --package {packages}"))
            .args(["--target", WASM_TARGET, "--", "-D", "warnings"])
            .run()?;
    }
    web::check_scripts()?;
    web::run(None)?;
    cargo("test --locked --workspace --no-fail-fast").run()
}

fn sweep() -> Result<()> {
    cargo("test --package caldoria-core --no-fail-fast")
        .args(["random_keys", "world_generator", "interiors"].map(|name| format!("--test={name}")))
        .envs([("CALDORIA_KEYS", "1000000"), ("CALDORIA_WORLDS", "2000")])
        .run()?;
    cargo("test --package caldoria-parity --test save_model").env("CALDORIA_LIVES", "100").run()
}

fn manual() -> Result<()> {
    cargo("test --quiet --package caldoria-core --test rules manual::")
        .env("CALDORIA_REWRITE_MANUAL", "1")
        .run()
}

fn balance(arguments: &[OsString]) -> Result<()> {
    let is_descent = arguments.first().is_some_and(|first| first == "descent");
    let flags = &arguments[usize::from(is_descent)..];
    let sweep = |program: &str| {
        let mut sweep = cargo("run --quiet --release --package caldoria-bot --bin");
        sweep.args([program, "--"]).args(flags);
        if flags.is_empty() {
            sweep.arg("--write").arg(shell::root().join("docs/balance.md"));
        }
        sweep
    };
    // Only the choice of worlds means the same to both.
    let is_shared = |flag: &OsString| {
        flag.to_str().is_some_and(|it| {
            !it.starts_with('-') || it.starts_with("--first") || it.starts_with("--worlds")
        })
    };
    if is_descent || !flags.iter().all(is_shared) {
        return Err(sweep(if is_descent { "balance_descent" } else { "balance" }).hand_over());
    }
    // A miss in one part must not hide the other's table.
    sweep("balance").run().and(sweep("balance_descent").run())
}

fn simulate(script: Option<PathBuf>, flash: Option<PathBuf>, more: &[OsString]) -> Result<()> {
    let mut simulator = cargo("run --quiet --release --package caldoria-sim");
    if script.is_none() {
        packages::require(DESKTOP)?;
        simulator.args(["--features", "window"]);
    }
    simulator.arg("--").arg(addin::build(Variant::Game)?);
    for (flag, path) in [("--script", script), ("--flash", flash)] {
        if let Some(path) = path {
            simulator.arg(flag).arg(path);
        }
    }
    Err(simulator.args(more).hand_over())
}

fn bench(arguments: &[OsString]) -> Result<()> {
    if arguments == ["desktop"] {
        packages::require(&[DESKTOP, WINDOW_TESTS].concat())?;
        return cargo("bench --quiet --package caldoria --bench window").run();
    }
    if arguments == ["page"] {
        packages::require(PAGE_TESTS)?;
        return cargo("run --quiet --package caldoria-browser").run();
    }
    addin::build(Variant::Game)?;
    Err(cargo("run --quiet --package caldoria-parity --").args(arguments).hand_over())
}

fn flash(folder: Option<PathBuf>, saves: Option<Option<PathBuf>>, packs: &[PathBuf]) -> Result<()> {
    // Before the build, so that a missing cable or a wrong file is reported at once.
    let drive = flash::Drive::find(folder)?;
    let packs = packs.iter().map(|path| flash::Pack::read(path)).collect::<Result<Vec<_>>>()?;
    drive.install(&addin::build(Variant::Game)?)?;
    packs.iter().try_for_each(|pack| drive.install_pack(pack))?;
    if let Some(folder) = saves {
        packages::require(DESKTOP)?;
        let mut sync = cargo("run --quiet --package caldoria -- save sync");
        if let Some(folder) = folder {
            sync.arg("--saves").arg(folder);
        }
        sync.arg("--").arg(drive.path()).run()?;
    }
    println!("Eject the drive before unplugging it.");
    Ok(())
}

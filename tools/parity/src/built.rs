//! The programs under test. Each is built on first use, so that no test sees a stale one.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, ensure};
use caldoria_sim::AddIn;
use serde_json::Value;

const ADD_IN: &str = "target/cg50/caldoria.g3a";

type Once = OnceLock<Result<String, String>>;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Runs Cargo, unless `once` already holds what it printed.
fn cargo(once: &'static Once, arguments: &str) -> Result<&'static str> {
    let run = || {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(arguments.split(' ')).current_dir(root()).stdin(Stdio::null());
        let output = cargo.output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Ok(String::from_utf8(output.stdout)?)
    };
    let outcome = once.get_or_init(|| run().map_err(|error| error.to_string()));
    outcome.as_deref().map_err(|error| anyhow!("`cargo {arguments}` failed:\n{error}"))
}

pub fn add_in() -> Result<AddIn> {
    static ONCE: Once = Once::new();
    cargo(&ONCE, "xtask g3a")?;
    Ok(AddIn::read(&root().join(ADD_IN))?)
}

pub fn add_in_size() -> Result<usize> {
    add_in()?;
    Ok(std::fs::read(root().join(ADD_IN))?.len())
}

/// The add-in's functions, as `nm` lists them.
pub fn symbols() -> Result<String> {
    add_in()?;
    Ok(std::fs::read_to_string(root().join("target/cg50/caldoria/symbols.txt"))?)
}

/// The same drivers, with a panic at the first key.
pub fn crashing_add_in() -> Result<AddIn> {
    static ONCE: Once = Once::new();
    variant(&ONCE, "crash-test")
}

/// The add-ins of `tools/baselines`: plain C, then embedded-graphics' `Text`.
pub fn baselines() -> Result<[AddIn; 2]> {
    static ONCE: [Once; 2] = [Once::new(), Once::new()];
    Ok([variant(&ONCE[0], "plain-baseline")?, variant(&ONCE[1], "text-baseline")?])
}

fn variant(once: &'static Once, name: &str) -> Result<AddIn> {
    cargo(once, &format!("xtask g3a --variant {name}"))?;
    Ok(AddIn::read(&root().join(format!("target/cg50/{name}.g3a")))?)
}

pub fn page() -> Result<PathBuf> {
    static ONCE: Once = Once::new();
    cargo(&ONCE, "xtask web --no-serve")?;
    Ok(root().join("target/dist/caldoria.html").canonicalize()?)
}

pub fn desktop_game() -> Result<Command> {
    static ONCE: Once = Once::new();
    // For the whole workspace, which shares its dependencies' builds with the tests'.
    let report =
        cargo(&ONCE, "build --workspace --bin caldoria --message-format json-render-diagnostics")?;
    let mut messages = report.lines().flat_map(serde_json::from_str::<Value>);
    let program = messages.find_map(|message| Some(Command::new(message["executable"].as_str()?)));
    program.context("Cargo built no desktop game")
}

//! Finding the tools that a task needs, and installing those that are missing.

pub mod cross;
pub mod packages;
mod private_apt;
pub mod wasm_rust;

use std::io::{IsTerminal, stdin};
use std::{env, fs};

use anyhow::{Result, bail, ensure};

use crate::shell::{Run, cargo, command, which};

/// Makes sure of rustfmt and Clippy.
pub fn require_linters() -> Result<()> {
    if cargo("fmt --version").succeeds() && cargo("clippy --version").succeeds() {
        return Ok(());
    }
    ensure!(which("rustup").is_some(), "install rustfmt and Clippy for your Rust");
    ask("add rustfmt and Clippy with rustup")?;
    command("rustup component add rustfmt clippy").run_aside()
}

fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

fn is_debian() -> bool {
    fs::read_to_string("/etc/os-release").is_ok_and(|text| text.lines().any(|l| l == "ID=debian"))
}

/// Gets leave to change this machine. `action` completes "Set-up needs to…".
fn ask(action: &str) -> Result<()> {
    if is_root() || env::var_os("CI").is_some_and(|value| !value.is_empty() && value != "false") {
        eprintln!("Set-up will now {action}.");
        return Ok(());
    }
    if !stdin().is_terminal() {
        bail!("set-up needs to {action}: run this in a terminal to be asked, or set CI=true");
    }
    eprint!("Set-up needs to {action}. Go on? [Y/n] ");
    let mut answer = String::new();
    let answered = stdin().read_line(&mut answer)? > 0;
    let agreed = matches!(answer.trim().to_lowercase().as_str(), "" | "y" | "yes");
    ensure!(answered && agreed, "stopped, since set-up may not {action}");
    Ok(())
}

//! Writes what a Linux desktop wants beside the program into a `share` folder.

#[path = "../../desktop/src/cli.rs"]
#[expect(dead_code, reason = "the grammar is described here, and never run")]
mod cli;
mod icon;
mod manual;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use clap::{CommandFactory, ValueHint};
use clap_complete::Shell;

fn main() -> Result<()> {
    let share = PathBuf::from(env::args_os().nth(1).context("name the folder to write in")?);
    for (name, contents) in [
        ("applications/caldoria.desktop", include_bytes!("../caldoria.desktop").to_vec()),
        ("icons/hicolor/64x64/apps/caldoria.png", icon::png()?),
        ("icons/hicolor/scalable/apps/caldoria.svg", icon::svg().into()),
        ("man/man6/caldoria.6", manual::page(cli::Cli::command())?.into()),
        ("bash-completion/completions/caldoria", completions(Shell::Bash)),
        ("fish/vendor_completions.d/caldoria.fish", fish_completions()?.into()),
        ("zsh/site-functions/_caldoria", completions(Shell::Zsh)),
    ] {
        let path = share.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&share))
            .and_then(|()| fs::write(&path, contents))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_hints(cli::Cli::command()), "caldoria", &mut script);
    script
}

/// clap_complete's script gives up on a line that ends in a flag, such as `caldoria --class `, since
/// the value is missing. Ours tries again with one.
fn fish_completions() -> Result<String> {
    let parse = "argparse -s (__fish_caldoria_global_optspecs) -- $cmd";
    let script = String::from_utf8(completions(Shell::Fish))?;
    Ok(script.replace(parse, &format!("{parse} 2>/dev/null\n    or {parse} value")))
}

/// Has shells offer only folders for a folder, and no file for a number, a name or a language.
fn with_hints(command: clap::Command) -> clap::Command {
    command.mut_subcommands(with_hints).mut_args(|argument| {
        match argument.get_value_names().and_then(<[_]>::first).map(|name| name.as_str()) {
            Some("DIR" | "DRIVE") => argument.value_hint(ValueHint::DirPath),
            Some("N" | "NAME" | "CODE") => argument.value_hint(ValueHint::Other),
            _ => argument,
        }
    })
}

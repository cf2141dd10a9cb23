//! Caldoria for Linux: the engine's window, files and command line.

mod atlas;
mod autoplay;
mod canvas;
mod cli;
mod engine;
mod keys;
mod languages;
mod locale;
mod output;
mod play;
mod saves;
mod script;
mod setup;
mod storage;
mod window;

use std::process::ExitCode;

use cli::{Cli, Command, LangCommand, SaveCommand};

fn main() -> ExitCode {
    match run(Cli::parse_or_exit()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            output::complain(&cause);
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> anyhow::Result<()> {
    let language = cli.lang.or_else(locale::language).unwrap_or_default();
    match cli.command {
        None => play::run(&cli.play, cli.lang),
        Some(Command::Atlas(options)) => atlas::run(&options, language),
        Some(Command::Autoplay(options)) => autoplay::run(&options, cli.lang),
        Some(Command::Save(SaveCommand::Check { file })) => saves::check(&file, language),
        Some(Command::Save(SaveCommand::Migrate { file })) => saves::migrate(&file, language),
        Some(Command::Lang(LangCommand::Check { dir })) => languages::check(&dir),
        Some(Command::Lang(LangCommand::Pack { dir, out })) => languages::pack(&dir, &out),
    }
}

//! Caldoria for Linux: the engine's window, files and command line.

mod atlas;
mod autoplay;
mod cli;
mod config;
mod date;
mod engine;
mod lang_dir;
mod languages;
mod live;
mod locale;
mod output;
mod overlay;
mod play;
mod recording;
mod saves;
mod script;
mod setup;
mod sync;
mod target;
mod terminal;
mod vault;
mod window;

use std::process::ExitCode;

use caldoria_core::Language;
use cli::{Cli, Command, LangCommand, SaveCommand, VaultCommand};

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
    let language = language_of_commands(&cli);
    match cli.command {
        None => play::run(&cli.play, cli.lang),
        Some(Command::Atlas(options)) => atlas::run(&options, language),
        Some(Command::Autoplay(options)) => autoplay::run(&options, cli.lang),
        Some(Command::Save(SaveCommand::Check { file })) => saves::check(&file, language),
        Some(Command::Save(SaveCommand::Migrate { file })) => saves::migrate(&file, language),
        Some(Command::Save(SaveCommand::Sync { drive, folder, saves })) => {
            sync::run(play::saves_folder(saves.as_deref())?.path(), &drive, folder, language)
        }
        Some(Command::Lang(LangCommand::Check { dir, json, missing })) => {
            languages::check(&dir, json, missing)
        }
        Some(Command::Lang(LangCommand::Accept { dir, messages, all })) => {
            languages::accept(&dir, &messages, all)
        }
        Some(Command::Lang(LangCommand::Pseudo { dir })) => languages::pseudo(&dir),
        Some(Command::Lang(LangCommand::Pack { dir, out })) => {
            languages::pack(&dir, &out, cli.lang)
        }
        Some(Command::Lang(LangCommand::Export { dir })) => languages::export(&dir),
        Some(Command::Vault(VaultCommand::Check { file, json, solve })) => {
            vault::check(&file, json, solve)
        }
    }
}

/// Commands quote the game in a built-in language. Only playing and `lang` know of others.
fn language_of_commands(cli: &Cli) -> Language {
    let built_in = |language: Language| Language::from_code(language.code());
    match (cli.lang, &cli.command) {
        (Some(flag), None | Some(Command::Lang(_))) => built_in(flag).unwrap_or_default(),
        (Some(flag), _) => {
            built_in(flag).unwrap_or_else(|| cli::refuse_language(flag, Language::built_in()))
        }
        (None, _) => locale::built_in(),
    }
}

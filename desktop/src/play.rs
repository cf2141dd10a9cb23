//! Starts the game that the flags ask for, and hands it to a window or a script.

use anyhow::{Context, Result, ensure};
use caldoria_core::text::Language;
use caldoria_core::{Launch, Machine};

use crate::cli::Play;
use crate::engine::Engine;
use crate::script::Script;
use crate::storage::Disk;
use crate::{locale, setup, window};

pub fn run(flags: &Play, language: Option<Language>) -> Result<()> {
    let machine = if flags.calculator { Machine::Calculator } else { Machine::Desktop };
    let script = flags.script.as_deref().map(|path| Script::read(path, machine)).transpose()?;
    let random = if script.is_some() { 0 } else { setup::random_number() };

    let mut launch = Launch::new(machine, random);
    if let Some(language) = language {
        launch = launch.with_language(language);
    }
    if let Some(language) = locale::language() {
        launch = launch.with_locale(language);
    }

    let mut engine = Engine::start(storage(flags)?, launch);
    if let Some(save) = &flags.load {
        engine.load(save)?;
    } else if flags.new {
        engine.new_game(setup::from_flags(&flags.game, random)?);
    }
    match script {
        Some(script) => script.run(engine),
        None => window::run(engine, machine),
    }
}

fn storage(flags: &Play) -> Result<Disk> {
    match &flags.saves {
        Some(folder) => {
            ensure!(folder.is_dir() || !folder.exists(), "{}: not a folder", folder.display());
            Ok(Disk::folder(folder))
        }
        None if flags.script.is_some() => Disk::temporary(),
        None => Disk::data_folder().context("no home folder to keep saves in: give --saves DIR"),
    }
}

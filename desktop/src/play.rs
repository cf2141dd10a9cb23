//! Starts the game that the flags ask for, and hands it to a window or a script.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use caldoria_core::text::{Language, PackTrouble};
use caldoria_core::{Launch, Machine};

use crate::cli::{self, Play};
use crate::engine::Engine;
use crate::lang_dir::LangDir;
use crate::script::Script;
use crate::storage::Disk;
use crate::{locale, output, setup, window};

pub fn run(flags: &Play, language: Option<Language>) -> Result<()> {
    let machine = if flags.calculator { Machine::Calculator } else { Machine::Desktop };
    let script = flags.script.as_deref().map(|path| Script::read(path, machine)).transpose()?;
    let random = if script.is_some() { 0 } else { setup::random_number() };

    let lang_dir = flags.lang_dir.as_deref().map(LangDir::compile).transpose()?;
    let language = language.or_else(|| lang_dir.as_ref()?.sole_language());

    let mut launch = Launch::new(machine, random);
    if let Some(language) = language {
        launch = launch.with_language(language);
    }
    if let Some(language) = locale::language() {
        launch = launch.with_locale(language);
    }

    let mut engine = Engine::start(storage(flags)?, lang_dir, launch);
    if let (Some(language), Some(PackTrouble::Missing(_))) = (language, engine.app().pack_trouble())
    {
        cli::refuse_language(language, engine.app().languages());
    }
    if let (Some(folder), None) = (&flags.lang_dir, &script) {
        output::warn(format_args!("press F12 in the game to read {} again", folder.display()));
    }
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
        None if flags.script.is_some() => Disk::temporary(),
        folder => saves_folder(folder.as_deref()),
    }
}

/// The folder that `--saves` names, or else the user's own.
pub fn saves_folder(flag: Option<&Path>) -> Result<Disk> {
    let Some(folder) = flag else {
        return Disk::data_folder().context("no home folder to keep saves in: give --saves DIR");
    };
    ensure!(folder.is_dir() || !folder.exists(), "{}: not a folder", folder.display());
    Ok(Disk::folder(folder))
}

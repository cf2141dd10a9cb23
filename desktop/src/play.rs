//! Starts the game that the flags ask for, and hands it to a window, a terminal or a script.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use caldoria_core::screens::Keymap;
use caldoria_core::text::{Language, PackTrouble};
use caldoria_core::{BUILT_IN_ASSETS, Launch, Machine, ShellFile};
use caldoria_disk::Disk;

use crate::cli::{self, Play};
use crate::config::keys::KeysFile;
use crate::engine::Engine;
use crate::lang_dir::LangDir;
use crate::recording::{Origin, Recorder};
use crate::script::Script;
use crate::{date, locale, output, setup, terminal, window};

pub fn run(flags: &Play, language: Option<Language>) -> Result<()> {
    let machine = if flags.calculator { Machine::Calculator } else { Machine::Desktop };
    let script = flags.script.as_deref().map(|path| Script::read(path, machine)).transpose()?;
    let recording = script.as_ref().filter(|script| script.is_recording());
    let says_more =
        flags.saves.is_some() || flags.load.is_some() || flags.new || language.is_some();
    ensure!(
        !(recording.is_some() && says_more),
        "a recording has its own saves, game and language: leave out --saves, --load, --new, --lang"
    );
    let lang_dir = flags.lang_dir.as_deref().map(LangDir::compile).transpose()?;
    let language = language.or_else(|| lang_dir.as_ref()?.sole_language());
    let (storage, config) = (storage(flags)?, config_folder(flags));
    let keys_folder = config.as_deref().filter(|_| machine.abilities.rebinding);
    let (keys_file, keys_trouble) = keys_folder.map(KeysFile::open).unzip();
    let origin = match recording {
        Some(recording) => recording.origin(storage.path())?,
        None => origin(flags, language, keys_file.as_ref()),
    };
    let recorder = flags.record.as_deref().map(|path| Recorder::new(path, &origin, machine));

    let mut engine = start(&origin, machine, storage, lang_dir, recorder.transpose()?)?;
    if let (Some(folder), None) = (&flags.lang_dir, &script) {
        output::warn(format_args!("press F12 in the game to read {} again", folder.display()));
    }
    engine.keys_file = keys_file;
    engine.recorder.iter_mut().try_for_each(Recorder::begin)?;
    if let Some(trouble) = keys_trouble.flatten() {
        engine.report(ShellFile::Keys, &trouble);
    }
    match script {
        Some(script) => script.run(engine),
        None if flags.terminal => terminal::run(engine, machine),
        None => window::run(engine, machine, config.as_deref()),
    }
}

fn origin(flags: &Play, language: Option<Language>, keys_file: Option<&KeysFile>) -> Origin {
    Origin {
        random: if flags.script.is_some() { 0 } else { setup::random_number() },
        language,
        locales: locale::languages(),
        date: date::today().filter(|_| flags.script.is_none()),
        keymap: keys_file.map_or(Keymap::STANDARD, |file| file.keymap.clone()),
        load: flags.load.clone(),
        new_game: flags.new.then(|| flags.game.clone()),
    }
}

fn start(
    origin: &Origin,
    machine: Machine,
    storage: Disk,
    lang_dir: Option<LangDir>,
    recorder: Option<Recorder>,
) -> Result<Engine> {
    let mut launch = Launch::new(machine, origin.random);
    if let Some(language) = origin.language {
        launch = launch.with_language(language);
    }
    for &language in &origin.locales {
        launch = launch.with_locale(language);
    }
    if let Some(date) = origin.date {
        launch = launch.with_date(date);
    }
    let mut engine = Engine::start(storage, lang_dir, recorder, launch);
    if let (Some(language), Some(PackTrouble::Missing(_))) =
        (origin.language, engine.app().pack_trouble())
    {
        cli::refuse_language(language, engine.app().languages());
    }
    engine.set_keymap(origin.keymap.clone());
    if let Some(save) = &origin.load {
        engine.load(save)?;
    } else if let Some(choices) = &origin.new_game {
        let can_draw = |it| engine.app().can_draw(it, &BUILT_IN_ASSETS);
        engine.new_game(setup::from_flags(choices, origin.random, &can_draw)?);
    }
    Ok(engine)
}

/// Where the keys and the window's size are kept. A script leaves the player's own alone.
fn config_folder(flags: &Play) -> Option<PathBuf> {
    let own = || caldoria_folders::config().filter(|_| flags.script.is_none());
    flags.saves.clone().or_else(own)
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

//! Lets the bot play a whole game, with no window.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use caldoria_bot::{Bot, Console, Ending, Style};
use caldoria_core::text::Language;
use caldoria_core::{App, KeyName, Launch, Machine};
use caldoria_disk::Disk;
use caldoria_shell::Engine as _;

use crate::cli::Autoplay;
use crate::engine::Engine;
use crate::{locale, output, play, setup, target};

impl Console for Engine {
    fn app(&self) -> &App {
        self.app()
    }

    fn press(&mut self, key: KeyName) {
        self.input(key.into());
        self.finish_work();
    }
}

pub fn run(flags: &Autoplay, language: Option<Language>) -> Result<()> {
    let machine = if flags.calculator { Machine::Calculator } else { Machine::Desktop };
    let setup = setup::from_flags(&flags.game, setup::random_number(), &setup::is_in_an_alphabet)?;
    let storage = match &flags.saves {
        Some(folder) => play::saves_folder(Some(folder))?,
        None => Disk::temporary()?,
    };
    // A script's first random number, so that the recording replays.
    let launch = Launch::new(machine, 0).with_locale(locale::built_in());
    let mut engine =
        Engine::start(storage, None, None, language.map_or(launch, |it| launch.with_language(it)));
    if let Some(save) = &flags.load {
        engine.load(save)?;
    }

    let mut bot = Bot::new(&mut engine, machine);
    if flags.load.is_none() {
        bot.create(&setup).context("--name")?;
    }
    let file = flags.record.as_deref().map(target::for_recording).transpose()?;
    let report = bot.play(if flags.attack_only { Style::OnlyAttacks } else { Style::Sensible });
    let (keys, recording) = (bot.keys().len(), bot.recording());
    if let (Some(mut file), Some(path)) = (file, &flags.record) {
        file.write_all(recording.as_bytes()).with_context(|| path.display().to_string())?;
    }

    let mut status = String::new();
    engine.app().write_status(&mut status)?;
    output::print(format_args!(r#"{},"keys":{keys}}}"#, status.trim_end_matches('}')))?;
    ensure!(report.ending != Ending::Stuck, "the bot is stuck");
    Ok(())
}

//! Plays many games at once, on every core.

use std::sync::Mutex;
use std::thread;

use caldoria_core::Machine;
use caldoria_core::rules::Setup;
use caldoria_headless::Headless;

use crate::{Bot, Report, Style};

/// One game for the bot to play.
#[derive(Clone, Debug)]
pub struct Trial {
    pub setup: Setup,
    pub machine: Machine,
    pub style: Style,
}

impl Trial {
    /// Panics if the hero's name cannot be typed.
    pub fn play(&self) -> Report {
        let mut console = Headless::new(self.machine);
        // Autosaves would take much of the time, and a game plays the same when they fail.
        console.storage.calls_left = Some(0);
        let mut bot = Bot::new(&mut console, self.machine);
        bot.create(&self.setup).expect("the name can be typed");
        bot.play(self.style)
    }
}

/// The reports are in the order of the trials.
pub fn sweep(trials: &[Trial]) -> Vec<Report> {
    let mut reports = vec![None; trials.len()];
    let waiting = Mutex::new(trials.iter().zip(&mut reports));
    let next = || waiting.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((trial, report)) = next() {
                    *report = Some(trial.play());
                }
            });
        }
    });
    reports.into_iter().flatten().collect()
}

//! A player of Caldoria that only presses keys, and never reloads. It reads the game's state to
//! decide, the whole map included, but not the dice.
//!
//! The `mind` picks a command of the rules, and the `hands` find the keys that give it through the
//! real screens.
//!
//! ```
//! use caldoria_bot::{Bot, Ending, Style};
//! use caldoria_core::{Machine, content::Difficulty, rules::Setup};
//! use caldoria_headless::Headless;
//!
//! let mut console = Headless::new(Machine::Desktop);
//! let mut bot = Bot::new(&mut console, Machine::Desktop);
//! bot.create(&Setup { difficulty: Difficulty::Kids, ..Setup::new(7) }).unwrap();
//! assert_eq!(bot.play(Style::Sensible).ending, Ending::Won);
//! ```

mod chronicle;
mod creation;
mod hands;
mod keyboard;
pub mod maze;
mod mind;
mod puzzles;
mod sweep;

use caldoria_core::content::Path;
use caldoria_core::rules::{Fate, Setup, Story};
use caldoria_core::{App, KeyName, Machine};
use caldoria_headless::Headless;
pub use chronicle::{Bout, Chronicle, Deed};
pub use creation::Untypable;
use hands::Hands;
use keyboard::Keyboard;
use mind::Mind;
pub use mind::rematch::{Toll, rematch};
pub use sweep::{Trial, sweep};

/// A bot that gives this many commands without a step of the story or a shard is going in circles.
const PATIENCE: u32 = 20_000;

/// A running program for the bot to sit at.
pub trait Console {
    fn app(&self) -> &App;
    /// Presses a key, and finishes any work that it starts.
    fn press(&mut self, key: KeyName);
}

impl Console for Headless {
    fn app(&self) -> &App {
        &self.app
    }

    fn press(&mut self, key: KeyName) {
        self.input(key.into());
    }
}

/// How the bot plays. Each style differs from the first only in what it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Sensible,
    /// It takes every talent of this path that it is offered.
    Favouring(Path),
    /// It leaves its talents, its relics and each turn's target to chance.
    Random,
    /// It ignores sleepers, doorways, the ground and traps.
    Heedless,
    NeverForges,
    OnlyAttacks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Died,
    /// It found nothing to do, or got nowhere: a fault in the game or in the bot.
    Stuck,
}

/// How a game ended, and what it took.
#[derive(Clone, Debug)]
pub struct Report {
    pub ending: Ending,
    pub seed: u32,
    pub keys: u32,
    pub level: u8,
    /// Out of twelve: the steps of the story, or the Descent's last floor.
    pub progress: u8,
    pub chronicle: Chronicle,
    /// The hero died in their last fight, and not of hunger.
    pub was_slain: bool,
}

pub struct Bot<'a> {
    hands: Hands<'a>,
}

impl<'a> Bot<'a> {
    pub fn new(console: &'a mut dyn Console, machine: Machine) -> Self {
        Self { hands: Hands::new(Keyboard::new(console, machine)) }
    }

    /// Goes from the program's first screen into a new game.
    pub fn create(&mut self, setup: &Setup) -> Result<(), Untypable> {
        creation::create(&mut self.hands.keyboard, setup)
    }

    /// Plays the running game to its end, from wherever it stands.
    pub fn play(&mut self, style: Style) -> Report {
        let seed = self.hands.keyboard.app().game().map_or(0, |(game, _)| game.seed);
        let mut mind = Mind::new(style, seed);
        let (mut chronicle, mut level) = (Chronicle::default(), 0);
        let (mut story, mut idle, mut progress) = (Story::default(), 0, 0);
        let ending = loop {
            // A dead hero's game is no longer running, nor is a Descent that is won.
            let app = self.hands.keyboard.app();
            let Some((game, maps)) = app.game() else {
                let is_won =
                    app.last_game().is_some_and(|it| it.fate == Fate::Alive && it.is_over());
                break if is_won { Ending::Won } else { Ending::Died };
            };
            progress = game.progress();
            level = game.hero.level;
            chronicle.watch(game);
            (idle, story) = (if story == game.story { idle + 1 } else { 0 }, game.story);
            if story.won {
                break Ending::Won;
            }
            let Some(command) = mind.decide(game, maps).filter(|_| idle < PATIENCE) else {
                break Ending::Stuck;
            };
            chronicle.note(command, game, maps);
            self.hands.perform(command);
        };
        let was_slain = ending == Ending::Died && self.hands.keyboard.screen() == "combat";
        self.hands.show_ending();
        let keys = self.keys().len() as u32;
        Report { ending, seed, keys, level, progress, chronicle, was_slain }
    }

    /// Every key pressed so far.
    pub fn keys(&self) -> &[KeyName] {
        &self.hands.keyboard.pressed
    }

    /// The keys as a script, which replays the game when run with empty storage.
    pub fn recording(&self) -> String {
        let lines = self.keys().chunk_by(|one, next| one == next).map(|run| match run.len() {
            1 => format!("key {}\n", run[0]),
            count => format!("key {} {count}\n", run[0]),
        });
        format!(
            "# Caldoria {}, played by its bot\n{}",
            env!("CARGO_PKG_VERSION"),
            String::from_iter(lines)
        )
    }
}

//! Plays a script, with no window and no clock but the script's own.

use std::mem;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use caldoria_core::{Input, Machine};
use caldoria_script::{Command, Error, HeldKey, Keyboard, Line};

use crate::canvas::Canvas;
use crate::engine::Engine;
use crate::recording::Origin;
use crate::{keys, output};

pub struct Script {
    path: PathBuf,
    lines: Vec<Line>,
    machine: Machine,
}

impl Script {
    pub fn read(path: &Path, machine: Machine) -> Result<Self> {
        let keyboard = match machine {
            Machine::Desktop => Keyboard::Desktop,
            Machine::Calculator => Keyboard::Calculator,
        };
        Ok(Self { path: path.to_owned(), lines: caldoria_script::read(path, keyboard)?, machine })
    }

    /// Whether it says what it began from.
    pub fn is_recording(&self) -> bool {
        matches!(self.lines.first(), Some(Line { command: Command::Began(..), .. }))
    }

    /// What a recording began from. Its files are put in `folder`.
    pub fn origin(&self, folder: &Path) -> Result<Origin> {
        let mut origin = Origin::blank();
        for line in &self.lines {
            if let Command::Began(fact, value) = &line.command {
                origin.learn(*fact, value, folder).map_err(|cause| self.error(line, &cause))?;
            }
        }
        Ok(origin)
    }

    pub fn run(&self, engine: Engine) -> Result<()> {
        let (panel, machine, held) = (Canvas::panel(), self.machine, HeldKey::default());
        let mut player = Player { engine, panel, machine, waited: 0, held };
        let is_played = |line: &&Line| !matches!(line.command, Command::Began(..));
        let mut lines = self.lines.iter().filter(is_played).peekable();
        let limit = |next: Option<&&Line>| match next?.command {
            Command::Slices(slices) => Some(slices),
            _ => None,
        };
        player.settle(limit(lines.peek()));
        while let Some(line) = lines.next() {
            player
                .obey(&line.command, limit(lines.peek()))
                .map_err(|cause| self.error(line, &cause))?;
        }
        player.engine.end_recording()
    }

    fn error(&self, line: &Line, cause: &anyhow::Error) -> Error {
        Error::at(line.number, format!("{cause:#}")).in_file(&self.path)
    }
}

struct Player {
    engine: Engine,
    panel: Canvas,
    machine: Machine,
    /// Ticks that the engine will hear of with the next key, as it does on the calculator.
    waited: u32,
    held: HeldKey,
}

impl Player {
    /// `slices` limits the work that the command starts.
    fn obey(&mut self, command: &Command, slices: Option<u32>) -> Result<()> {
        match *command {
            Command::Key(key, count) => {
                self.held = HeldKey::default();
                (1..count).for_each(|_| self.send(keys::input(key), None));
                self.send(keys::input(key), slices);
            }
            Command::Down(key) => {
                self.held = HeldKey::down(key);
                self.send(keys::input(key), slices);
            }
            Command::Up(key) => self.held.up(key),
            Command::Repeat => self.send(Input::Repeat, slices),
            Command::Click { column, row } => self.point(Input::Click { column, row }, slices)?,
            Command::Inspect { column, row } => {
                self.point(Input::Inspect { column, row }, slices)?
            }
            Command::Pad(button) => self.point(Input::Pad(keys::button(button)), slices)?,
            Command::Wait(mut ticks) => {
                while let Some(pause) = self.held.next_repeat(&mut ticks) {
                    self.waited = self.waited.saturating_add(pause);
                    self.send(Input::Repeat, None);
                }
                self.waited = self.waited.saturating_add(ticks);
            }
            Command::Slices(_) | Command::Began(..) => {}
            Command::Screen => {
                let mut screen = String::new();
                self.engine.app().write_screen(&mut screen)?;
                output::print(screen.trim_end_matches('\n'))?;
            }
            Command::Status => {
                let mut status = String::new();
                self.engine.app().write_status(&mut status)?;
                output::print(status)?;
            }
            Command::Shot(ref path) => self.panel.write_png(path)?,
            Command::Save(ref path) => self.engine.save(path)?,
        }
        Ok(())
    }

    fn point(&mut self, input: Input, slices: Option<u32>) -> Result<()> {
        ensure!(self.machine == Machine::Desktop, "the calculator has no mouse or gamepad");
        self.held = HeldKey::default();
        self.send(input, slices);
        Ok(())
    }

    fn send(&mut self, input: Input, slices: Option<u32>) {
        self.engine.input(Input::Elapsed(mem::take(&mut self.waited)));
        self.engine.input(input);
        self.settle(slices);
    }

    fn settle(&mut self, slices: Option<u32>) {
        match slices {
            Some(slices) => self.engine.work(slices),
            None => self.engine.finish_work(),
        }
        self.engine.draw(&mut self.panel);
    }
}

//! Plays a script, with no window and no clock but the script's own.

use std::mem;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use caldoria_core::{Input, Machine};
use caldoria_script::{Command, Error, Keyboard, Line};

use crate::canvas::Canvas;
use crate::engine::Engine;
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

    pub fn run(&self, engine: Engine) -> Result<()> {
        let mut player =
            Player { engine, panel: Canvas::panel(), machine: self.machine, waited: 0 };
        player.settle();
        for line in &self.lines {
            player.obey(&line.command).map_err(|cause| {
                Error::at(line.number, format!("{cause:#}")).in_file(&self.path)
            })?;
        }
        Ok(())
    }
}

struct Player {
    engine: Engine,
    panel: Canvas,
    machine: Machine,
    /// Ticks that the engine will hear of with the next key, as it does on the calculator.
    waited: u32,
}

impl Player {
    fn obey(&mut self, command: &Command) -> Result<()> {
        match *command {
            Command::Key(key, count) => (0..count).for_each(|_| self.send(keys::input(key))),
            Command::Down(key) => self.send(keys::input(key)),
            Command::Up(_) => {}
            Command::Click { column, row } => {
                ensure!(self.machine == Machine::Desktop, "the calculator has no mouse");
                self.send(Input::Click { column, row });
            }
            Command::Wait(ticks) => self.waited = self.waited.saturating_add(ticks),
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

    fn send(&mut self, input: Input) {
        self.engine.input(Input::Elapsed(mem::take(&mut self.waited)));
        self.engine.input(input);
        self.settle();
    }

    fn settle(&mut self) {
        self.engine.finish_work();
        self.engine.draw(&mut self.panel);
    }
}

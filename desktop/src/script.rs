//! Plays a script, with no window and no clock but the script's own.

use std::collections::HashSet;
use std::mem;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use caldoria_core::{Input, KeyName, Machine};
use caldoria_script::{Command, Error, HeldKey, Line};
use caldoria_shell::{Canvas, Engine as _};

use crate::engine::Engine;
use crate::recording::Origin;
use crate::{output, target};

pub struct Script {
    path: PathBuf,
    lines: Vec<Line>,
    machine: Machine,
}

impl Script {
    pub fn read(path: &Path, machine: Machine) -> Result<Self> {
        let keyboard = machine.keyboard;
        Ok(Self { path: path.to_owned(), lines: caldoria_script::read(path, keyboard)?, machine })
    }

    /// Whether it says what it began from.
    pub fn is_recording(&self) -> bool {
        matches!(self.lines.first(), Some(Line { command: Command::Began(..), .. }))
    }

    /// What a recording began from. Its files are put in `folder`.
    pub fn origin(&self, folder: &Path) -> Result<Origin> {
        let (mut origin, mut whole) = (Origin::blank(), HashSet::new());
        for line in &self.lines {
            if let Command::Began(fact, value) = &line.command {
                origin
                    .learn(*fact, value, folder, &mut whole)
                    .map_err(|cause| self.error(line, &cause))?;
            }
        }
        Ok(origin)
    }

    pub fn run(&self, engine: Engine) -> Result<()> {
        let (panel, machine, held) = (Canvas::panel(), self.machine, HeldKey::default());
        let written = self.is_recording().then(HashSet::new);
        let mut player = Player { written, engine, panel, machine, waited: 0, held, down: None };
        let is_played = |line: &&Line| !matches!(line.command, Command::Began(..));
        let mut lines = self.lines.iter().filter(is_played).peekable();
        player.settle(slices_in(lines.peek().map(|line| &line.command)));
        while let Some(line) = lines.next() {
            let next = lines.peek().map(|line| &line.command);
            player.obey(&line.command, next).map_err(|cause| self.error(line, &cause))?;
        }
        player.engine.end_recording()
    }

    fn error(&self, line: &Line, cause: &anyhow::Error) -> Error {
        Error::at(line.number, format!("{cause:#}")).in_file(&self.path)
    }
}

/// The limit that this line puts on the work of the one before.
fn slices_in(line: Option<&Command>) -> Option<u32> {
    if let Command::Slices(slices) = line? { Some(*slices) } else { None }
}

struct Player {
    engine: Engine,
    panel: Canvas,
    machine: Machine,
    /// Ticks that the engine will hear of with the next key, as it does on the calculator.
    waited: u32,
    held: HeldKey,
    /// The key of the last press, if that was a `down`. Only its `up` is a release.
    down: Option<KeyName>,
    /// The files that a recording has written. A plain script is its user's own, and has no list.
    written: Option<HashSet<PathBuf>>,
}

impl Player {
    /// The `next` line may qualify the command.
    fn obey(&mut self, command: &Command, next: Option<&Command>) -> Result<()> {
        let slices = slices_in(next);
        match *command {
            Command::Key(key, count) => {
                (1..count).for_each(|_| self.press(key.into(), None));
                self.press(key.into(), next);
            }
            Command::Down(key) => {
                (self.held, self.down) = (HeldKey::down(key), Some(key));
                self.send(key.into(), slices);
            }
            Command::Up(key) => {
                self.held.up(key);
                if self.down.take_if(|down| *down == key).is_some() {
                    self.interrupt(Input::Release);
                }
            }
            Command::Repeat => self.send(Input::Repeat, slices),
            Command::Click { column, row } => self.point(Input::Click { column, row }, slices)?,
            Command::Inspect { column, row } => {
                self.point(Input::Inspect { column, row }, slices)?
            }
            Command::Pad(button) => {
                self.require_desktop()?;
                self.press(Input::Pad(button), next);
            }
            Command::Wait(mut ticks) => {
                while let Some(pause) = self.held.next_repeat(&mut ticks) {
                    self.wait(pause);
                    self.send(Input::Repeat, None);
                }
                self.wait(ticks);
            }
            Command::LetGo => self.interrupt(Input::Release),
            Command::Pause => self.interrupt(Input::Pause),
            Command::Held | Command::Slices(_) | Command::Began(..) => {}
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
            Command::Shot(ref path) => {
                self.confine(path, true)?;
                output::write_png(&self.panel, path)?;
            }
            Command::Save(ref path) => {
                self.confine(path, false)?;
                target::for_save(path)?;
                self.engine.save(path)?;
            }
        }
        Ok(())
    }

    /// Holds a recording to new files below the working folder, and to pictures there.
    fn confine(&mut self, path: &Path, is_picture: bool) -> Result<()> {
        let Some(written) = &mut self.written else { return Ok(()) };
        let real = target::below_working_folder(path)?;
        let is_free = real.metadata().map_or(true, |it| is_picture && it.is_file() && it.len() > 0);
        ensure!(
            is_free || written.contains(&real),
            "{}: a recording replaces nothing but a picture by a picture. Choose another name",
            path.display()
        );
        written.insert(real);
        Ok(())
    }

    fn require_desktop(&self) -> Result<()> {
        ensure!(self.machine == Machine::Desktop, "the calculator has no mouse or gamepad");
        Ok(())
    }

    fn point(&mut self, input: Input, slices: Option<u32>) -> Result<()> {
        self.require_desktop()?;
        self.held = HeldKey::default();
        self.send(input, slices);
        Ok(())
    }

    /// Presses a key or button, and lets it go unless the `next` line says otherwise.
    fn press(&mut self, input: Input, next: Option<&Command>) {
        (self.held, self.down) = (HeldKey::default(), None);
        self.tell(input);
        if next != Some(&Command::Held) && self.engine.is_ticking() {
            self.engine.input(Input::Release);
        }
        self.settle(slices_in(next));
    }

    fn send(&mut self, input: Input, slices: Option<u32>) {
        self.tell(input);
        self.settle(slices);
    }

    fn tell(&mut self, input: Input) {
        self.engine.input(Input::Elapsed(mem::take(&mut self.waited)));
        self.engine.input(input);
        if self.engine.is_ticking() {
            self.held = HeldKey::default();
        }
    }

    /// Sends what only a real-time screen cares about.
    fn interrupt(&mut self, input: Input) {
        if self.engine.is_ticking() {
            self.engine.input(input);
            self.settle(None);
        }
    }

    fn wait(&mut self, ticks: u32) {
        let played = self.engine.play_for(ticks);
        self.waited = self.waited.saturating_add(ticks - played);
        if played > 0 {
            self.settle(None);
        }
    }

    fn settle(&mut self, slices: Option<u32>) {
        match slices {
            Some(slices) => self.engine.work(slices),
            None => self.engine.finish_work(),
        }
        self.engine.draw(&mut self.panel);
    }
}

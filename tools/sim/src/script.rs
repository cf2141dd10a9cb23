//! Plays a script on the simulator.

use std::error::Error as StdError;
use std::io::Write;

use caldoria_keys::{CalcKey, KeyName, Keyboard};
use caldoria_script::{Command, Error, Line};

use crate::{HEIGHT, Probe, Simulator, State, WIDTH};

const COLUMNS: usize = 66;
const ROWS: usize = 28;

type Outcome<T> = Result<T, Box<dyn StdError>>;

impl Simulator {
    /// Plays the lines of a script, and writes what `screen` and `status` print to `out`.
    pub fn run(&mut self, lines: &[Line], out: &mut dyn Write) -> Result<(), Error> {
        lines.iter().try_for_each(|line| {
            self.obey(&line.command, out).map_err(|cause| Error::at(line.number, cause))
        })
    }

    /// Parses and plays a script, and returns what it prints.
    pub fn play(&mut self, script: &str) -> Result<String, Error> {
        let mut out = Vec::new();
        self.run(&caldoria_script::parse(script, Keyboard::Calculator)?, &mut out)?;
        Ok(String::from_utf8_lossy(&out).into())
    }

    fn obey(&mut self, command: &Command, out: &mut dyn Write) -> Outcome<()> {
        self.settle()?;
        match *command {
            Command::Key(name, count) => {
                for _ in 0..count {
                    self.press(self.usable(name)?)?;
                }
            }
            Command::Down(name) => self.hold(self.usable(name)?, true)?,
            Command::Up(name) => self.hold(self.usable(name)?, false)?,
            Command::Wait(ticks) => self.wait(ticks)?,
            Command::Screen => writeln!(out, "{}", self.describe(Probe::Screen)?)?,
            Command::Status => writeln!(out, "{}", self.describe(Probe::Status)?)?,
            Command::Shot(ref path) => {
                caldoria_script::write_png(path, WIDTH as u32, HEIGHT as u32, &self.panel())?;
            }
            Command::Click { .. } => Err("`click` is for the desktop: a calculator has no mouse")?,
            Command::Inspect { .. }
            | Command::Pad(_)
            | Command::Repeat
            | Command::Held
            | Command::LetGo
            | Command::Pause
            | Command::Slices(_)
            | Command::Began(..) => {
                Err("this line is for the desktop, which replays a player's recording")?
            }
            Command::Save(_) => {
                Err("`save` is for the desktop: save from the game, with --flash to keep the file")?
            }
        }
        Ok(())
    }

    fn usable(&self, name: KeyName) -> Outcome<CalcKey> {
        match (name, self.state()) {
            (KeyName::Desktop(key), _) => Err(format!("{key} is a desktop key").into()),
            (_, State::Quit) => Err("the add-in has ended, as another app was started".into()),
            (KeyName::Calculator(key), _) => Ok(key),
        }
    }

    /// The add-in's answer or, when the user is elsewhere, the name of that place.
    fn describe(&mut self, question: Probe) -> Outcome<String> {
        let place = match self.state() {
            State::Running => {
                let answer = self.probe(question)?;
                let answer =
                    answer.ok_or("this add-in has no probe table; only `shot` shows it")?;
                return Ok(answer.trim_end_matches('\n').to_owned());
            }
            State::MainMenu => "os-main-menu",
            State::Off | State::PowerCut => "os-off",
            State::Quit => "os-other-app",
        };
        Ok(match question {
            Probe::Status => format!(r#"{{"screen":"{place}"}}"#),
            Probe::Screen => {
                let row = |row| format!("{:^COLUMNS$}", if row == ROWS / 2 { place } else { "" });
                (0..ROWS).map(row).collect::<Vec<_>>().join("\n")
            }
        })
    }
}

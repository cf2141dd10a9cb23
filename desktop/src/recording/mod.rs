//! Writes down a session as it is played, as a script that replays it exactly.

mod origin;
mod watch;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use caldoria_core::{Input, Machine};
use caldoria_script::{LONGEST_WAIT, MAX_BYTES};

pub use origin::Origin;
use watch::Carried;
pub use watch::Watched;

use crate::{output, target};

/// How every recording begins.
pub const OPENING: &str = "# A recording of Caldoria.";

pub struct Recorder {
    path: PathBuf,
    /// Unbuffered, so that a crash loses nothing. None before it begins; after a failure, its cause.
    file: io::Result<Option<File>>,
    /// What was noted before it began.
    waiting: String,
    carried: Carried,
    /// The save of `--load`, which is carried whole.
    loaded: Option<PathBuf>,
    bytes: u64,
    /// The slices of work since the last key, until they are written down.
    slices: Option<u32>,
}

impl Recorder {
    /// Touches no file until [`Self::begin`], so that a launch that fails leaves none.
    pub fn new(path: &Path, origin: &Origin, machine: Machine) -> Result<Self> {
        Ok(Self {
            path: path.to_owned(),
            file: Ok(None),
            waiting: origin.preamble(machine)?,
            carried: Carried::default(),
            loaded: origin.load.clone(),
            bytes: 0,
            slices: Some(0),
        })
    }

    pub fn begin(&mut self) -> Result<()> {
        self.file = Ok(Some(target::for_recording(&self.path)?));
        let waiting = std::mem::take(&mut self.waiting);
        self.write(&waiting);
        self.outcome()
    }

    /// Takes an input before the game does, so that one that crashes it is on record.
    pub fn note(&mut self, input: Input, is_working: bool) {
        if input == Input::Work {
            self.slices = self.slices.map(|slices| slices + 1);
            return;
        }
        self.cut_short(is_working);
        if let Input::Elapsed(ticks) = input {
            for start in (0..ticks).step_by(LONGEST_WAIT as usize) {
                self.write(&format!("wait {}", LONGEST_WAIT.min(ticks - start)));
            }
        } else if let Some(line) = line_for(input) {
            self.write(&line);
            self.slices = Some(0);
        }
    }

    /// After an input that leaves a real-time screen up: a key's release will have its own line.
    pub fn note_held(&mut self, input: Input) {
        if matches!(input, Input::Key(_) | Input::Calc(_) | Input::Pad(_)) {
            self.write("held");
        }
    }

    /// Notes how far the work in hand has got, if there is any.
    pub fn cut_short(&mut self, is_working: bool) {
        if let Some(slices) = self.slices.take().filter(|_| is_working) {
            self.write(&format!("slices {slices}"));
        }
    }

    /// A failure stops the recording but not the game, so it is reported at the end.
    pub fn outcome(&self) -> Result<()> {
        let failure = self.file.as_ref().err().map(|error| anyhow::anyhow!("{error}"));
        failure
            .map_or(Ok(()), Err)
            .with_context(|| format!("cannot record to {}", self.path.display()))
    }

    fn write(&mut self, line: &str) {
        let file = match &mut self.file {
            Ok(Some(file)) => file,
            Ok(None) => return self.waiting.extend(["\n", line]),
            Err(_) => return,
        };
        self.bytes += line.len() as u64 + 1;
        let written = match self.bytes {
            ..=MAX_BYTES => file.write_all(format!("{line}\n").as_bytes()),
            _ => Err(io::Error::other(format!("a script is limited to {} MiB", MAX_BYTES >> 20))),
        };
        if let Err(error) = written {
            self.file = Err(error);
        }
    }
}

/// Tells the player what they would give away, after a crash too.
impl Drop for Recorder {
    fn drop(&mut self) {
        if self.bytes == 0 {
            return;
        }
        let loaded = self.loaded.iter().map(|path| format!("all of {}", path.display()));
        let mut held: Vec<_> = loaded.chain(self.carried.report()).collect();
        if held.is_empty() {
            held.push("none of your files".to_owned());
        }
        output::warn(format_args!(
            "{} holds your keys, and {}",
            self.path.display(),
            held.join("; and ")
        ));
    }
}

fn line_for(input: Input) -> Option<String> {
    Some(match input {
        Input::Repeat => "repeat".to_owned(),
        Input::Release => "let-go".to_owned(),
        Input::Pause => "pause".to_owned(),
        Input::Pad(button) => format!("pad {button:?}"),
        Input::Click { column, row } => format!("click {column} {row}"),
        Input::Inspect { column, row } => format!("inspect {column} {row}"),
        key => format!("key {}", key.key()?),
    })
}

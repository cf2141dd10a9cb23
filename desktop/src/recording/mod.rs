//! Writes down a session as it is played, as a script that replays it exactly.

mod origin;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use caldoria_core::Input;
use caldoria_script::{LONGEST_WAIT, MAX_BYTES};

pub use origin::Origin;

pub struct Recorder {
    path: PathBuf,
    /// Unbuffered, so that a crash loses nothing. After a failure, its cause.
    file: io::Result<File>,
    bytes: u64,
    /// The slices of work since the last key, until they are written down.
    slices: Option<u32>,
}

impl Recorder {
    pub fn create(path: &Path, preamble: &str) -> Result<Self> {
        let mut recorder =
            Self { path: path.to_owned(), file: File::create(path), bytes: 0, slices: Some(0) };
        recorder.write(preamble);
        recorder.outcome()?;
        Ok(recorder)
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
        let Ok(file) = &mut self.file else { return };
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

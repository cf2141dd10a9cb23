//! Runs the program in a home of its own, with no display and no locale.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A folder that is both the home and the working folder.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// The names in one of its folders, in order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.file_name().display().to_string()).collect();
        names.sort();
        names
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    /// `arguments` are split at spaces.
    pub fn caldoria(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_caldoria"));
        command.env_clear().env("HOME", self.0.path()).current_dir(self.0.path());
        command.args(arguments.split_whitespace());
        command
    }

    pub fn script(&self, arguments: &str, script: &str) -> Command {
        self.write("script.txt", script);
        self.caldoria(&format!("--script script.txt {arguments}"))
    }
}

/// Runs a command that must end in a certain way.
pub trait Run {
    fn ends_with(&mut self, status: i32) -> Output;

    /// Gives standard output.
    #[track_caller]
    fn succeeds(&mut self) -> String {
        String::from_utf8(self.ends_with(0).stdout).unwrap()
    }

    /// Gives the last line of standard output.
    #[track_caller]
    fn json(&mut self) -> Value {
        serde_json::from_str(self.succeeds().lines().last().unwrap()).unwrap()
    }

    /// Checks that standard error names the `cause`.
    #[track_caller]
    fn fails(&mut self, status: i32, cause: &str) {
        let said = String::from_utf8(self.ends_with(status).stderr).unwrap();
        assert!(said.contains(cause), "expected {cause:?} in: {said}");
    }
}

impl Run for Command {
    #[track_caller]
    fn ends_with(&mut self, status: i32) -> Output {
        let output = self.output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{self:?}: {said}");
        output
    }
}

#[derive(PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn read(path: &Path) -> Self {
        let decoder = png::Decoder::new(BufReader::new(File::open(path).unwrap()));
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        let (width, height) = (frame.width as usize, frame.height as usize);
        Self { width, height, pixels: bytes.as_chunks().0.to_vec() }
    }
}

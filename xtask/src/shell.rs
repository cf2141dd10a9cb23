//! Running programs, and the folders that the tasks work in.

use std::env;
use std::fs::{self, File};
use std::io::stderr;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Error, Result, ensure};
use rustix::fs::{FlockOperation, flock};

/// The top of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the repository")
}

/// Where the add-in and its intermediate files go.
pub fn build_folder() -> PathBuf {
    root().join("target/cg50")
}

/// Where fetched tools are kept, for all of this user's clones.
pub fn cache_folder() -> Result<PathBuf> {
    caldoria_folders::cache().context("neither XDG_CACHE_HOME nor HOME is set")
}

/// Makes `folder`, and keeps other tasks out of it until the result is dropped.
pub fn lock(folder: &Path) -> Result<File> {
    let file = fs::create_dir_all(folder)
        .and_then(|()| File::create(folder.join("lock")))
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    if flock(&file, FlockOperation::NonBlockingLockExclusive).is_err() {
        eprintln!("Waiting for another task to finish in {}", folder.display());
        flock(&file, FlockOperation::LockExclusive)?;
    }
    Ok(file)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

/// Where `PATH` has this program.
pub fn which(program: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    env::split_paths(&folders).map(|folder| folder.join(program)).find(|path| path.is_file())
}

/// A program with arguments that contain no spaces.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

/// The Cargo that started this task.
pub fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(arguments.split_whitespace());
    command
}

/// Ways to run a command. A failure is an error that names it.
pub trait Run {
    fn run(&mut self) -> Result<()>;
    /// Runs it with its output on standard error, which keeps set-up out of a script's results.
    fn run_aside(&mut self) -> Result<()>;
    /// Gives its standard output.
    fn text(&mut self) -> Result<String>;
    /// Runs it silently.
    fn succeeds(&mut self) -> bool;
    /// Lets it take this process's place. Returns only if it cannot.
    fn hand_over(&mut self) -> Error;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        self.stdout(Stdio::inherit()).text().map(drop)
    }

    fn run_aside(&mut self) -> Result<()> {
        self.stdout(stderr()).text().map(drop)
    }

    fn text(&mut self) -> Result<String> {
        let output = self.stdin(Stdio::inherit()).stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("cannot start `{}`", name(self)))?;
        ensure!(output.status.success(), "`{}` failed ({})", name(self), output.status);
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    fn succeeds(&mut self) -> bool {
        self.output().is_ok_and(|output| output.status.success())
    }

    fn hand_over(&mut self) -> Error {
        Error::new(self.exec()).context(format!("cannot start `{}`", name(self)))
    }
}

/// The program, and its subcommand if it has one.
fn name(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default().display();
    match command.get_args().next().and_then(|word| word.to_str()) {
        Some(word) if word.chars().all(char::is_alphabetic) => format!("{program} {word}"),
        _ => program.to_string(),
    }
}

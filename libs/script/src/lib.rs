//! Reads the scripts that drive the desktop game and the simulator.
//!
//! A script has one command a line. A `#` starts a comment, except where it is the argument
//! (`key #`). In a string or a file name only a `#` that stands alone does (`text Room #5` is
//! typed whole), and double quotes keep everything between them.
//!
//! ```
//! use caldoria_keys::{Key, KeyName, Keyboard};
//! use caldoria_script::{Command, parse};
//!
//! let lines = parse("key Left 3  # go west", Keyboard::Desktop).unwrap();
//! assert_eq!(lines[0].command, Command::Key(KeyName::Desktop(Key::Left), 3));
//! ```

mod held;
mod parse;
mod picture;
mod typing;

use std::fmt;
use std::path::{Path, PathBuf};

use caldoria_keys::{Button, KeyName, Keyboard};
pub use held::HeldKey;
pub use parse::parse;
pub use picture::{rgb888, write_png};

/// The size of the largest script that [`read`] accepts.
pub const MAX_BYTES: u64 = 16 << 20;

/// The calculator's clock wraps at midnight, so it cannot tell a wait of a day from none.
pub const LONGEST_WAIT: u32 = 24 * 60 * 60 * 128 - 1;
/// The only release whose recordings replay here: any change to the rules would derail another's.
pub const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// One thing that a script asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Presses and releases a key this many times.
    Key(KeyName, u32),
    /// Presses a key and holds it: see [`HeldKey`].
    Down(KeyName),
    /// Releases a key.
    Up(KeyName),
    /// Clicks a cell.
    Click { column: u8, row: u8 },
    /// Clicks a cell with the right button.
    Inspect { column: u8, row: u8 },
    /// Presses a gamepad button.
    Pad(Button),
    /// The last key or button repeats once, as if it were still held.
    Repeat,
    /// The key or button of the line before stays down, without repeating.
    Held,
    /// The last key or button comes up.
    LetGo,
    /// The player turns away, which stops a real-time screen.
    Pause,
    /// The work that the line before began has had only this many slices when the next line comes.
    Slices(u32),
    /// Something that a recording began from, and the rest of its line. These come first, but
    /// for its files, which come as the game first reads them.
    Began(Fact, String),
    /// Lets time pass, in 1/128 s.
    Wait(u32),
    /// Prints the screen as text.
    Screen,
    /// Writes the screen as a PNG file.
    Shot(PathBuf),
    /// Prints the state of the game as a JSON line.
    Status,
    /// Saves the game to a file.
    Save(PathBuf),
}

/// What a line at the top of a recording tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Release,
    Machine,
    Random,
    Language,
    Locale,
    /// The number of the day.
    Date,
    /// A key that the player chose.
    Bind,
    /// A piece of a file in the folder of saves.
    File,
    /// The size of such a file and a part of it, when it was only listed.
    Part,
    /// The number of levels in a pack that was only listed.
    Levels,
    /// A piece of the save that `--load` named.
    Load,
    /// The choices that came with `--new`.
    New,
}

/// A command and where it came from. A `text` line yields several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub command: Command,
}

/// Why a script was refused. Displays as `FILE:LINE: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    file: Option<PathBuf>,
    line: Option<usize>,
    cause: String,
}

impl Error {
    /// An error on this line, whether found in reading it or in running it.
    pub fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self { file: None, line: Some(line), cause: cause.to_string() }
    }

    /// Names the file that holds the line.
    pub fn in_file(self, path: &Path) -> Self {
        Self { file: Some(path.to_owned()), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(out, "{}:{line}: ", file.display())?,
            (None, Some(line)) => write!(out, "line {line}: ")?,
            (_, None) => {}
        }
        out.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}

/// Reads a whole script, so that a mistake on its last line is found before its first one runs.
pub fn read(path: &Path, keyboard: Keyboard) -> Result<Vec<Line>, Error> {
    let unreadable =
        |error: std::io::Error| Error { file: None, line: None, cause: error.to_string() };
    let text = caldoria_textfile::read(path, MAX_BYTES).map_err(unreadable)?;
    parse(&text, keyboard).map_err(|error| error.in_file(path))
}

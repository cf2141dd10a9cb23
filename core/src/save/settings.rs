//! The settings file: lines of `name=value`. Unknown and missing lines are harmless, so it needs
//! no versions.

use core::fmt::{Display, Write};

use super::SaveError;
use super::stream::then_close;
use crate::content::Scheme;
use crate::platform::Storage;

const FILE: &str = "CALDORIA.CFG";
/// Only this much of the file is read.
const MAX_BYTES: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The code of the language that the player chose, or nothing.
    pub language: heapless::String<16>,
    pub palette: Scheme,
    pub hints: bool,
    /// A bit for each hint that has been shown.
    pub hints_seen: u32,
    /// Travelling and exploring win trivial fights without stopping.
    pub quick_fights: bool,
    pub sound: bool,
    /// A turn of a warband battle can run out.
    pub battle_clock: bool,
    pub maze_best: u16,
}

impl Default for Settings {
    fn default() -> Self {
        Self::new()
    }
}

impl Settings {
    pub const fn new() -> Self {
        Self {
            language: heapless::String::new(),
            palette: Scheme::Default,
            hints: true,
            hints_seen: 0,
            quick_fights: true,
            sound: true,
            battle_clock: true,
            maze_best: 0,
        }
    }

    /// Whatever cannot be read keeps its default.
    pub fn read(storage: &mut dyn Storage) -> Self {
        let mut bytes = heapless::Vec::<u8, MAX_BYTES>::new();
        if let Ok(size) = storage.open(FILE) {
            bytes.resize(MAX_BYTES.min(size as usize), 0).ok();
            then_close(storage, |storage| Ok(storage.read(0, &mut bytes)?)).ok();
        }
        // Names and values are ASCII, so this undoes byte-order marks and UTF-16 alike.
        bytes.retain(|&byte| byte != 0 && byte.is_ascii());
        bytes.make_ascii_lowercase();
        let mut settings = Self::new();
        let lines = str::from_utf8(&bytes).unwrap_or_default().split(['\r', '\n']);
        for (name, value) in lines.filter_map(|line| line.split_once('=')) {
            let value = first_word(value);
            let is_on = !matches!(value, "no" | "off" | "false" | "0");
            match name.trim_ascii() {
                "language" => settings.language = value.try_into().unwrap_or_default(),
                "palette" => settings.palette = Scheme::from_id(value).unwrap_or(Scheme::Default),
                "hints" => settings.hints = is_on,
                "hints-seen" => settings.hints_seen = value.parse().unwrap_or_default(),
                "quick-fights" => settings.quick_fights = is_on,
                "battle-clock" => settings.battle_clock = is_on,
                "sound" => settings.sound = is_on,
                "maze-best" => settings.maze_best = value.parse().unwrap_or_default(),
                _ => {}
            }
        }
        settings
    }

    pub fn write(&self, storage: &mut dyn Storage) -> Result<(), SaveError> {
        let word = |is_on: bool| if is_on { &"yes" } else { &"no" };
        let lines: [(&str, &dyn Display); 8] = [
            ("language", &self.language),
            ("palette", &self.palette.info().id),
            ("hints", word(self.hints)),
            ("hints-seen", &self.hints_seen),
            ("quick-fights", word(self.quick_fights)),
            ("battle-clock", word(self.battle_clock)),
            ("sound", word(self.sound)),
            ("maze-best", &self.maze_best),
        ];
        let mut text = heapless::String::<256>::new();
        for (name, value) in lines {
            writeln!(text, "{name}={value}").map_err(|_| SaveError::TooLarge)?;
        }
        storage.create(FILE, text.len() as u32)?;
        then_close(storage, |storage| Ok(storage.write(text.as_bytes())?))
    }
}

/// A value, less any quotes round it and any comment after it.
fn first_word(value: &str) -> &str {
    let mut words = value.split(|it: char| !it.is_ascii_alphanumeric() && it != '-');
    words.find(|word| !word.is_empty()).unwrap_or_default()
}

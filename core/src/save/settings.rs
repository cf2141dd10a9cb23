//! The settings file: lines of `name=value`. Unknown and missing lines are harmless, so it needs
//! no versions.

use core::fmt::Write;

use super::SaveError;
use super::stream::then_close;
use crate::platform::Storage;

const FILE: &str = "CALDORIA.CFG";
/// Only this much of the file is read.
const MAX_BYTES: usize = 1024;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The code of the language that the player chose, or nothing.
    pub language: heapless::String<16>,
}

impl Settings {
    pub const fn new() -> Self {
        Self { language: heapless::String::new() }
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
            if name.trim_ascii() == "language" {
                settings.language = first_word(value).try_into().unwrap_or_default();
            }
        }
        settings
    }

    pub fn write(&self, storage: &mut dyn Storage) -> Result<(), SaveError> {
        let mut text = heapless::String::<128>::new();
        writeln!(text, "language={}", self.language).map_err(|_| SaveError::TooLarge)?;
        storage.create(FILE, text.len() as u32)?;
        then_close(storage, |storage| Ok(storage.write(text.as_bytes())?))
    }
}

/// A value, less any quotes round it and any comment after it.
fn first_word(value: &str) -> &str {
    let mut words = value.split(|it: char| !it.is_ascii_alphanumeric() && it != '-');
    words.find(|word| !word.is_empty()).unwrap_or_default()
}

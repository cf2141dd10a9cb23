//! The settings, and their file of `name=value` lines. The file is the player's: a change touches
//! only its own line, and a line that makes no sense is reported and left.

mod file;
mod lines;

use core::fmt::Write;
use core::ops::Range;

pub use self::file::MAX_SETTINGS_BYTES;
use self::lines::{Line, Text};
use super::{CRC, SaveError, TRIAL_AREA};
use crate::content::Scheme;
use crate::platform::{Storage, StorageError};
use crate::world::Scratch;

/// The part of the scratch area that the file passes through, with room for the lines it gains.
const ROOM: Range<usize> = TRIAL_AREA.end..TRIAL_AREA.end + MAX_SETTINGS_BYTES as usize + 1024;
const _: () = assert!(ROOM.end <= size_of::<Scratch>());

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Language,
    Palette,
    Hints,
    HintsSeen,
    QuickFights,
    BattleClock,
    Sound,
    MazeBest,
}

const FIELDS: [(Field, &str); 8] = [
    (Field::Language, "language"),
    (Field::Palette, "palette"),
    (Field::Hints, "hints"),
    (Field::HintsSeen, "hints-seen"),
    (Field::QuickFights, "quick-fights"),
    (Field::BattleClock, "battle-clock"),
    (Field::Sound, "sound"),
    (Field::MazeBest, "maze-best"),
];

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
    /// What was wrong with the file, until the player has been told.
    pub trouble: Option<SettingsTrouble>,
    /// Each field's [`Self::number`] when it was last read or written, to tell what has changed.
    kept: [u32; FIELDS.len()],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsTrouble {
    /// The first line that makes no sense, and how many more there are.
    Line {
        number: u32,
        text: Text,
        others: u32,
    },
    TooLarge,
    Unreadable,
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
            trouble: None,
            kept: [0; FIELDS.len()],
        }
    }

    /// Whatever cannot be read keeps its default.
    pub fn read(storage: &mut dyn Storage, scratch: &mut Scratch) -> Self {
        let (length, trouble) = match file::read(storage, &mut scratch.bytes()[ROOM]) {
            Ok(length) => (length, None),
            Err(SaveError::TooLarge) => (0, Some(SettingsTrouble::TooLarge)),
            Err(_) => (0, Some(SettingsTrouble::Unreadable)),
        };
        let mut settings = Self::parse(&scratch.view()[ROOM][..length]);
        settings.trouble = settings.trouble.or(trouble);
        settings.note_kept();
        settings
    }

    /// Stores what has changed here, in the file as it is now: another window may have written it.
    pub fn write(
        &mut self,
        storage: &mut dyn Storage,
        scratch: &mut Scratch,
    ) -> Result<(), SaveError> {
        let room = &mut scratch.bytes()[ROOM];
        let mut length = file::read(storage, room).map_err(|error| match error {
            SaveError::TooLarge => StorageError::Full.into(),
            other => other,
        })?;
        let (is_new, theirs) = (length == 0, Self::parse(&room[..length]));
        let mut merged = self.clone();
        let seen_before = self.kept[Field::HintsSeen as usize];
        if seen_before & !self.hints_seen == 0 {
            merged.hints_seen |= theirs.hints_seen;
        }
        merged.maze_best = self.maze_best.max(theirs.maze_best);
        let mut differs = false;
        for (field, name) in FIELDS {
            if is_new || self.number(field) != self.kept[field as usize] {
                length = lines::set(room, length, name, &merged.spell(field));
                differs = true;
            }
        }
        if differs {
            file::write(storage, &room[..length])?;
        }
        self.note_kept();
        Ok(())
    }

    fn note_kept(&mut self) {
        for (field, _) in FIELDS {
            self.kept[field as usize] = self.number(field);
        }
    }

    fn parse(bytes: &[u8]) -> Self {
        let mut settings = Self::new();
        lines::each(bytes, &mut |line| match (settings.obey(line), &mut settings.trouble) {
            (Some(()), _) => {}
            (None, Some(SettingsTrouble::Line { others, .. })) => *others += 1,
            (None, trouble) => {
                let (number, text) = (line.number, line.text.clone());
                *trouble = Some(SettingsTrouble::Line { number, text, others: 0 });
            }
        });
        settings
    }

    fn obey(&mut self, line: &Line) -> Option<()> {
        let (field, _) = FIELDS.into_iter().find(|(_, name)| line.sets(name))?;
        let value = line.value()?;
        match field {
            _ if value.is_empty() => {}
            Field::Language => self.language = lines::language(value)?,
            Field::Palette => {
                let id = if lines::is_same(value, "color-blind") { "colour-blind" } else { value };
                self.palette = *Scheme::ALL.iter().find(|it| lines::is_same(id, it.info().id))?;
            }
            Field::Hints => self.hints = lines::switch(value)?,
            Field::HintsSeen => self.hints_seen = lines::number(value)?,
            Field::QuickFights => self.quick_fights = lines::switch(value)?,
            Field::BattleClock => self.battle_clock = lines::switch(value)?,
            Field::Sound => self.sound = lines::switch(value)?,
            Field::MazeBest => self.maze_best = lines::number(value)?.try_into().ok()?,
        }
        Some(())
    }

    fn number(&self, field: Field) -> u32 {
        match field {
            Field::Language => CRC.checksum(self.language.as_bytes()),
            Field::Palette => self.palette as u32,
            Field::Hints => self.hints.into(),
            Field::HintsSeen => self.hints_seen,
            Field::QuickFights => self.quick_fights.into(),
            Field::BattleClock => self.battle_clock.into(),
            Field::Sound => self.sound.into(),
            Field::MazeBest => self.maze_best.into(),
        }
    }

    fn spell(&self, field: Field) -> Text {
        let (mut text, number) = (Text::new(), self.number(field));
        match field {
            Field::Language => text.write_str(&self.language),
            Field::Palette => text.write_str(self.palette.info().id),
            Field::HintsSeen | Field::MazeBest => write!(text, "{number}"),
            _ => text.write_str(if number == 0 { "no" } else { "yes" }),
        }
        .ok();
        text
    }
}

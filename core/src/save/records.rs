//! The record of each finished game: a text file whose first line is for the high scores, and whose
//! rest is for people. Each has a file of its own that is never written over, so no failure loses one.

use core::fmt::Write;

use super::stream::then_close;
use super::{FileName, SaveError, TextFile, each_file};
use crate::content::descent::Rank;
use crate::content::{Class, Difficulty, Enemy};
use crate::platform::{Storage, StorageError};
use crate::random::mix;
use crate::rules::{Fate, Game, Name};

const TAG: &str = "#caldoria-record";
/// Its line has the rank where the other has the difficulty.
const DESCENT_TAG: &str = "#caldoria-descent";
/// Only this much of a record is read.
const MAX_LINE_BYTES: usize = 160;

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub score: u32,
    pub hero: Name,
    pub class: Class,
    pub level: u8,
    pub difficulty: Difficulty,
    /// That of a Descent.
    pub rank: Option<Rank>,
    /// In a Descent, the floor.
    pub quest_step: u8,
    /// Alive, for a victor.
    pub fate: Fate,
}

/// A hero with one life has one end, so its file also marks that no save may bring them back.
fn file_of(game_id: u32, ending: Option<u32>) -> FileName {
    let (initial, id) = ending.map_or(('D', game_id), |steps| ('R', mix(game_id ^ mix(steps))));
    let mut name = FileName::new();
    write!(name, "{initial}{:07X}.TXT", id & 0xFFF_FFFF).ok();
    name
}

/// Gives a record its last name, if it has one and can take it. Gives the name that it ends with.
fn seal(storage: &mut dyn Storage, name: FileName, last_name: Option<FileName>) -> FileName {
    last_name.filter(|last| storage.rename(&name, last).is_ok()).unwrap_or(name)
}

/// Whether the hero of this game had one life, and lost it or came to the end of a Descent.
pub fn has_fallen(storage: &mut dyn Storage, game_id: u32) -> bool {
    storage.open(&file_of(game_id, None)).is_ok_and(|_| storage.close().is_ok())
}

impl Record {
    pub fn of(game: &Game) -> Self {
        Self {
            score: game.score(),
            hero: game.hero.name.clone(),
            class: game.hero.class,
            level: game.hero.level,
            difficulty: game.difficulty,
            rank: game.descent.as_ref().map(|descent| descent.rank),
            quest_step: game.progress(),
            fate: game.fate,
        }
    }

    /// Writes a game's record with `story` under its first line. Gives the file's name.
    pub fn write(
        storage: &mut dyn Storage,
        game: &Game,
        game_id: u32,
        story: &str,
    ) -> Result<FileName, SaveError> {
        let is_final = game.one_life && game.is_over();
        let (record, mut ending) = (Self::of(game), game.tally.steps);
        // The name that ends a Descent is given only to a whole file. Until then the run can be
        // resumed, so no power cut takes both it and its result.
        let last_name = record.rank.map(|_| file_of(game_id, None));
        let mut name = file_of(game_id, (!is_final || last_name.is_some()).then_some(ending));
        let mut outdated = None;
        // One hero may end in two ways after as many steps.
        loop {
            match Self::read(storage, &name) {
                Err(StorageError::NotFound) => break,
                Err(error) => return Err(error.into()),
                // The victor's last choice comes after the victory, and completes its record.
                Ok(Some(other)) if !is_final && [other.fate, record.fate] == [Fate::Alive; 2] => {
                    outdated = Some(name)
                }
                Ok(Some(other)) if other == record => return Ok(seal(storage, name, last_name)),
                Ok(_) => {}
            }
            ending = ending.wrapping_add(1);
            name = file_of(game_id, Some(ending));
        }
        let Self { score, hero, class, level, difficulty, rank, quest_step, fate } = record;
        let fate = match fate {
            Fate::Alive => 0,
            Fate::Starved => 1,
            Fate::SlainBy(enemy) => 2 + enemy as u32,
        };
        let mut line = heapless::String::<MAX_LINE_BYTES>::new();
        line.push_str(if rank.is_some() { DESCENT_TAG } else { TAG }).ok();
        let hardness = rank.map_or(difficulty as u32, |rank| rank as u32);
        for number in [score, class as u32, level.into(), hardness, quest_step.into(), fate] {
            write!(line, " {number}").ok();
        }
        writeln!(line, " {hero}").ok();
        storage.create(&name, (line.len() + story.len()) as u32)?;
        then_close(storage, |storage| {
            storage.write(line.as_bytes())?;
            Ok(storage.write(story.as_bytes())?)
        })?;
        let is_replaced =
            |old: &FileName| storage.remove(old).is_ok() && storage.rename(&name, old).is_ok();
        let name = outdated.filter(is_replaced).unwrap_or(name);
        Ok(seal(storage, name, last_name))
    }

    /// Gives nothing for a file that is no record.
    fn read(storage: &mut dyn Storage, name: &str) -> Result<Option<Self>, StorageError> {
        let (size, mut outcome) = (storage.open(name)?, Ok(()));
        let mut fetch = |at, bytes: &mut [u8]| outcome = outcome.and(storage.read(at, bytes));
        let mut file = TextFile::new(&mut fetch, size.min(2 * MAX_LINE_BYTES as u32));
        let mut line = heapless::String::<MAX_LINE_BYTES>::new();
        while let Some(character) = file.next_in_line() {
            line.push(character).ok();
        }
        // What was read is good even if the file will not close.
        storage.close().ok();
        outcome.map(|()| Self::parse(&line))
    }

    fn parse(line: &str) -> Option<Self> {
        let of_descent = line.strip_prefix(DESCENT_TAG);
        let mut fields = of_descent.or(line.strip_prefix(TAG))?.trim_ascii_start().splitn(7, ' ');
        let score = fields.next()?.parse().ok()?;
        let mut byte = || fields.next()?.parse::<u8>().ok();
        let (class, level, hardness, quest_step) =
            (byte()?.try_into().ok()?, byte()?, byte()?, byte()?);
        let (difficulty, rank) = match of_descent {
            Some(_) => (Difficulty::Normal, Some(hardness.try_into().ok()?)),
            None => (hardness.try_into().ok()?, None),
        };
        let fate = match byte()? {
            0 => Fate::Alive,
            1 => Fate::Starved,
            number => Fate::SlainBy(Enemy::try_from(number - 2).ok()?),
        };
        Some(Self {
            score,
            hero: fields.next()?.try_into().ok()?,
            class,
            level,
            difficulty,
            rank,
            quest_step,
            fate,
        })
    }

    /// Visits every record in storage. Other text files are passed over.
    pub fn each(storage: &mut dyn Storage, visit: &mut dyn FnMut(Self)) -> Result<(), SaveError> {
        each_file(storage, "TXT", &mut |storage, name| {
            if let Ok(Some(record)) = Self::read(storage, name) {
                visit(record);
            }
        })
    }
}

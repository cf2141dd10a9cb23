//! The body of a save: tagged sections, each with a version of its own.
//!
//! A field added at the end of a section's type needs nothing here. A new subsystem is a row, and
//! a file that lacks it leaves it at its default.

mod interiors;
mod overworld;
mod pouch;
mod trial;

pub use trial::TRIAL_AREA;

use super::plausible::ensure;
use super::stream::{Reader, Writer};
use super::{Ancestry, SaveError, TAGGED_SINCE, migrations};
use crate::rules::{FloorMemory, Game, Maps};
use crate::world::interior::{Floor, Sight};
use crate::world::{Fog, World};

pub type Tag = [u8; 4];

struct Section {
    tag: Tag,
    /// Raised when its bytes change other than by a new last field. `read` finds the file's in
    /// [`Target::version`].
    version: u8,
    is_required: bool,
    write: fn(&mut Writer, &Source) -> Result<(), SaveError>,
    read: fn(&mut Reader, &mut Target) -> Result<(), SaveError>,
}

impl Section {
    const fn new(
        tag: &Tag,
        write: fn(&mut Writer, &Source) -> Result<(), SaveError>,
        read: fn(&mut Reader, &mut Target) -> Result<(), SaveError>,
    ) -> Self {
        Self { tag: *tag, version: 1, is_required: false, write, read }
    }

    const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }
}

/// The section for a field of [`Game`]: one record, or a record for each element of a list.
macro_rules! field {
    ($tag:literal, $field:ident) => {
        Section::new(
            $tag,
            |out, from| out.record(&from.game.$field),
            |input, into| input.record_into(&mut into.game()?.$field),
        )
    };
    ($tag:literal, [$field:ident]) => {
        Section::new(
            $tag,
            |out, from| out.list(&from.game.$field),
            |input, into| input.list_into(&mut into.game()?.$field),
        )
    };
}

/// In the order of the file, as are the two tables below. A tag never changes.
static GAME: &[Section] = &[
    Section::new(b"GAME", |out, from| out.record(from.game), read_own_fields).required(),
    field!(b"HERO", hero).required(),
    field!(b"DICE", dice).required(),
    field!(b"TALY", tally),
    Section { version: 2, read: read_actors, ..field!(b"ACTR", [actors]) },
    field!(b"PILE", [piles]),
    Section { version: 2, read: read_fight, ..field!(b"FGHT", fight) },
    field!(b"STRY", story),
    field!(b"QUES", side_quests),
    field!(b"KNOW", knowledge),
    field!(b"RELM", realm),
    field!(b"MAGC", magic),
    field!(b"BAND", warband),
    field!(b"BILD", build),
    field!(b"DSNT", descent),
    field!(b"DILM", dilemmas),
    Section::new(b"POCH", pouch::write, pouch::read),
];

static MAPS: &[Section] = &[
    // The land never changes, so from here whole pages are the same in each save of a world.
    Section::new(b"FILL", |out, _| out.fill_page(), |input, _| input.record_bytes().map(drop)),
    Section { version: 2, ..Section::new(b"LAND", overworld::write, overworld::read).required() },
    Section::new(b"MARK", interiors::write_visited, interiors::read_visited),
    Section::new(b"FLOR", interiors::write_floor, interiors::read_floor).required(),
    Section::new(b"TRIL", trial::write, trial::read),
];

/// It comes after all that a save's stamp covers.
static PAST: &[Section] =
    &[Section::new(b"PAST", |out, from| out.record(&from.annex.ancestry), read_ancestry)];

/// What a save holds beside the game and its maps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annex {
    pub ancestry: Ancestry,
    /// How much of [`TRIAL_AREA`] holds a maze or vault that is under way.
    pub trial_bytes: u16,
}

impl Annex {
    pub const fn new() -> Self {
        Self { ancestry: Ancestry::new(), trial_bytes: 0 }
    }
}

/// The maps less the buffers of the stream.
pub struct SavedMaps<'a> {
    world: &'a mut World,
    fog: &'a mut Fog,
    floor: &'a mut Floor,
    sight: &'a mut Sight,
    visited: &'a mut FloorMemory,
    trial: &'a mut [u8],
}

pub fn split(maps: &mut Maps) -> (SavedMaps<'_>, &mut [u8]) {
    let Maps { world, fog, floor, sight, visited, scratch } = maps;
    let (buffers, trial) = scratch.bytes()[..TRIAL_AREA.end].split_at_mut(TRIAL_AREA.start);
    (SavedMaps { world, fog, floor, sight, visited, trial }, buffers)
}

/// What sections are written from.
pub struct Source<'a> {
    pub game: &'a Game,
    pub maps: SavedMaps<'a>,
    pub annex: &'a Annex,
}

/// What sections are read into. A pass that only checks has no maps and no annex.
pub struct Target<'a> {
    /// Returned by value, a game would be copied in each caller's frame.
    pub game: &'a mut Option<Game>,
    pub maps: Option<SavedMaps<'a>>,
    pub annex: Option<&'a mut Annex>,
    /// Of the section being read.
    pub version: u8,
}

impl<'a> Target<'a> {
    pub fn checking(game: &'a mut Option<Game>) -> Self {
        Self { game, maps: None, annex: None, version: 1 }
    }

    pub fn game(&mut self) -> Result<&mut Game, SaveError> {
        self.game.as_mut().ok_or(SaveError::Impossible)
    }
}

#[inline(never)]
fn read_own_fields(input: &mut Reader, into: &mut Target) -> Result<(), SaveError> {
    input.record().map(|game| *into.game = Some(game))
}

fn read_actors(input: &mut Reader, into: &mut Target) -> Result<(), SaveError> {
    match into.version {
        1 => migrations::actors_v1::read(input, &mut into.game()?.actors),
        _ => input.list_into(&mut into.game()?.actors),
    }
}

fn read_fight(input: &mut Reader, into: &mut Target) -> Result<(), SaveError> {
    match into.version {
        1 => migrations::fight_v1::read(input, &mut into.game()?.fight),
        _ => input.record_into(&mut into.game()?.fight),
    }
}

fn read_ancestry(input: &mut Reader, into: &mut Target) -> Result<(), SaveError> {
    let unused = &mut Ancestry::new();
    input.record_into(into.annex.as_mut().map_or(unused, |annex| &mut annex.ancestry))
}

/// Writes the body, and gives the save's stamp.
pub fn write(out: &mut Writer, from: &Source) -> Result<u32, SaveError> {
    write_table(out, from, GAME)?;
    write_table(out, from, MAPS)?;
    let stamp = out.checksum()?;
    write_table(out, from, PAST)?;
    Ok(stamp)
}

fn write_table(out: &mut Writer, from: &Source, table: &[Section]) -> Result<(), SaveError> {
    table.iter().try_for_each(|section| {
        out.bytes(&section.tag)?;
        out.bytes(&[section.version])?;
        (section.write)(out, from)
    })
}

/// Reads the body of a file in any format.
pub fn read(input: &mut Reader, format: u16, into: &mut Target) -> Result<(), SaveError> {
    into.maps.iter_mut().for_each(|maps| maps.visited.clear());
    into.annex.iter_mut().for_each(|annex| **annex = Annex::new());
    if format >= TAGGED_SINCE {
        return read_tagged(input, into, &[GAME, MAPS, PAST]);
    }
    read_old_game(input, format, into)?;
    // The maps came with no tags, and version 1 had no interiors.
    into.version = 1;
    overworld::read(input, into)?;
    if format > 1 {
        interiors::read_visited(input, into)?;
        interiors::read_floor(input, into)?;
    }
    ensure(input.is_at_end())
}

/// Reads the one record in which a file from before the tags holds its game.
pub fn read_old_game(input: &mut Reader, format: u16, into: &mut Target) -> Result<(), SaveError> {
    let rewrite = |record: &[u8], out: &mut [u8]| {
        migrations::to_sections(format, record, &mut GAME.iter().map(|section| section.tag), out)
    };
    read_tagged(&mut input.rewritten(&rewrite)?, into, &[GAME])?;
    migrations::upgrade_game(into.game()?, format);
    Ok(())
}

fn read_tagged(
    input: &mut Reader,
    into: &mut Target,
    tables: &[&[Section]],
) -> Result<(), SaveError> {
    let mut next = next_tag(input)?;
    for section in tables.iter().copied().flatten() {
        if next != Some(section.tag) {
            ensure(!section.is_required)?;
            continue;
        }
        into.version = input.byte()?;
        ensure((1..=section.version).contains(&into.version))?;
        (section.read)(input, into)?;
        next = next_tag(input)?;
    }
    ensure(next.is_none())
}

fn next_tag(input: &mut Reader) -> Result<Option<Tag>, SaveError> {
    if input.is_at_end() {
        return Ok(None);
    }
    Ok(Some([input.byte()?, input.byte()?, input.byte()?, input.byte()?]))
}

//! Writes, checks and loads one file.

use super::head::{self, Head, Opened};
use super::sections::{self, Source, Target};
use super::stream::{Reader, Writer, then_close};
use super::{Annex, SaveError, TAGGED_SINCE, migrations};
use crate::platform::Storage;
use crate::rules::{Game, Maps};

/// Writes a save in place of any file of that name, and stamps it in the head's lineage.
pub fn write(
    storage: &mut dyn Storage,
    name: &str,
    head: &mut Head,
    (game, maps, annex): (&Game, &mut Maps, &Annex),
) -> Result<(), SaveError> {
    let (maps, scratch) = sections::split(maps);
    let source = &Source { game, maps, annex };
    // The calculator wants a file's size before its contents.
    let mut measure = Writer::new(None, scratch);
    head.lineage.add(sections::write(&mut measure, source)?);
    let (body_bytes, checksum) = measure.finish()?;
    let head = head::encode(head, body_bytes, checksum)?;
    storage.overwrite(name, head.len() as u32 + body_bytes)?;
    then_close(storage, |storage| {
        storage.write(&head)?;
        let mut out = Writer::new(Some(storage), scratch);
        sections::write(&mut out, source)?;
        out.finish().map(drop)
    })
}

/// Says whether a save would load, and gives its checksum.
#[inline(never)]
pub fn verify(
    storage: &mut dyn Storage,
    name: &str,
    scratch: &mut [u8],
) -> Result<[u8; 4], SaveError> {
    head::open(storage, name, |storage, opened| {
        check(storage, &opened, &mut None, scratch).map(|()| opened.ending)
    })
}

fn check(
    storage: &mut dyn Storage,
    opened: &Opened,
    game: &mut Option<Game>,
    scratch: &mut [u8],
) -> Result<(), SaveError> {
    let mut input = Reader::new(storage, opened.body.clone(), scratch).summing();
    let contents = sections::read(&mut input, opened.version, &mut Target::checking(game));
    // Damage is the likelier cause of contents that make no sense, so it is named first.
    input.verify(opened.ending).and(contents)
}

/// A file's version and head. If the head is too old to hold the hero's situation, and that is
/// wanted, it is worked out from the body.
pub(super) fn read_situated(
    storage: &mut dyn Storage,
    name: &str,
    scratch: &mut [u8],
    is_wanted: &dyn Fn(&Head) -> bool,
) -> Result<(u16, Head), SaveError> {
    head::open(storage, name, |storage, mut opened| {
        if is_wanted(&opened.head) {
            situate(storage, &mut opened, scratch)?;
        }
        Ok((opened.version, opened.head))
    })
}

#[inline(never)]
pub(super) fn situate(
    storage: &mut dyn Storage,
    opened: &mut Opened,
    scratch: &mut [u8],
) -> Result<(), SaveError> {
    if opened.version >= TAGGED_SINCE {
        return Ok(());
    }
    let (input, game) = (&mut Reader::new(storage, opened.body.clone(), scratch), &mut None);
    let target = &mut Target::checking(game);
    sections::read_old_game(input, opened.version, target)?;
    opened.head.situation = target.game()?.situation();
    Ok(())
}

/// All of a save but its maps.
pub struct Loaded {
    pub head: Head,
    pub game: Game,
    pub annex: Annex,
}

impl Loaded {
    /// Writes it again, in the current format.
    pub fn write(
        &mut self,
        storage: &mut dyn Storage,
        name: &str,
        maps: &mut Maps,
    ) -> Result<(), SaveError> {
        self.head.situation = self.game.situation();
        write(storage, name, &mut self.head, (&self.game, maps, &self.annex))
    }
}

/// Loads a save of any version. The maps change only once the whole file has passed its checks.
pub fn load(storage: &mut dyn Storage, name: &str, maps: &mut Maps) -> Result<Loaded, SaveError> {
    let (mut game, mut annex) = (None, Annex::new());
    let head = load_into(storage, name, (&mut game, maps, &mut annex))?;
    let game = game.ok_or(SaveError::Impossible)?;
    Ok(Loaded { head: Head { situation: game.situation(), ..head }, game, annex })
}

/// The same, for a small stack. After an error, `game` may hold one that is not fit to play.
pub(crate) fn load_into(
    storage: &mut dyn Storage,
    name: &str,
    (game, maps, annex): (&mut Option<Game>, &mut Maps, &mut Annex),
) -> Result<Head, SaveError> {
    head::open(storage, name, |storage, opened| {
        let (saved_maps, scratch) = sections::split(maps);
        check(storage, &opened, game, scratch)?;
        let input = &mut Reader::new(storage, opened.body.clone(), scratch);
        let target =
            &mut Target { maps: Some(saved_maps), annex: Some(annex), ..Target::checking(game) };
        sections::read(input, opened.version, target).map_err(|_| SaveError::Interrupted)?;
        annex.ancestry.add_loaded(&opened.head.lineage);
        migrations::upgrade_maps(maps, opened.version);
        game.iter().for_each(|game| game.look_around(maps));
        Ok(opened.head)
    })
}

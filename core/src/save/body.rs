//! The body of a save: the game, then the maps.

use super::plausible::{self, ensure};
use super::stream::{Reader, Writer};
use super::{SaveError, rows};
use crate::content::WorldSize;
use crate::geometry::{Pos, Rect};
use crate::platform::Storage;
use crate::rules::{Game, Maps};
use crate::world::{MAX_SITES, Site};

/// Writes the body, or only measures it. Gives its length and its checksum.
pub fn write(
    storage: Option<&mut dyn Storage>,
    game: &Game,
    maps: &mut Maps,
) -> Result<(u32, u32), SaveError> {
    let Maps { world, fog, scratch } = maps;
    let mut out = Writer::new(storage.map(|storage| storage as _), scratch);
    out.record(game)?;
    out.record(&(world.size(), world.start(), world.sites().len() as u16))?;
    for site in world.sites() {
        out.record(site)?;
    }
    rows::write(&mut out, world.packed(), world.row_bytes())?;
    rows::write(&mut out, fog.packed(), fog.row_bytes())?;
    out.finish()
}

/// Whether reading a body replaces the maps.
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Check,
    Apply,
}

pub fn read(
    storage: &mut dyn Storage,
    opened: &super::head::Opened,
    maps: &mut Maps,
    pass: Pass,
) -> Result<Game, SaveError> {
    let Maps { world, fog, scratch } = maps;
    let apply = pass == Pass::Apply;
    let mut input = Reader::new(storage, opened.body.clone(), scratch);
    ensure(opened.version == 1)?;
    let game: Game = input.record()?;
    let (size, start, site_count): (WorldSize, Pos, u16) = input.record()?;
    let bounds = Rect::new(0, 0, size.width(), size.height());
    ensure(bounds.contains(start) && usize::from(site_count) <= MAX_SITES)?;
    plausible::check(&game, bounds)?;
    if apply {
        world.reset(size, start);
        fog.reset(size);
    }

    let mut previous = (-1, -1);
    for _ in 0..site_count {
        let site: Site = input.record()?;
        ensure(bounds.contains(site.pos) && (site.pos.y, site.pos.x) > previous)?;
        previous = (site.pos.y, site.pos.x);
        ensure(!apply || world.push_site(site))?;
    }

    let (width, height) = (size.width() as usize, size.height() as usize);
    rows::read_into(&mut input, width / 2, height, apply.then(|| world.packed_mut()))?;
    rows::read_into(&mut input, width.div_ceil(8), height, apply.then(|| fog.packed_mut()))?;
    ensure(input.is_at_end())?;
    Ok(game)
}

//! The body of a save: the game, the overworld, then the interiors.

use super::head::Opened;
use super::plausible::{self, ensure};
use super::stream::{Reader, Writer};
use super::{SaveError, interiors, migrations, rows};
use crate::content::{Terrain, WorldSize};
use crate::geometry::{Pos, Rect};
use crate::platform::Storage;
use crate::rules::{Game, Maps};
use crate::world::interior::floor_count;
use crate::world::{Fog, MAX_SITES, Site, SiteId, World};

/// The first version with interiors.
const INTERIORS_SINCE: u16 = 2;

/// Writes the body, or only measures it. Gives its length and its checksum.
pub fn write(
    storage: Option<&mut dyn Storage>,
    game: &Game,
    maps: &mut Maps,
) -> Result<(u32, u32), SaveError> {
    let Maps { world, fog, floor, sight, visited, scratch } = maps;
    let mut out = Writer::new(storage.map(|storage| storage as _), scratch);
    out.record(game)?;
    out.record(&(world.size(), world.start(), world.sites().len() as u16))?;
    for site in world.sites() {
        out.record(site)?;
    }
    rows::write(&mut out, world.packed(), world.row_bytes())?;
    rows::write(&mut out, fog.packed(), fog.row_bytes())?;
    interiors::write_marks(&mut out, visited)?;
    if game.visit.is_some() {
        interiors::write_floor(&mut out, floor, sight)?;
    }
    out.finish()
}

/// Whether reading a body replaces the maps.
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Check,
    Apply,
}

/// Leaves the game in `slot`. Returned by value, it would be copied in each caller's frame.
pub fn read(
    storage: &mut dyn Storage,
    opened: &Opened,
    slot: &mut Option<Game>,
    maps: &mut Maps,
    pass: Pass,
) -> Result<(), SaveError> {
    let Maps { world, fog, floor, sight, visited, scratch } = maps;
    let apply = pass == Pass::Apply;
    let input = &mut Reader::new(storage, opened.body.clone(), scratch);
    migrations::read_game(input, opened.version, slot)?;
    let game = slot.as_ref().ok_or(SaveError::Impossible)?;
    read_overworld(input, game, apply.then_some((world, fog)))?;
    if apply {
        visited.clear();
    }
    if opened.version >= INTERIORS_SINCE {
        interiors::read_marks(input, apply.then_some(visited))?;
    }
    if game.visit.is_some() {
        interiors::read_floor(input, game, apply.then_some((floor, sight)))?;
    }
    ensure(input.is_at_end())?;
    if apply {
        migrations::upgrade_maps(maps, opened.version);
        game.look_around(maps);
    }
    Ok(())
}

/// Replaces the world and its fog, or only checks.
fn read_overworld(
    input: &mut Reader,
    game: &Game,
    mut target: Option<(&mut World, &mut Fog)>,
) -> Result<(), SaveError> {
    let (size, start, site_count): (WorldSize, Pos, u16) = input.record()?;
    let bounds = Rect::new(0, 0, size.width(), size.height());
    ensure(bounds.contains(start) && usize::from(site_count) <= MAX_SITES)?;
    plausible::check(game, bounds, site_count)?;
    if let Some((world, fog)) = &mut target {
        world.reset(size, start);
        fog.reset(size);
    }
    let (mut world, fog) = target.unzip();

    let mut previous = (-1, -1);
    for id in (0..site_count).map(SiteId) {
        let site: Site = input.record()?;
        ensure(bounds.contains(site.pos) && (site.pos.y, site.pos.x) > previous)?;
        previous = (site.pos.y, site.pos.x);
        let floor = game.floor().filter(|floor| floor.site == id);
        ensure(
            floor.is_none_or(|floor| site.pos == game.pos && floor.level < floor_count(site.kind)),
        )?;
        ensure(world.as_mut().is_none_or(|world| world.push_site(site)))?;
    }

    let (row_bytes, height) = (size.width() as usize / 2, size.height() as usize);
    let mut is_ashore = true;
    rows::read(input, row_bytes, height, &mut |y, row| {
        for pos in [game.pos, game.haven].into_iter().filter(|pos| pos.y as usize == y) {
            is_ashore &= World::terrain_in(row, pos.x) != Terrain::Ocean;
        }
        if let Some(world) = &mut world {
            world.packed_mut()[y * row_bytes..][..row_bytes].copy_from_slice(row);
        }
    })?;
    ensure(is_ashore)?;
    rows::read_into(input, row_bytes.div_ceil(4), height, fog.map(Fog::packed_mut))
}

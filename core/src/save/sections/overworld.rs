//! The section that holds the overworld: its sites, its terrain and its fog.

use super::{Source, Target};
use crate::content::{SiteKind, Terrain, WorldSize};
use crate::geometry::{Pos, Rect};
use crate::save::plausible::{self, ensure};
use crate::save::stream::{Reader, Writer};
use crate::save::{SaveError, rows};
use crate::world::interior::floor_count;
use crate::world::{Fog, MAX_SITES, Site, SiteId, TerrainGauge, World};

pub fn write(out: &mut Writer, from: &Source) -> Result<(), SaveError> {
    let (world, fog) = (&*from.maps.world, &*from.maps.fog);
    out.record(&(world.size(), world.start(), world.sites().len() as u16))?;
    for site in world.sites() {
        out.record(site)?;
    }
    rows::write_terrain(out, world)?;
    // The fog changes, and must not take the terrain's last page with it.
    out.fill_page()?;
    rows::write(out, fog.packed(), fog.row_bytes())
}

/// Also checks the game against its world.
pub fn read(input: &mut Reader, into: &mut Target) -> Result<(), SaveError> {
    let game = into.game.as_ref().ok_or(SaveError::Impossible)?;
    let mut target = into.maps.as_mut().map(|maps| (&mut *maps.world, &mut *maps.fog));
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
        ensure((site.kind == SiteKind::Descent) == game.descent.is_some())?;
        previous = (site.pos.y, site.pos.x);
        let floor = game.floor().filter(|floor| floor.site == id);
        ensure(
            floor.is_none_or(|floor| site.pos == game.pos && floor.level < floor_count(site.kind)),
        )?;
        ensure(world.as_mut().is_none_or(|world| world.push_site(site)))?;
    }

    let (row_bytes, height) = (size.width() as usize / 2, size.height() as usize);
    let (mut is_ashore, mut gauge) = (true, TerrainGauge::default());
    rows::read(input, row_bytes, height, &mut |y, row| {
        for pos in [game.pos, game.haven].into_iter().filter(|pos| pos.y as usize == y) {
            is_ashore &= World::terrain_in(row, pos.x) != Terrain::Ocean;
        }
        match &mut world {
            Some(world) => world.set_row(y, row),
            None => gauge.add_row(y, row),
        }
    })?;
    ensure(is_ashore && gauge.fits())?;
    if into.version > 1 {
        input.record_bytes()?;
    }
    rows::read_into(input, row_bytes.div_ceil(4), height, fog.map(Fog::packed_mut))
}

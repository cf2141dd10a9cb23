//! Draws the land or the floor in the view. Most of a step's time goes here, so it works on runs of
//! tiles that are lit alike, and tests nothing tile by tile.

use core::ops::Range;

use super::looks;
use super::scenery::{LAND, VIEW};
use crate::content::{Palette, SiteKind, Terrain, Tile};
use crate::geometry::Pos;
use crate::gfx::{Cell, Grid};
use crate::rules::Phase;
use crate::screens::View;
use crate::world::BLANK_ROW;

/// `corner` is the place on the map that the view's top left cell shows.
pub fn draw(view: &View, grid: &mut Grid, corner: Pos) {
    match view.game.visit {
        Some(_) => draw_floor(view, grid, corner),
        None => draw_overworld(view, grid, corner),
    }
}

fn draw_overworld(view: &View, grid: &mut Grid, corner: Pos) {
    let (game, world, fog) = (view.game, &view.maps.world, &view.maps.fog);
    let (mut remembered, mut lit) = ([Cell::BLANK; 16], [Cell::BLANK; 16]);
    for (index, terrain) in Terrain::ALL.into_iter().enumerate() {
        [remembered[index], lit[index]] = looks::terrain(terrain, game.phase() == Phase::Night);
    }
    let (radius, middle) = (i16::from(game.sight.0), corner.x + VIEW.centre().x);
    let in_view = clip(corner.x..corner.x + VIEW.width, 0..world.size().width());
    let mut room = BLANK_ROW;
    for y in LAND.y..=LAND.bottom() {
        let pairs = world.row(corner.y + y, in_view.clone(), &mut room);
        let seen = fog.row(corner.y + y);
        let mut paint = |columns: Range<i16>, cells: &[Cell; 16]| {
            for run in runs(seen, columns) {
                let span = grid.span(Pos::new(run.start - corner.x, y), run.end - 1 - corner.x);
                paint_pairs(span, pairs, run.start as usize, cells);
            }
        };
        paint(in_view.clone(), &remembered);
        let room = i32::from(radius).pow(2) - i32::from(y - VIEW.centre().y).pow(2);
        if let Some(reach) = room.checked_isqrt().map(|reach| reach as i16) {
            paint(clip(middle - reach..middle + reach + 1, in_view.clone()), &lit);
        }
    }
    for site in world.sites_level_with(game.pos, VIEW.centre().y) {
        let pos = site.pos.offset(-corner.x, -corner.y);
        if LAND.contains(pos) && fog.is_seen(site.pos) {
            grid.set(pos, looks::site(site.kind));
        }
    }
}

fn draw_floor(view: &View, grid: &mut Grid, corner: Pos) {
    let (game, maps) = (view.game, view.maps);
    let Some(site) = game.site(&maps.world) else { return };
    let palette = Palette::of(site.kind, site.kingdom, site.ground);
    let is_open_air = site.kind == SiteKind::Village;
    let is_night = is_open_air && game.phase() == Phase::Night;
    // A floor has few of the kinds of tile, so each is worked out when it is first met.
    let mut known = [[Cell::UNKNOWN; TILES]; 2];
    let look_of = |tile: Tile| looks::tile(tile, tile.colour_in(&palette), is_night);
    let in_view = clip(corner.x..corner.x + VIEW.width, 0..maps.floor.bounds().width);
    for y in LAND.y..=LAND.bottom() {
        let tiles = maps.floor.row(corner.y + y);
        let mut paint = |run: Range<i16>, is_lit: bool| {
            let span = grid.span(Pos::new(run.start - corner.x, y), run.end - 1 - corner.x);
            let tiles = tiles.get(run.start as usize..).unwrap_or_default();
            let light = usize::from(is_lit);
            paint_tiles(span, tiles, &mut known[light], &|tile| look_of(tile)[light]);
        };
        if is_open_air {
            paint(in_view.clone(), true);
        } else {
            let [seen, visible] = maps.sight.rows(corner.y + y);
            runs(seen, in_view.clone()).for_each(|run| paint(run, false));
            runs(visible, in_view.clone()).for_each(|run| paint(run, true));
        }
    }
}

const TILES: usize = Tile::ALL.len();

fn paint_tiles(
    span: &mut [Cell],
    tiles: &[Tile],
    known: &mut [Cell; TILES],
    look_of: &dyn Fn(Tile) -> Cell,
) {
    for (cell, &tile) in span.iter_mut().zip(tiles) {
        let known = &mut known[tile as usize];
        if *known == Cell::UNKNOWN {
            *known = look_of(tile);
        }
        *cell = *known;
    }
}

/// The same for a row of the overworld, from column `x`. A byte holds two tiles.
fn paint_pairs(span: &mut [Cell], pairs: &[u8], x: usize, cells: &[Cell; 16]) {
    let west = |pair: u8| cells[usize::from(pair & 0x0F)];
    let east = |pair: u8| cells[usize::from(pair >> 4)];
    let (span, pairs) = match (span, pairs.get(x / 2..).unwrap_or_default()) {
        ([first, span @ ..], &[pair, ref pairs @ ..]) if x % 2 == 1 => {
            *first = east(pair);
            (span, pairs)
        }
        even => even,
    };
    let (twos, odd) = span.as_chunks_mut();
    for ([left, right], &pair) in twos.iter_mut().zip(pairs) {
        *left = west(pair);
        *right = east(pair);
    }
    if let ([last], Some(&pair)) = (odd, pairs.get(twos.len())) {
        *last = west(pair);
    }
}

fn clip(range: Range<i16>, limits: Range<i16>) -> Range<i16> {
    range.start.max(limits.start)..range.end.min(limits.end)
}

/// The stretches of `columns` whose bits are set. The lowest bit of a byte comes first.
fn runs(bits: &[u8], columns: Range<i16>) -> impl Iterator<Item = Range<i16>> {
    let (mut x, end) = (columns.start as usize, (columns.end.max(0) as usize).min(bits.len() * 8));
    core::iter::from_fn(move || {
        let start = skip(bits, x, end, 0);
        x = skip(bits, start, end, u8::MAX);
        (start < end).then_some(start as i16..x as i16)
    })
}

/// The first column from `x` whose bit differs from those of `same`, or else `end`.
fn skip(bits: &[u8], mut x: usize, end: usize, same: u8) -> usize {
    while let Some(byte) = bits.get(x / 8).filter(|_| x < end) {
        let mut rest = u32::from(byte ^ same) >> (x % 8);
        if rest != 0 {
            while rest & 1 == 0 {
                (rest, x) = (rest >> 1, x + 1);
            }
            break;
        }
        x = (x | 7) + 1;
    }
    x.min(end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_cover_exactly_the_set_bits_of_any_columns() {
        for pattern in (0..1u32 << 24).step_by(9973).chain([0xFF_FFFF, 0x00_FF00]) {
            let bits = &pattern.to_le_bytes()[..3];
            for (start, end) in [(0, 24), (3, 21), (8, 16), (5, 40), (9, 9), (12, 4), (30, 40)] {
                let found: Vec<_> = runs(bits, start..end).flatten().collect();
                let set = (start..end.min(24)).filter(|x| pattern >> x & 1 != 0);
                assert_eq!(found, set.collect::<Vec<_>>(), "{pattern:#x} from {start} to {end}");
            }
        }
    }
}

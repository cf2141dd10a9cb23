//! The overworld: its terrain, and the sites that stand on it.

use core::ops::Range;

use serde::{Deserialize, Serialize};

use super::tiles::{BLANK_ROW, Row, Tiles, tile_in};
use crate::content::{Kingdom, SiteKind, Terrain, WorldSize};
use crate::geometry::{Pos, Rect};

pub const MAX_SITES: usize = 1000;

/// Every four-bit value. Those that name no terrain, which only a damaged save holds, are ocean.
const TERRAIN_OF_BITS: [Terrain; 16] = {
    let mut table = [Terrain::Ocean; 16];
    table.split_at_mut(Terrain::ALL.len()).0.copy_from_slice(&Terrain::ALL);
    table
};

/// A place on the overworld.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Site {
    pub pos: Pos,
    pub kind: SiteKind,
    pub kingdom: Kingdom,
    /// What it was built on.
    pub ground: Terrain,
}

impl Site {
    const BLANK: Self = Self {
        pos: Pos::new(0, 0),
        kind: SiteKind::Village,
        kingdom: Kingdom::Ironhold,
        ground: Terrain::Ocean,
    };
}

/// An index into [`World::sites`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SiteId(pub u16);

/// The overworld. It has room for the largest size, so keep it in place.
pub struct World {
    size: WorldSize,
    start: Pos,
    site_count: u16,
    sites: [Site; MAX_SITES],
    tiles: Tiles,
}

impl World {
    pub const fn new() -> Self {
        Self {
            size: WorldSize::Standard,
            start: Pos::new(0, 0),
            site_count: 0,
            sites: [Site::BLANK; MAX_SITES],
            tiles: Tiles::new(),
        }
    }

    /// Makes this an empty ocean.
    pub fn reset(&mut self, size: WorldSize, start: Pos) {
        (self.size, self.start, self.site_count) = (size, start, 0);
        self.tiles.clear(size);
    }

    pub fn size(&self) -> WorldSize {
        self.size
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.size.width(), self.size.height())
    }

    /// Where a new hero stands.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// Outside the map there is only ocean.
    pub fn terrain(&self, pos: Pos) -> Terrain {
        if !self.holds(pos) {
            return Terrain::Ocean;
        }
        terrain_of(self.tiles.get(self.size, pos.x as usize, pos.y as usize))
    }

    /// A row as a save holds it, or nothing off the map. Only `columns` need be right.
    pub fn row<'a>(&'a self, y: i16, columns: Range<i16>, room: &'a mut Row) -> &'a [u8] {
        if !self.holds(Pos::new(0, y)) {
            return &[];
        }
        let columns = columns.start.max(0) as usize..columns.end.max(0) as usize;
        self.tiles.row(self.size, y as usize, columns, room)
    }

    /// The bytes of every row, from north to south. It is slower than [`World::row`].
    pub fn packed(&self) -> impl Iterator<Item = u8> {
        (0..self.size.height()).flat_map(|y| {
            let (mut room, mut copy) = (BLANK_ROW, BLANK_ROW);
            let row = self.row(y, 0..self.size.width(), &mut room);
            copy[..row.len()].copy_from_slice(row);
            copy.into_iter().take(row.len())
        })
    }

    /// The tile in column `x` of a row.
    #[inline(always)]
    pub fn terrain_in(row: &[u8], x: i16) -> Terrain {
        let x = x as usize;
        row.get(x / 2).map_or(Terrain::Ocean, |&pair| terrain_of(tile_in(pair, x)))
    }

    /// Lays a row of [`World::row_bytes`]. Rows come from north to south, after [`World::reset`].
    pub fn set_row(&mut self, y: usize, pairs: &[u8]) {
        self.tiles.set_row(self.size, y, pairs);
    }

    /// Does nothing outside the map.
    pub fn set_terrain(&mut self, pos: Pos, terrain: Terrain) {
        if self.holds(pos) {
            self.tiles.set(self.size, pos.x as usize, pos.y as usize, terrain as u8);
        }
    }

    /// How much of [`MAX_WIDE_CHUNKS`](super::MAX_WIDE_CHUNKS) a vast world has taken.
    pub fn wide_chunks(&self) -> usize {
        self.tiles.wide_chunks()
    }

    fn holds(&self, pos: Pos) -> bool {
        (0..self.size.width()).contains(&pos.x) && (0..self.size.height()).contains(&pos.y)
    }

    /// In reading order: north to south, then west to east.
    pub fn sites(&self) -> &[Site] {
        &self.sites[..usize::from(self.site_count)]
    }

    pub fn site(&self, id: SiteId) -> Option<&Site> {
        self.sites().get(usize::from(id.0))
    }

    pub fn site_at(&self, pos: Pos) -> Option<SiteId> {
        self.find_site(pos).ok().map(|index| SiteId(index as u16))
    }

    /// The site itself, where [`World::site_at`] gives its ID.
    pub fn site_on(&self, pos: Pos) -> Option<&Site> {
        self.site(self.site_at(pos)?)
    }

    /// The sites at most `reach` rows north or south of `pos`.
    pub fn sites_level_with(&self, pos: Pos, reach: i16) -> &[Site] {
        let first_from = |y| self.find_site(Pos::new(0, y)).unwrap_or_else(|next| next);
        &self.sites()[first_from(pos.y - reach)..first_from(pos.y + reach + 1)]
    }

    /// The index of the site at `pos`, or else the index that one there would have.
    fn find_site(&self, pos: Pos) -> Result<usize, usize> {
        self.sites().binary_search_by_key(&(pos.y, pos.x), |site| (site.pos.y, site.pos.x))
    }

    /// Lists a site, and leaves the terrain alone. The list stays in reading order, so the sites
    /// after this one get new ids. Refuses a site off the map, on another or past [`MAX_SITES`].
    pub fn push_site(&mut self, site: Site) -> bool {
        let count = self.sites().len();
        let Err(index) = self.find_site(site.pos) else { return false };
        if count == MAX_SITES || !self.bounds().contains(site.pos) {
            return false;
        }
        self.sites.copy_within(index..count, index + 1);
        self.sites[index] = site;
        self.site_count += 1;
        true
    }

    /// Where ships sail from a harbour: the nearest other in each direction of `Compass::ALL`.
    /// Other sites have no routes.
    pub fn routes(&self, from: SiteId) -> [Option<SiteId>; 8] {
        let mut routes = [None; 8];
        let is_harbour = |site: &Site| site.kind == SiteKind::Harbour;
        let Some(from) = self.site(from).filter(|site| is_harbour(site)) else { return routes };
        let mut shortest = [u32::MAX; 8];
        for (id, to) in (0..).zip(self.sites()).filter(|(_, site)| is_harbour(site)) {
            let Some(bearing) = from.pos.bearing_to(to.pos) else { continue };
            let distance = from.pos.distance_squared(to.pos);
            if distance < shortest[bearing as usize] {
                shortest[bearing as usize] = distance;
                routes[bearing as usize] = Some(SiteId(id));
            }
        }
        routes
    }

    /// The three borders meet at Ashenfell, in the shape of an upturned Y.
    pub fn kingdom_at(&self, pos: Pos) -> Kingdom {
        let centre = self.bounds().centre();
        let east = i32::from(pos.x) - i32::from(centre.x);
        let south = i32::from(pos.y) - i32::from(centre.y);
        if south * 3 > east.abs() {
            Kingdom::Sandhaven
        } else if east < 0 {
            Kingdom::Ironhold
        } else {
            Kingdom::Verdania
        }
    }

    pub fn row_bytes(&self) -> usize {
        self.size.width() as usize / 2
    }
}

impl Default for World {
    fn default() -> Self {
        Self::new()
    }
}

fn terrain_of(tile: u8) -> Terrain {
    TERRAIN_OF_BITS[usize::from(tile & 0x0F)]
}

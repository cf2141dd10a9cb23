//! From nodes to tiles: the ground between the nodes, and the lines of rivers and roads.

use core::ops::Range;

use super::climate;
use super::grid::{CELL, Grid, level};
use super::noise::Noise;
use crate::content::Terrain;
use crate::geometry::{Pos, Rect};
use crate::random::Rng;
use crate::world::World;
use crate::world::tiles::{BLANK_ROW, Row};

/// The side of the patch of fine noise that is repeated over the map to roughen every border.
const GRAIN: usize = 32;

/// Interpolating across a cell and then down it multiplies a value by this.
const SCALE: i32 = (CELL * CELL) as i32;

/// Paints the cells to the south-east of these rows of nodes, which come from north to south.
pub fn paint(world: &mut World, grid: &mut Grid, rows: Range<i16>, rng: &mut Rng) {
    if rows.start == 0 {
        let noise = Noise::new(rng, 3);
        let patch = Rect::new(0, 0, GRAIN as i16, GRAIN as i16);
        for (grain, pos) in grid.spare.iter_mut().zip(patch.positions()) {
            *grain = ((noise.at(pos) * i32::from(level::ROUGHNESS) * SCALE) >> 7) as i16;
        }
    }
    let columns = grid.nodes.columns as usize;
    for row in rows.start..rows.end.min(grid.nodes.rows - 1) {
        let mut strip = [BLANK_ROW; CELL as usize];
        for (node, pos) in grid.nodes.row(row).take(columns - 1) {
            let corners = [node, node + 1, node + columns, node + columns + 1];
            if corners.iter().any(|&corner| grid.is_land(corner)) {
                let heights = corners.map(|corner| i32::from(grid.heights[corner]));
                let lushness = corners.map(|corner| i32::from(grid.work[corner]));
                paint_cell(&mut strip, pos, Slope::new(heights), Slope::new(lushness), grid.spare);
            }
        }
        for (y, pairs) in ((row * CELL) as usize..).zip(&strip) {
            world.set_row(y, &pairs[..world.row_bytes()]);
        }
    }
}

fn paint_cell(strip: &mut [Row], corner: Pos, mut height: Slope, mut lush: Slope, grain: &[i16]) {
    let (x, top) = (corner.x as usize, corner.y as usize);
    for (y, row) in (top..).zip(strip) {
        let grain = &grain[y % GRAIN * GRAIN + x % GRAIN..][..CELL as usize];
        let tile =
            |column: usize| ground(height.at(column), lush.at(column), grain[column].into()) as u8;
        let pairs = &mut row[x / 2..][..2];
        pairs[0] = tile(0) | tile(1) << 4;
        pairs[1] = tile(2) | tile(3) << 4;
        height.next_row();
        lush.next_row();
    }
}

/// All three measures are multiplied by [`SCALE`].
fn ground(height: i32, lushness: i32, grain: i32) -> Terrain {
    if height + grain < i32::from(level::INLAND) * SCALE {
        let is_wet = height + grain < i32::from(level::SEA) * SCALE;
        return if is_wet { Terrain::Ocean } else { Terrain::Coast };
    }
    // Inland borders can be rougher than the shore, since no path depends on them.
    let (height, lushness) = (height + 3 * grain, lushness - 2 * grain);
    let is_below = |level: u8| height < i32::from(level) * SCALE;
    if !is_below(level::HILLS) {
        if is_below(level::MOUNTAIN) { Terrain::Hills } else { Terrain::Mountain }
    } else if lushness < climate::FOREST * SCALE {
        if lushness < climate::PLAINS * SCALE { Terrain::Desert } else { Terrain::Plains }
    } else if lushness < climate::DENSE_FOREST * SCALE {
        Terrain::Forest
    } else {
        Terrain::DenseForest
    }
}

/// A value blended between the corners of a cell, a row at a time, by adding alone.
struct Slope {
    west: i32,
    eastwards: i32,
    southwards: i32,
    twist: i32,
}

impl Slope {
    fn new([north_west, north_east, south_west, south_east]: [i32; 4]) -> Self {
        Self {
            west: north_west * SCALE,
            eastwards: (north_east - north_west) * i32::from(CELL),
            southwards: (south_west - north_west) * i32::from(CELL),
            twist: south_east - south_west - north_east + north_west,
        }
    }

    fn at(&self, column: usize) -> i32 {
        self.west + self.eastwards * column as i32
    }

    fn next_row(&mut self) {
        self.west += self.southwards;
        self.eastwards += self.twist;
    }
}

/// The tile by which a river or a road leaves a node: halfway to the next, which rounds the
/// corners off, and up to one tile aside, which hides the grid.
pub fn bend(grid: &Grid, node: usize, wobble: Noise) -> Pos {
    let (here, next) = (grid.nodes.pos(node), grid.nodes.pos(grid.back(node)));
    let halfway = Pos::new((here.x + next.x) / 2, (here.y + next.y) / 2);
    let aside = ((wobble.at(halfway) + 24) >> 6).clamp(-1, 1) as i16;
    if here.x == next.x { halfway.offset(aside, 0) } else { halfway.offset(0, aside) }
}

/// Visits a line of tiles, both ends included, each sharing a side with the last.
pub fn line(from: Pos, to: Pos, mut visit: impl FnMut(Pos)) {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let (mut pos, mut lead) = (from, across.abs() - down.abs());
    visit(pos);
    for _ in 0..from.steps_to(to) {
        if lead > 0 {
            pos.x += across.signum();
            lead -= 2 * down.abs();
        } else {
            pos.y += down.signum();
            lead += 2 * across.abs();
        }
        visit(pos);
    }
}

/// The tiles at most `reach` from `centre` on both axes.
pub fn square(centre: Pos, reach: i16) -> Rect {
    Rect::new(centre.x, centre.y, 1, 1).inset(-reach, -reach)
}

//! Rivers: where water would run, which springs flow, and their courses on the map.

use super::grid::{Grid, level, mark};
use super::noise::Noise;
use super::paint::{bend, line, square};
use super::plan::Plan;
use super::search::spread;
use crate::content::Terrain;
use crate::geometry::Pos;
use crate::random::Rng;
use crate::world::World;

/// The lowest that a node may be, away from the shore: no roughness turns it into beach.
const DRY: u8 = level::INLAND + level::ROUGHNESS;

const RIVERS: u16 = 16;
const TRIES_PER_RIVER: u16 = 120;

/// Floods the world from a corner, lowest ground first, so that the way back from any node is
/// the way its water takes to the sea. Hollows that the sea cannot reach become dry lowland.
pub fn drain(grid: &mut Grid, rng: &mut Rng) {
    spread(grid, [0].into_iter(), |grid, node, reached_from| {
        if reached_from >= level::SEA && grid.heights[node] < DRY {
            grid.heights[node] = DRY + rng.below(8) as u8;
        }
        Some(grid.heights[node])
    });
}

/// Marks the courses of the rivers. It asks for long ones from high ground at first, and for
/// less as the tries run out.
pub fn open_springs(grid: &mut Grid, plan: &Plan, rng: &mut Rng) {
    let mut wanted = plan.scaled(RIVERS);
    for (least_height, least_length) in
        [(level::HILLS, 14), (level::HILLS - 16, 7), (level::INLAND + 24, 3)]
    {
        for _ in 0..plan.scaled(RIVERS * TRIES_PER_RIVER / 3) {
            let spring = rng.below(grid.nodes.count() as u32) as usize;
            if wanted > 0
                && (least_height..level::MOUNTAIN + 16).contains(&grid.heights[spring])
                && new_length(grid, spring) >= least_length
                && !is_near_river(grid, spring)
            {
                flow(grid, spring);
                wanted -= 1;
            }
        }
    }
}

/// How many nodes of new river a spring would make; none if it would run over a site.
fn new_length(grid: &Grid, spring: usize) -> u32 {
    let (mut node, mut length) = (spring, 0);
    while grid.is_land(node) && !grid.has(node, mark::RIVER) {
        if grid.has(node, mark::RESERVED) {
            return 0;
        }
        (node, length) = (grid.back(node), length + 1);
    }
    length
}

fn is_near_river(grid: &mut Grid, node: usize) -> bool {
    let mut found = false;
    grid.nodes
        .around(grid.nodes.pos(node), 8, grid.marks, |marks, _| found |= *marks & mark::RIVER != 0);
    found
}

/// Follows the water to the sea, cutting a gorge through any ground that rises in its way.
fn flow(grid: &mut Grid, spring: usize) {
    let (mut node, mut height) = (spring, u8::MAX);
    while grid.is_land(node) {
        height = height.min(grid.heights[node]);
        grid.heights[node] = height;
        grid.marks[node] |= if grid.has(node, mark::RIVER) { mark::BROAD } else { mark::RIVER };
        node = grid.back(node);
    }
}

pub fn draw(world: &mut World, grid: &Grid, rng: &mut Rng) {
    let wobble = Noise::new(rng, 3);
    for node in (0..grid.nodes.count()).filter(|&node| grid.has(node, mark::RIVER)) {
        let next = grid.back(node);
        let from = bend(grid, node, wobble);
        let to = if grid.is_land(next) { bend(grid, next, wobble) } else { grid.nodes.pos(next) };
        line(from, to, |pos| {
            flood(world, pos);
            if grid.has(node, mark::BROAD) {
                let is_level = from.x.abs_diff(to.x) > from.y.abs_diff(to.y);
                flood(world, if is_level { pos.offset(0, 1) } else { pos.offset(1, 0) });
            }
        });
        if rng.percent(3) && grid.is_land(next) && grid.seaward(next).is_none() {
            pool(world, from);
            pool(world, to);
        }
    }
}

/// Widens a river to five tiles.
fn pool(world: &mut World, middle: Pos) {
    for pos in square(middle, 2).positions() {
        if pos.distance_squared(middle) <= 5 {
            flood(world, pos);
        }
    }
}

fn flood(world: &mut World, pos: Pos) {
    if world.terrain(pos) != Terrain::Ocean {
        world.set_terrain(pos, Terrain::River);
    }
}

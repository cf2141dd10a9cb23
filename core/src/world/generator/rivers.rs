//! Rivers: where water would run, which springs flow, and their courses on the map.

use super::grid::{Grid, level, mark};
use super::noise::Noise;
use super::paint::{bend, line};
use super::plan::Plan;
use super::search::spread;
use crate::content::Terrain;
use crate::geometry::{Pos, Rect};
use crate::random::Rng;
use crate::world::World;

const RIVERS: u16 = 16;
const TRIES_PER_RIVER: u16 = 60;

/// Floods the world from a corner, lowest ground first, so that the way back from any node is
/// the way its water takes to the sea. Hollows that the sea cannot reach become dry lowland.
pub fn drain(grid: &mut Grid, rng: &mut Rng) {
    spread(grid, [0].into_iter(), |grid, node, reached_from| {
        if reached_from >= level::SEA && !grid.is_land(node) {
            grid.heights[node] = level::INLAND + level::ROUGHNESS + rng.below(8) as u8;
        }
        Some(grid.heights[node])
    });
}

/// Marks the courses of the rivers. It asks for long ones from high ground at first, and for
/// less as the tries run out.
pub fn open_springs(grid: &mut Grid, plan: &Plan, rng: &mut Rng) {
    let mut wanted = plan.scaled(RIVERS);
    for (least_height, least_length) in [(level::HILLS, 14), (level::HILLS, 8), (100, 5)] {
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

fn is_near_river(grid: &Grid, node: usize) -> bool {
    let mut found = false;
    grid.nodes.around(grid.nodes.pos(node), 8, |near, _| found |= grid.has(near, mark::RIVER));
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
                flood(world, pos.offset(1, 0));
            }
        });
        if rng.percent(3) && grid.heights[node] < level::HILLS && grid.seaward(node).is_none() {
            lake(world, from, to);
        }
    }
}

/// Widens a reach of river into an oval: the tiles whose distances to its two ends add up to little.
fn lake(world: &mut World, from: Pos, to: Pos) {
    let limit = from.distance_squared(to) / 2 + 13;
    for pos in Rect::new(from.x, from.y, 1, 1).inset(-6, -6).positions() {
        if pos.distance_squared(from) + pos.distance_squared(to) <= limit {
            flood(world, pos);
        }
    }
}

fn flood(world: &mut World, pos: Pos) {
    if world.terrain(pos) != Terrain::Ocean {
        world.set_terrain(pos, Terrain::River);
    }
}

//! Harbours, which make every landmass that has one reachable from every other.
//!
//! Ships go to the nearest harbour in each eighth of the compass. Two places in the same eighth
//! are less than 60° apart, so the ship that sails towards a harbour always lands nearer to it.
//! Any set of harbours is therefore connected both ways, with nothing to check or mend.

use super::grid::{CELL, Grid, mark};
use super::sites::build;
use crate::content::{SiteKind, Terrain};
use crate::geometry::Direction;
use crate::random::Rng;
use crate::world::World;

/// A landmass of fewer nodes stays an empty rock.
const LEAST_NODES: usize = 7;

/// Gives each landmass a first harbour, and marks it as reachable. Uses `grid.work` as a queue.
pub fn open_landmasses(world: &mut World, grid: &mut Grid, rng: &mut Rng) {
    for marks in grid.marks.iter_mut() {
        *marks &= !mark::VISITED;
    }
    for first in 0..grid.nodes.count() {
        if !grid.is_land(first) || grid.has(first, mark::VISITED) {
            continue;
        }
        let size = survey(grid, first);
        if size < LEAST_NODES {
            continue;
        }
        // The first node in reading order is on the shore, if none found at random is.
        let tries = (0..32).map(|_| grid.work[rng.below(size as u32) as usize] as usize);
        let mut shore = tries.filter(|&node| grid.seaward(node).is_some());
        let node = shore.find(|&node| !grid.has(node, mark::RESERVED)).unwrap_or(first);
        if build_harbour(world, grid, node) {
            for &node in &grid.work[..size] {
                grid.marks[node as usize] |= mark::REACHABLE;
            }
        }
    }
}

/// Lists the nodes of a landmass at the start of `grid.work`, and counts them.
fn survey(grid: &mut Grid, first: usize) -> usize {
    grid.marks[first] |= mark::VISITED;
    grid.work[0] = first as i16;
    let (mut done, mut found) = (0, 1);
    while done < found {
        for way in Direction::ALL {
            let next = grid.nodes.next(grid.work[done] as usize, way);
            if grid.is_land(next) && !grid.has(next, mark::VISITED) {
                grid.marks[next] |= mark::VISITED;
                grid.work[found] = next as i16;
                found += 1;
            }
        }
        done += 1;
    }
    found
}

/// Builds a pier off a node on the shore, and dredges round it. With water on three sides, it is
/// never in a walker's way. The dredging stays off the lines between land nodes.
pub fn build_harbour(world: &mut World, grid: &mut Grid, node: usize) -> bool {
    let Some(seaward) = grid.seaward(node) else { return false };
    let (shore, (dx, dy)) = (grid.nodes.pos(node), seaward.delta());
    let tile = |out: i16, aside: i16| shore.offset(out * dx + aside * dy, out * dy + aside * dx);
    let pier = if world.terrain(tile(1, 0)) == Terrain::Ocean { 1 } else { 2 };
    for out in pier..CELL {
        for aside in -1..=1 {
            world.set_terrain(tile(out, aside), Terrain::Ocean);
        }
    }
    grid.reserve(shore, CELL);
    build(world, SiteKind::Harbour, tile(pier, 0), Terrain::Coast)
}

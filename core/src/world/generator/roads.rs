//! Roads, which branch out from the castles to the villages and harbours within easy reach.

use super::grid::{Grid, level, mark};
use super::noise::Noise;
use super::paint::{bend, line};
use super::search::spread;
use crate::content::{SiteKind, Terrain};
use crate::geometry::{Direction, Pos};
use crate::random::Rng;
use crate::world::{Site, World};

/// Far from every castle, one village in so many is a market town with roads of its own.
const VILLAGES_PER_TOWN: usize = 9;
const TOWN_DISTANCE: u32 = 130;

pub fn build(world: &mut World, grid: &mut Grid, rng: &mut Rng) {
    let (nodes, going) = (grid.nodes, Noise::new(rng, 9));
    let of_kind = |kind| world.sites().iter().filter(move |site| site.kind == kind);
    let centre = world.bounds().centre();
    let towns = of_kind(SiteKind::Village)
        .filter(|village| village.pos.distance_squared(centre) > TOWN_DISTANCE * TOWN_DISTANCE)
        .skip(VILLAGES_PER_TOWN - 1)
        .step_by(VILLAGES_PER_TOWN);
    let hubs = || of_kind(SiteKind::Castle).chain(towns.clone());
    spread(grid, hubs().map(|hub| nodes.nearest(hub.pos)), |grid, node, effort_so_far| {
        let effort = effort(grid, node)?;
        // Patches of bad going bend roads on level ground too.
        effort_so_far.checked_add(effort + ((going.at(nodes.pos(node)) + 128) >> 4) as u8)
    });
    for hub in hubs() {
        let node = nodes.nearest(hub.pos);
        grid.marks[node] = grid.marks[node] & !mark::VISITED | mark::ROAD;
    }

    let wobble = Noise::new(rng, 6);
    for index in 0..world.sites().len() {
        let Site { pos, kind, .. } = world.sites()[index];
        if kind == SiteKind::Village || kind == SiteKind::Harbour && rng.percent(10) {
            lead_to_hub(world, grid, pos, wobble);
        }
    }
}

/// A road ends before its efforts add up to 256.
fn effort(grid: &Grid, node: usize) -> Option<u8> {
    let climb = match grid.heights[node] {
        ..level::SEA => return None,
        level::MOUNTAIN.. => 30,
        level::HILLS.. => 10,
        _ => 3,
    };
    let is_wet = grid.has(node, mark::RIVER) || grid.seaward(node).is_some();
    Some(if is_wet { climb + 20 } else { climb })
}

/// Paves the way back from a site, as far as a hub or another road. Hubs are not marked visited.
fn lead_to_hub(world: &mut World, grid: &mut Grid, site: Pos, wobble: Noise) {
    let (mut node, mut from) = (grid.nodes.nearest(site), site);
    while grid.has(node, mark::VISITED) {
        let is_paved = grid.has(node, mark::ROAD);
        // Join a road that passes by, rather than run beside it.
        let joins = |way: &Direction| {
            let next = grid.nodes.next(node, *way);
            grid.has(next, mark::ROAD) && grid.back(next) != node
        };
        if !is_paved && let Some(way) = Direction::ALL.into_iter().find(joins) {
            grid.marks[node] = grid.marks[node] & !mark::WAY_BACK | way as u8;
        }
        let to = bend(grid, node, wobble);
        line(from, to, |pos| pave(world, pos));
        if is_paved {
            return;
        }
        grid.marks[node] |= mark::ROAD;
        (node, from) = (grid.back(node), to);
    }
    if from != site {
        let hub = world.sites().iter().find(|hub| grid.nodes.nearest(hub.pos) == node);
        line(from, hub.map_or(from, |hub| hub.pos), |pos| pave(world, pos));
    }
}

/// Roads ford rivers, and leave the hero's first tile as it is.
fn pave(world: &mut World, pos: Pos) {
    let is_kept = matches!(world.terrain(pos), Terrain::Ocean | Terrain::River | Terrain::Site);
    if !is_kept && pos != world.start() {
        world.set_terrain(pos, Terrain::Road);
    }
}

//! Puts the story's sites where the plan has them, and spreads the others over the land.

use super::grid::{CELL, Grid, mark};
use super::harbours::build_harbour;
use super::paint::square;
use super::plan::Plan;
use crate::content::Terrain::{self, DenseForest, Desert, Forest, Hills, Mountain, Plains};
use crate::content::{SiteKind, WorldKind};
use crate::geometry::Pos;
use crate::random::{Purpose, Rng};
use crate::world::{Site, World};

/// How one kind of site is spread.
struct Rule {
    /// On the standard map, give or take a tenth.
    count: u16,
    /// The sites take turns at these choices of ground, so that each choice is sure to be used.
    grounds: &'static [&'static [Terrain]],
    /// The kinds to keep far from. From others it keeps a third as far.
    rivals: &'static [SiteKind],
}

/// Harbours ask for no ground, but for a node beside the sea.
const SHORE: &[Terrain] = &[];
const ANYWHERE: &[Terrain] = &[Plains, Forest, DenseForest, Hills, Desert];

const VILLAGES: Rule = Rule {
    count: 30,
    grounds: &[&[Forest], &[Hills, Mountain], &[Plains], ANYWHERE, ANYWHERE, ANYWHERE],
    rivals: &[SiteKind::Village, SiteKind::Ashenfell],
};
const CAMPS: Rule = Rule {
    count: 15,
    grounds: &[&[Forest, DenseForest, Hills]],
    rivals: &[SiteKind::Camp, SiteKind::Village],
};
const CAVES: Rule = Rule {
    count: 30,
    grounds: &[&[Hills, Mountain]],
    rivals: &[SiteKind::Cave, SiteKind::BossCave],
};
const CONTINENT_HARBOURS: Rule =
    Rule { count: 40, grounds: &[SHORE], rivals: &[SiteKind::Harbour] };
const ISLAND_HARBOURS: Rule = Rule { count: 75, ..CONTINENT_HARBOURS };

/// A rival further than this many tiles makes no difference.
const ELBOW_ROOM: i16 = 27;

/// A site takes the roomiest of so many suitable places. Where those are scarce it makes do with
/// fewer, and with none it takes any ground and changes it.
const CHOICES: u32 = 14;
const DRAWS_PER_CHOICE: u32 = 32;
const MOST_DRAWS: u32 = 600;

pub fn build(world: &mut World, kind: SiteKind, pos: Pos, ground: Terrain) -> bool {
    let is_built = world.push_site(Site { pos, kind, kingdom: world.kingdom_at(pos), ground });
    if is_built {
        world.set_terrain(pos, Terrain::Site);
    }
    is_built
}

pub fn build_story(world: &mut World, plan: &Plan) {
    use SiteKind::{Ashenfell, BossCave, Castle, Village};
    let kinds = [Ashenfell, Village, Castle, Castle, Castle, BossCave, BossCave, BossCave];
    for (kind, pos) in kinds.into_iter().zip(plan.story_sites()) {
        let ground = if kind == BossCave { Mountain } else { world.terrain(pos) };
        build(world, kind, pos, ground);
    }
    world.set_terrain(plan.start, Plains);
}

/// Adds the sites of one kind. `grid.work` holds each node's distance from those already there.
pub fn scatter(world: &mut World, grid: &mut Grid, plan: &Plan, kind: SiteKind) {
    let rule = match (kind, plan.kind) {
        (SiteKind::Harbour, WorldKind::Continental) => &CONTINENT_HARBOURS,
        (SiteKind::Harbour, WorldKind::Archipelago) => &ISLAND_HARBOURS,
        (SiteKind::Village, _) => &VILLAGES,
        (SiteKind::Camp, _) => &CAMPS,
        _ => &CAVES,
    };
    let rng = &mut Rng::salted(plan.seed, Purpose::Sites, kind as u32);
    let spread = (rule.count / 10) as i16;
    let wanted = plan.scaled(rule.count).saturating_add_signed(rng.between(-spread, spread));

    grid.work.fill(4 * ELBOW_ROOM);
    let mut built = 0;
    for site in world.sites() {
        crowd(grid, site.pos, rule.rivals.contains(&site.kind));
        built += u16::from(site.kind == kind);
    }
    for (_, grounds) in (built..wanted).zip(rule.grounds.iter().cycle()) {
        let second_best = if kind == SiteKind::Harbour { SHORE } else { ANYWHERE };
        let mut searches = [grounds, second_best, second_best, second_best].into_iter();
        let found = searches.find_map(|grounds| roomiest(world, grid, grounds, rng));
        let Some((node, pos)) = found else { continue };
        if kind == SiteKind::Harbour {
            build_harbour(world, grid, node);
        } else {
            if !grounds.contains(&world.terrain(pos)) {
                landscape(world, pos, grounds[0], rng);
            }
            build(world, kind, pos, world.terrain(pos));
            grid.reserve(grid.nodes.pos(node), CELL);
        }
        crowd(grid, pos, true);
    }
}

/// Makes a small knoll, grove or clearing.
fn landscape(world: &mut World, centre: Pos, ground: Terrain, rng: &mut Rng) {
    for pos in square(centre, 2).positions() {
        if pos.distance_squared(centre) <= 3 + rng.below(4)
            && ANYWHERE.contains(&world.terrain(pos))
        {
            world.set_terrain(pos, ground);
        }
    }
}

fn crowd(grid: &mut Grid, site: Pos, is_rival: bool) {
    let (reach, weight) = if is_rival { (ELBOW_ROOM, 1) } else { (ELBOW_ROOM / 3, 3) };
    grid.nodes.around(site, reach, grid.work, |room, distance| {
        *room = (distance * weight).min((*room).into()) as i16;
    });
}

/// A free node on reachable land, and a tile beside it on one of `grounds`.
fn roomiest(
    world: &World,
    grid: &Grid,
    grounds: &[Terrain],
    rng: &mut Rng,
) -> Option<(usize, Pos)> {
    let (mut best, mut most_room, mut choices) = (None, -1, 0);
    for draws in 0..MOST_DRAWS {
        let node = rng.below(grid.nodes.count() as u32) as usize;
        if grid.marks[node] & (mark::REACHABLE | mark::RESERVED) != mark::REACHABLE
            || grounds.is_empty() && grid.seaward(node).is_none()
        {
            continue;
        }
        let pos = grid.nodes.pos(node).offset(rng.between(-1, 1), rng.between(-1, 1));
        if !grounds.is_empty() && !grounds.contains(&world.terrain(pos)) {
            continue;
        }
        if grid.work[node] > most_room && (grounds.is_empty() || has_land_all_round(world, pos)) {
            (best, most_room) = (Some((node, pos)), grid.work[node]);
        }
        choices += 1;
        let has_looked_enough = choices >= CHOICES || draws >= CHOICES * DRAWS_PER_CHOICE;
        if best.is_some() && (has_looked_enough || most_room == 4 * ELBOW_ROOM) {
            break;
        }
    }
    best
}

/// Then a walker can always go round a site here, and reach it from its node.
fn has_land_all_round(world: &World, pos: Pos) -> bool {
    square(pos, 1).positions().all(|pos| world.terrain(pos) != Terrain::Ocean)
}

//! The broad strokes of a world: its lands, capes and gulfs, then its mountain ranges.
//!
//! The outline is left in `grid.work`, as each node's distance inland in quarters of a tile,
//! negative at sea. The ranges are left in `grid.heights`.

use super::grid::Grid;
use super::heading::Heading;
use super::plan::{Plan, somewhere_in};
use crate::content::{WorldKind, WorldSize};
use crate::geometry::Pos;
use crate::random::Rng;

/// How many tiles out to sea a coast is felt.
const SHELF: i16 = 18;

#[derive(Clone, Copy)]
enum Ink {
    Land,
    Sea,
    Rock,
}

/// A line that bends at random as it goes, and tapers. Sizes are in tiles.
#[derive(Clone, Copy)]
struct Stroke {
    ink: Ink,
    length: i16,
    first_radius: i16,
    last_radius: i16,
}

const HEARTLAND: Stroke = Stroke { ink: Ink::Land, length: 60, first_radius: 38, last_radius: 14 };
const FAR_LAND: Stroke = Stroke { ink: Ink::Land, length: 130, first_radius: 56, last_radius: 20 };
const CAPE: Stroke = Stroke { ink: Ink::Land, length: 70, first_radius: 20, last_radius: 6 };
const GULF: Stroke = Stroke { ink: Ink::Sea, length: 66, first_radius: 18, last_radius: 4 };
const HOME_ISLE: Stroke = Stroke { ink: Ink::Land, length: 26, first_radius: 20, last_radius: 9 };
const ISLE: Stroke = Stroke { ink: Ink::Land, length: 30, first_radius: 13, last_radius: 5 };
const ISLET: Stroke = Stroke { ink: Ink::Land, length: 10, first_radius: 7, last_radius: 4 };
const GREAT_RANGE: Stroke = Stroke { ink: Ink::Rock, length: 48, first_radius: 16, last_radius: 9 };
const RANGE: Stroke = Stroke { ink: Ink::Rock, length: 30, first_radius: 13, last_radius: 8 };

pub fn outline(grid: &mut Grid, plan: &Plan, rng: &mut Rng) {
    grid.work.fill(-4 * SHELF);
    match plan.kind {
        WorldKind::Continental => continent(grid, plan, rng),
        WorldKind::Archipelago => {
            for castle in plan.castles {
                HOME_ISLE.draw(grid, castle, Heading::random(rng), rng);
            }
        }
    }
    for site in plan.story_sites() {
        dab(grid, Ink::Land, site, 18);
    }
    let isles = match plan.kind {
        WorldKind::Continental => [(ISLE, 2), (ISLET, 6)],
        WorldKind::Archipelago => [(ISLE, 12), (ISLET, 22)],
    };
    if (plan.kind, plan.size) == (WorldKind::Archipelago, WorldSize::Vast) {
        strew(grid, plan, CAPE, 26, rng);
    }
    for (stroke, count) in isles {
        strew(grid, plan, stroke, plan.scaled(count), rng);
    }
}

fn continent(grid: &mut Grid, plan: &Plan, rng: &mut Rng) {
    let centre = plan.ashenfell;
    dab(grid, Ink::Land, centre, 52);
    for castle in plan.castles {
        let halfway = Pos::new((castle.x + centre.x) / 2, (castle.y + centre.y) / 2);
        dab(grid, Ink::Land, halfway, 36);
        HEARTLAND.draw(grid, castle, Heading::random(rng), rng);
    }
    if plan.size == WorldSize::Vast {
        let first = Heading::random(rng);
        for turn in 0..8 {
            let from = first.turned(4 * turn).go(centre, rng.between(140, 240));
            FAR_LAND.draw(grid, from, Heading::random(rng), rng);
        }
    }
    let reach = plan.size.width() * 2 / 5;
    for _ in 0..plan.scaled(4) {
        let heading = Heading::random(rng);
        CAPE.draw(grid, heading.go(centre, rng.between(40, reach * 2 / 3)), heading, rng);
    }
    for _ in 0..plan.scaled(3) {
        let heading = Heading::random(rng);
        let mouth = heading.go(centre, reach + rng.between(0, reach / 5));
        GULF.draw(grid, mouth, heading.turned(Heading::TURN / 2), rng);
    }
}

/// Draws islands in the most open water that a few tries find.
fn strew(grid: &mut Grid, plan: &Plan, stroke: Stroke, count: u16, rng: &mut Rng) {
    let margin = stroke.first_radius + 8;
    for _ in 0..count {
        let mut best = (i16::MAX, plan.ashenfell, Heading::random(rng));
        for _ in 0..16 {
            let from = somewhere_in(plan.bounds().inset(margin, margin), rng);
            let heading = Heading::random(rng);
            let to = heading.go(from, stroke.length);
            if plan.bounds().inset(10, 10).contains(to) {
                let inland = |pos| grid.work[grid.nodes.nearest(pos)];
                let crowding = (inland(from) + 4 * stroke.first_radius)
                    .max(inland(to) + 4 * stroke.last_radius);
                if crowding < best.0 {
                    best = (crowding, from, heading);
                }
            }
        }
        if best.0 < -12 {
            stroke.draw(grid, best.1, best.2, rng);
        }
    }
}

pub fn ranges(grid: &mut Grid, plan: &Plan, rng: &mut Rng) {
    grid.heights.fill(0);
    let [ironhold, ..] = plan.castles;
    let heading = Heading::random(rng);
    for (side, stroke) in [(10, GREAT_RANGE), (-22, RANGE)] {
        let middle = heading.turned(Heading::TURN / 4).go(ironhold, side);
        stroke.draw_both_ways(grid, middle, heading, rng);
    }
    for _ in 0..plan.scaled(4) {
        // Of a few places, the one furthest inland and from other ranges.
        let tries = (0..6).map(|_| somewhere_in(plan.bounds(), rng));
        let middle = tries.max_by_key(|&pos| {
            let node = grid.nodes.nearest(pos);
            grid.work[node].min(80) - i16::from(grid.heights[node])
        });
        let stroke = if rng.percent(25) { GREAT_RANGE } else { RANGE };
        stroke.draw_both_ways(grid, middle.unwrap_or(ironhold), Heading::random(rng), rng);
    }
    for cave in plan.boss_caves {
        dab(grid, Ink::Rock, cave, 12);
    }
    // Ashenfell stands in a broken ring of peaks.
    let gap = Heading::random(rng);
    for turn in 2..15 {
        dab(grid, Ink::Rock, gap.turned(2 * turn).go(plan.ashenfell, 11), 9);
    }
}

impl Stroke {
    fn draw(self, grid: &mut Grid, mut pos: Pos, mut heading: Heading, rng: &mut Rng) {
        let mut gone = 0;
        while gone <= self.length {
            let taper = (self.last_radius - self.first_radius) * gone / self.length;
            let radius = self.first_radius + taper;
            dab(grid, self.ink, pos, radius);
            let stride = (radius / 3 + 1).max(4);
            heading = heading.turned(rng.between(-2, 2));
            pos = heading.go(pos, stride);
            gone += stride;
        }
    }

    fn draw_both_ways(self, grid: &mut Grid, middle: Pos, heading: Heading, rng: &mut Rng) {
        self.draw(grid, middle, heading, rng);
        self.draw(grid, middle, heading.turned(Heading::TURN / 2), rng);
    }
}

/// A cone of land, sea or rock.
fn dab(grid: &mut Grid, ink: Ink, centre: Pos, radius: i16) {
    let Grid { nodes, work, heights, .. } = grid;
    let inside = |distance: i32| 4 * radius - distance as i16;
    match ink {
        Ink::Land => nodes.around(centre, radius + SHELF, |node, distance| {
            work[node] = work[node].max(inside(distance));
        }),
        Ink::Sea => nodes.around(centre, radius + SHELF, |node, distance| {
            work[node] = work[node].min(-inside(distance));
        }),
        Ink::Rock => nodes.around(centre, radius, |node, distance| {
            heights[node] = heights[node].max(inside(distance).max(0) as u8);
        }),
    }
}

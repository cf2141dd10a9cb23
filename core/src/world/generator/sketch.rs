//! The broad strokes of a world: its lands, capes, gulfs and isles, then its mountain ranges.
//!
//! The outline is left in `grid.work`, as each node's distance inland in quarters of a tile,
//! negative at sea. The ranges are left in `grid.heights`.

use super::brush::{Dab, Ink, SHELF, Stroke};
use super::grid::Grid;
use super::heading::Heading;
use super::plan::{Plan, somewhere_in};
use crate::content::{WorldKind, WorldSize};
use crate::geometry::Pos;
use crate::random::Rng;

const HEARTLAND: Stroke = Stroke { length: 60, first_radius: 38, last_radius: 14 };
const FAR_LAND: Stroke = Stroke { length: 150, first_radius: 64, last_radius: 24 };
const CAPE: Stroke = Stroke { length: 70, first_radius: 22, last_radius: 6 };
const GULF: Stroke = Stroke { length: 66, first_radius: 15, last_radius: 3 };
const GREAT_ISLE: Stroke = Stroke { length: 30, first_radius: 22, last_radius: 12 };
const ISLE: Stroke = Stroke { length: 28, first_radius: 15, last_radius: 8 };
const ISLET: Stroke = Stroke { length: 12, first_radius: 8, last_radius: 5 };
const GREAT_RANGE: Stroke = Stroke { length: 50, first_radius: 12, last_radius: 8 };
const RANGE: Stroke = Stroke { length: 26, first_radius: 10, last_radius: 8 };
const SPUR: Stroke = Stroke { length: 12, first_radius: 8, last_radius: 6 };

/// The width of the water left between an isle and other land, in tiles.
const STRAIT: i16 = 7;

/// The land on which the kingdoms stand, and on the vast map what lies beyond them.
pub fn mainland(grid: &mut Grid, plan: &Plan, rng: &mut Rng) {
    grid.work.fill(-4 * SHELF);
    let centre = plan.ashenfell;
    let (kingdom, far_land) = match plan.kind {
        WorldKind::Continental => (HEARTLAND, FAR_LAND),
        WorldKind::Archipelago => (GREAT_ISLE, HEARTLAND),
    };
    if plan.kind == WorldKind::Continental {
        Dab { centre, radius: 52 }.draw(grid, Ink::Land);
        for castle in plan.castles {
            let halfway = Pos::new((castle.x + centre.x) / 2, (castle.y + centre.y) / 2);
            Dab { centre: halfway, radius: 36 }.draw(grid, Ink::Land);
        }
    }
    for castle in plan.castles {
        kingdom.draw(grid, Ink::Land, castle, Heading::random(rng), rng);
    }
    if plan.size == WorldSize::Vast {
        let first = Heading::random(rng);
        for turn in (0..Heading::TURN).step_by(3) {
            let from = first.turned(turn).go(centre, rng.between(140, 250));
            far_land.draw(grid, Ink::Land, from, Heading::random(rng), rng);
        }
    }
}

/// Draws capes out from a continent and gulfs into it, then makes room for the story's sites.
pub fn coasts(grid: &mut Grid, plan: &Plan, rng: &mut Rng) {
    if plan.kind == WorldKind::Continental {
        let (centre, reach) = (plan.ashenfell, plan.size.width() * 2 / 5);
        for _ in 0..plan.scaled(4) {
            let heading = Heading::random(rng);
            let root = heading.go(centre, rng.between(40, reach * 2 / 3));
            CAPE.draw(grid, Ink::Land, root, heading, rng);
        }
        for _ in 0..plan.scaled(3) {
            let heading = Heading::random(rng);
            let mouth = heading.go(centre, reach + rng.between(0, reach / 5));
            GULF.draw(grid, Ink::Sea, mouth, heading.turned(Heading::TURN / 2), rng);
        }
    }
    Dab { centre: plan.ashenfell, radius: 21 }.draw(grid, Ink::Land);
    for centre in plan.story_sites() {
        Dab { centre, radius: 18 }.draw(grid, Ink::Land);
    }
}

/// Fills the open water with isles, the largest first.
pub fn isles(grid: &mut Grid, plan: &Plan, rng: &mut Rng) {
    let counts = match (plan.kind, plan.size) {
        (WorldKind::Continental, WorldSize::Standard) => [0, 2, 6],
        (WorldKind::Continental, WorldSize::Vast) => [4, 14, 40],
        (WorldKind::Archipelago, WorldSize::Standard) => [0, 16, 22],
        (WorldKind::Archipelago, WorldSize::Vast) => [40, 80, 130],
    };
    for (stroke, count) in [GREAT_ISLE, ISLE, ISLET].into_iter().zip(counts) {
        for _ in 0..count {
            isle(grid, plan, stroke, rng);
        }
    }
}

/// Draws an isle in the most open water that a few tries find, narrowed to keep off other land.
fn isle(grid: &mut Grid, plan: &Plan, stroke: Stroke, rng: &mut Rng) {
    let waters = plan.bounds().inset(12, 12);
    let offshore = |pos| -grid.work[grid.nodes.nearest(pos)] / 4;
    let tries = (0..10).map(|_| somewhere_in(waters.inset(4, 4), rng));
    let Some(from) = tries.max_by_key(|&pos| offshore(pos)) else { return };
    let mut dabs = stroke.dabs(from, Heading::random(rng), rng);
    dabs.retain_mut(|dab| {
        let room = if waters.contains(dab.centre) { offshore(dab.centre) - STRAIT } else { 0 };
        dab.radius = dab.radius.min(room);
        room > 2
    });
    dabs.iter().for_each(|dab| dab.draw(grid, Ink::Land));
}

pub fn ranges(grid: &mut Grid, plan: &Plan, rng: &mut Rng) {
    grid.heights.fill(0);
    let [ironhold, verdania, sandhaven] = plan.castles;
    let heading = Heading::random(rng);
    for side in [10, -16] {
        let middle = heading.turned(Heading::TURN / 4).go(ironhold, side);
        range(grid, GREAT_RANGE, middle, heading, rng);
    }
    let count = if plan.kind == WorldKind::Archipelago { 10 } else { 7 };
    for _ in 0..plan.scaled(count) {
        // Of a few places, the one furthest inland and from other ranges.
        let tries = (0..8).map(|_| somewhere_in(plan.bounds(), rng));
        let middle = tries.max_by_key(|&pos| {
            let node = grid.nodes.nearest(pos);
            let spared = [plan.ashenfell, verdania, sandhaven];
            let is_spared = spared.iter().any(|site| site.steps_to(pos) < 40);
            if is_spared { 0 } else { grid.work[node].min(48) - 2 * i16::from(grid.heights[node]) }
        });
        let stroke = [GREAT_RANGE, RANGE, RANGE, SPUR][rng.below(4) as usize];
        range(grid, stroke, middle.unwrap_or(ironhold), Heading::random(rng), rng);
    }
    for centre in plan.boss_caves {
        Dab { centre, radius: 11 }.draw(grid, Ink::Rock);
        range(grid, SPUR, centre, Heading::random(rng), rng);
    }
    // Ashenfell stands in a ring of peaks with one gap.
    let gap = Heading::random(rng);
    for turn in (5..=Heading::TURN - 5).step_by(2) {
        Dab { centre: gap.turned(turn).go(plan.ashenfell, 9), radius: 10 }.draw(grid, Ink::Rock);
    }
}

/// Draws a ridge both ways from its middle, with spurs where it is high.
fn range(grid: &mut Grid, stroke: Stroke, middle: Pos, heading: Heading, rng: &mut Rng) {
    for heading in [heading, heading.turned(Heading::TURN / 2)] {
        for dab in stroke.dabs(middle, heading, rng) {
            dab.draw(grid, Ink::Rock);
            if dab.radius > SPUR.first_radius && rng.percent(25) {
                let aside = heading.turned(if rng.percent(50) { 6 } else { -6 });
                SPUR.draw(grid, Ink::Rock, dab.centre, aside, rng);
            }
        }
    }
}

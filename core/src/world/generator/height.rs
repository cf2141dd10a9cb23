//! Turns the sketch into heights: noise frays the coasts, breaks up the ranges and adds hills.

use core::ops::Range;

use super::grid::{Grid, distance, level, mark};
use super::noise::Noise;
use super::plan::Plan;
use crate::content::WorldKind;
use crate::geometry::{Pos, Rect};
use crate::random::Rng;

/// So many tiles round each of the story's sites are land, whatever the noise says.
const FIRM_GROUND: i16 = 10;

/// Nodes nearer than this to the edge of the map are sea.
const RIM: i32 = 6;

pub fn raise(grid: &mut Grid, plan: &Plan, rows: Range<i16>, rng: &mut Rng) {
    if rows.start == 0 {
        grid.marks.fill(0);
        for site in plan.story_sites() {
            grid.reserve(site, FIRM_GROUND);
        }
    }
    let [bays, coves, crags, uplands] = [34, 14, 7, 19].map(|tiles| Noise::new(rng, tiles));
    // Among islands the sea floor drops faster, so that the noise closes few straits.
    let (bay_size, cove_size, crag_size, steepness) = match plan.kind {
        WorldKind::Continental => (8, 6, 3, 1),
        WorldKind::Archipelago => (0, 6, 5, 3),
    };
    for (node, pos) in rows.flat_map(|row| grid.nodes.row(row)) {
        let crag = crags.at(pos);
        let fraying = (bays.at(pos) * bay_size + coves.at(pos) * cove_size + crag * crag_size) >> 4;
        let sketched = i32::from(grid.work[node].min(grid.work[node] * steepness));
        let mut inland = keep_off_edge(sketched + fraying, pos, plan.bounds());
        if grid.has(node, mark::RESERVED) {
            let nearest = plan.story_sites().map(|site| distance(site, pos)).into_iter().min();
            inland = inland.max(4 * i32::from(FIRM_GROUND + 1) - nearest.unwrap_or(0));
        }
        let height = if inland < 0 {
            i32::from(level::SEA - level::ROUGHNESS - 1) + inland.max(-28)
        } else {
            let range = (i32::from(grid.heights[node]) * (410 + crag + crags.speck(pos))) >> 7;
            let upland = uplands.at(pos);
            let hills = 4 + ((upland * 3 + crag * 3) >> 3);
            // The land rises gently from the shore, the hero's home and Ashenfell.
            let room = (5 * inland)
                .min(2 * (distance(plan.home, pos) - 24).max(0))
                .min(4 * distance(plan.ashenfell, pos));
            let relief = range.max(hills).min(room);
            // Low shores have wide beaches.
            let lowland = ((inland * (150 + upland)) >> 7).min(20) + inland.min(200) / 8;
            i32::from(level::SEA + level::ROUGHNESS) + lowland + relief.max(-lowland / 4)
        };
        grid.heights[node] = height.min(255) as u8;
    }
}

/// Wears the land away more and more towards the edge of the map, which leaves a natural coast
/// where a plain cut would leave a straight one.
fn keep_off_edge(inland: i32, pos: Pos, map: Rect) -> i32 {
    let to_edge = i32::from(pos.x.min(map.right() - pos.x).min(pos.y).min(map.bottom() - pos.y));
    let closeness = (22 - to_edge).max(0);
    let worn = inland - closeness * closeness / 4;
    if to_edge < RIM { worn.min(-12) } else { worn }
}

//! Turns the sketch into heights: noise frays the coasts, breaks up the ranges and adds hills.

use core::ops::Range;

use super::grid::{Grid, distance, level, mark};
use super::noise::Noise;
use super::plan::Plan;
use crate::content::WorldKind;
use crate::geometry::{Pos, Rect};
use crate::random::Rng;

/// So many tiles round each of the story's sites are land, whatever the noise says.
pub const FIRM_GROUND: i16 = 10;

/// Nodes nearer than this to the edge of the map are sea.
const RIM: i32 = 6;

pub fn raise(grid: &mut Grid, plan: &Plan, rows: Range<i16>, rng: &mut Rng) {
    if rows.start == 0 {
        grid.marks.fill(0);
        for site in plan.story_sites() {
            grid.reserve(site, FIRM_GROUND);
        }
    }
    let [bays, coves, crags, uplands, knolls] = [34, 15, 7, 26, 10].map(|n| Noise::new(rng, n));
    let bay_size = match plan.kind {
        WorldKind::Continental => 9,
        WorldKind::Archipelago => 4,
    };
    for (node, pos) in rows.flat_map(|row| grid.nodes.row(row)) {
        let crag = crags.at(pos);
        let fraying = (bays.at(pos) * bay_size + coves.at(pos) * 6 + crag * 3) >> 4;
        let mut inland = keep_off_edge(i32::from(grid.work[node]) + fraying, pos, plan.bounds());
        if grid.has(node, mark::RESERVED) {
            let nearest = plan.story_sites().map(|site| distance(site, pos)).into_iter().min();
            inland = inland.max(4 * i32::from(FIRM_GROUND + 1) - nearest.unwrap_or(0));
        }
        let height = if inland < 0 {
            i32::from(level::SEA - level::ROUGHNESS - 1) + inland.max(-28)
        } else {
            let knoll = knolls.at(pos);
            let range = (i32::from(grid.heights[node]) * (330 + knoll + crag)) >> 7;
            let hills = ((uplands.at(pos) * 2 + knoll * 3 + crag) >> 3).max(-8);
            // The land rises gently from the shore and from the hero's home.
            let room = (3 * inland).min(2 * (distance(plan.home, pos) - 24).max(0));
            let relief = (range.max(hills) + range.min(hills) / 4).min(room);
            let lowland = inland.min(20) + inland.min(200) / 6;
            i32::from(level::SEA + level::ROUGHNESS) + lowland + relief.max(-lowland / 4)
        };
        grid.heights[node] = height.min(255) as u8;
    }
}

/// Wears the land away more and more towards the edge of the map, which leaves a natural coast
/// where a plain cut would leave a straight one.
fn keep_off_edge(inland: i32, pos: Pos, map: Rect) -> i32 {
    let to_edge = i32::from(pos.x.min(map.right() - pos.x).min(pos.y).min(map.bottom() - pos.y));
    let closeness = (28 - to_edge).max(0);
    let worn = inland - closeness * closeness / 4;
    if to_edge < RIM { worn.min(-12) } else { worn }
}

//! How lush each node is, from desert to deep forest. It is left in `grid.work`.

use core::ops::Range;

use super::grid::{Grid, distance, mark};
use super::noise::{Noise, blend};
use super::plan::Plan;
use crate::geometry::Direction;
use crate::random::Rng;

/// The least lushness of each kind of growth. Below them all is desert.
pub const PLAINS: i32 = -64;
pub const FOREST: i32 = 16;
pub const DENSE_FOREST: i32 = 56;

pub fn water(grid: &mut Grid, plan: &Plan, rows: Range<i16>, rng: &mut Rng) {
    let [regions, woods, copses] = [44, 18, 7].map(|tiles| Noise::new(rng, tiles));
    for (node, pos) in rows.flat_map(|row| grid.nodes.row(row)) {
        let east = i32::from(pos.x - plan.ashenfell.x);
        let south = i32::from(pos.y - plan.ashenfell.y);
        let is_land = grid.is_land(node);
        let (region, wood, copse) =
            if is_land { (regions.at(pos), woods.at(pos), copses.at(pos)) } else { (0, 0, 0) };
        let mut lushness = (region + wood * 4 + copse * 4) >> 3;

        let wooded = east.min(20 - south).clamp(0, 36);
        // The desert is a wedge, like Sandhaven. Only the vast map reaches the green land beyond.
        let aridity = (3 * (south - 6) - east.abs() * 3 / 4).min(420 - south - east.abs());
        let drought = (aridity - region / 2).clamp(0, 98);
        lushness += wooded - drought;
        if drought < 24 {
            lushness = lushness.max(PLAINS + 24 - drought);
        }
        if is_land {
            // Rivers water their banks, which shows most in the desert.
            let is_river = |way: &Direction| grid.has(grid.nodes.next(node, *way), mark::RIVER);
            lushness += (Direction::ALL.iter().filter(|way| is_river(way)).count() as i32).min(2)
                * (4 + drought / 4);
        }
        let wildness = (12 * (distance(plan.home, pos) - 24) + copse).clamp(0, 256);
        grid.work[node] = blend((PLAINS + FOREST) / 2, lushness, wildness) as i16;
    }
}

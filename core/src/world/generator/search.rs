//! A best-first search over the grid, which finds the ways of rivers and roads.

use super::grid::{Grid, mark};
use crate::geometry::Direction;

const NONE: i16 = -1;
const RANKS: usize = 256;

/// Spreads from `sources`, always from the node of lowest rank, and marks each node that it
/// reaches as visited, with its way back. `rank` is given a new node and the rank of the one it
/// is reached from, and may refuse it.
///
/// The queue is a list for each rank, with heads in `grid.spare` and links in `grid.work`.
pub fn spread(
    grid: &mut Grid,
    sources: impl Iterator<Item = usize>,
    mut rank: impl FnMut(&mut Grid, usize, u8) -> Option<u8>,
) {
    grid.spare[..RANKS].fill(NONE);
    for marks in grid.marks.iter_mut() {
        *marks &= !(mark::VISITED | mark::WAY_BACK);
    }
    for source in sources {
        enqueue(grid, source, 0);
    }
    let mut lowest = 0;
    while lowest < RANKS {
        let Ok(node) = usize::try_from(grid.spare[lowest]) else {
            lowest += 1;
            continue;
        };
        grid.spare[lowest] = grid.work[node];
        let reached_at = lowest as u8;
        for way in Direction::ALL {
            let next = grid.nodes.next(node, way);
            if grid.marks.get(next).is_some_and(|marks| marks & mark::VISITED == 0)
                && let Some(rank) = rank(grid, next, reached_at)
            {
                grid.marks[next] |= way.opposite() as u8;
                enqueue(grid, next, rank);
                lowest = lowest.min(rank.into());
            }
        }
    }
}

fn enqueue(grid: &mut Grid, node: usize, rank: u8) {
    grid.marks[node] |= mark::VISITED;
    grid.work[node] = core::mem::replace(&mut grid.spare[usize::from(rank)], node as i16);
}

//! Makes the overworld, a slice at a time. `docs/world.md` describes the method.
//!
//! Everything is decided on a [`Grid`] with a node every fourth tile, and only then painted.

mod brush;
mod climate;
mod grid;
mod harbours;
mod heading;
mod height;
mod noise;
mod paint;
mod plan;
mod rivers;
mod roads;
mod search;
mod sites;
mod sketch;

use core::ops::Range;

use super::{Scratch, World};
use crate::content::{SiteKind, WorldKind, WorldSize};
use crate::random::{Purpose, Rng};
use grid::Grid;
use plan::Plan;

#[derive(Clone, Copy, Debug)]
enum Stage {
    Mainland,
    Coasts,
    Isles,
    Ranges,
    Height,
    Drainage,
    Springs,
    Climate,
    Paint,
    Rivers,
    Landfalls,
    Sites(SiteKind),
    Roads,
}

/// Each stage, the number of steps it is cut into, and the percentage of the whole that each of
/// them takes, as counted in instructions. A stage's place in the list seeds its random numbers.
const STAGES: [(Stage, u8, u8); 16] = [
    (Stage::Mainland, 1, 2),
    (Stage::Coasts, 1, 3),
    (Stage::Isles, 1, 3),
    (Stage::Ranges, 1, 4),
    (Stage::Height, 9, 2),
    (Stage::Drainage, 1, 7),
    (Stage::Springs, 1, 1),
    (Stage::Climate, 6, 2),
    (Stage::Paint, 15, 1),
    (Stage::Rivers, 1, 2),
    (Stage::Landfalls, 1, 2),
    (Stage::Sites(SiteKind::Harbour), 1, 8),
    (Stage::Sites(SiteKind::Village), 1, 5),
    (Stage::Sites(SiteKind::Camp), 1, 5),
    (Stage::Sites(SiteKind::Cave), 1, 8),
    (Stage::Roads, 1, 5),
];

/// A world in the making. The same seed, kind and size give the same world on every machine.
#[derive(Clone, Debug)]
pub struct Generator {
    plan: Plan,
    stage: u8,
    slice: u8,
    percent: u8,
}

impl Generator {
    pub fn new(seed: u32, kind: WorldKind, size: WorldSize) -> Self {
        Self { plan: Plan::new(seed, kind, size), stage: 0, slice: 0, percent: 0 }
    }

    /// Does a few hundredths of the work. Nothing else may change `world` or `scratch` between
    /// the first step and the last.
    pub fn step(&mut self, world: &mut World, scratch: &mut Scratch) {
        let Some(&(stage, slices, percent)) = STAGES.get(usize::from(self.stage)) else { return };
        let plan = &self.plan;
        let grid = &mut Grid::new(plan.size, scratch);
        let rows = self.share(grid.nodes.rows, slices);
        let rng = &mut Rng::salted(plan.seed, Purpose::Terrain, u32::from(self.stage));
        match stage {
            Stage::Mainland => {
                world.reset(plan.size, plan.start);
                sketch::mainland(grid, plan, rng);
            }
            Stage::Coasts => sketch::coasts(grid, plan, rng),
            Stage::Isles => sketch::isles(grid, plan, rng),
            Stage::Ranges => sketch::ranges(grid, plan, rng),
            Stage::Height => height::raise(grid, plan, rows, rng),
            Stage::Drainage => rivers::drain(grid, rng),
            Stage::Springs => rivers::open_springs(grid, plan, rng),
            Stage::Climate => climate::water(grid, plan, rows, rng),
            Stage::Paint => paint::paint(world, grid, rows, rng),
            Stage::Rivers => rivers::draw(world, grid, rng),
            Stage::Landfalls => {
                sites::build_story(world, plan);
                harbours::open_landmasses(world, grid, rng);
            }
            Stage::Sites(kind) => sites::scatter(world, grid, plan, kind),
            Stage::Roads => roads::build(world, grid, rng),
        }
        self.percent += percent;
        self.slice += 1;
        if self.slice == slices {
            (self.stage, self.slice) = (self.stage + 1, 0);
        }
    }

    /// This step's part of `rows`.
    fn share(&self, rows: i16, slices: u8) -> Range<i16> {
        let boundary = |slice: u8| rows * i16::from(slice) / i16::from(slices);
        boundary(self.slice)..boundary(self.slice + 1)
    }

    pub fn percent(&self) -> u8 {
        self.percent
    }

    pub fn is_done(&self) -> bool {
        usize::from(self.stage) == STAGES.len()
    }
}

#[cfg(test)]
mod tests {
    use super::grid::mark;
    use super::*;

    /// Heights are not kept with the world, so this looks at what is left in the scratch memory.
    #[test]
    fn rivers_never_run_uphill() {
        let (mut world, mut scratch) = (World::new(), Scratch::new());
        for seed in 0..8 {
            let mut generator = Generator::new(seed, WorldKind::Continental, WorldSize::Standard);
            // Roads reuse the marks that show which way the water goes.
            while !matches!(STAGES[usize::from(generator.stage)].0, Stage::Roads) {
                generator.step(&mut world, &mut scratch);
            }
            let grid = Grid::new(WorldSize::Standard, &mut scratch);
            let river = (0..grid.nodes.count()).filter(|&node| grid.has(node, mark::RIVER));
            assert!(river.clone().count() > 50);
            for node in river {
                assert!(grid.heights[grid.back(node)] <= grid.heights[node], "world {seed}");
            }
        }
    }
}

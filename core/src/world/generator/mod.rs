//! Makes the overworld, a slice at a time. `docs/world.md` describes the method.
//!
//! Everything is decided on a [`Grid`] with a node every fourth tile, and only then painted.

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
    Outline,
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

/// Each stage, the number of steps it is cut into, and the percentage of the work in each step.
const STAGES: [(Stage, u8, u8); 14] = [
    (Stage::Outline, 1, 4),
    (Stage::Ranges, 1, 4),
    (Stage::Height, 8, 3),
    (Stage::Drainage, 1, 5),
    (Stage::Springs, 1, 2),
    (Stage::Climate, 5, 2),
    (Stage::Paint, 14, 2),
    (Stage::Rivers, 1, 2),
    (Stage::Landfalls, 1, 3),
    (Stage::Sites(SiteKind::Harbour), 1, 5),
    (Stage::Sites(SiteKind::Village), 1, 4),
    (Stage::Sites(SiteKind::Camp), 1, 3),
    (Stage::Sites(SiteKind::Cave), 1, 3),
    (Stage::Roads, 1, 3),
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
            Stage::Outline => {
                world.reset(plan.size, plan.start);
                sketch::outline(grid, plan, rng);
            }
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

//! What a world is sketched with: dabs of land, sea or rock, and wandering strokes made of them.

use heapless::Vec;

use super::grid::Grid;
use super::heading::Heading;
use crate::geometry::Pos;
use crate::random::Rng;

/// How many tiles out to sea a coast is felt.
pub const SHELF: i16 = 22;

#[derive(Clone, Copy)]
pub enum Ink {
    Land,
    Sea,
    Rock,
}

/// A cone, highest at its centre.
#[derive(Clone, Copy)]
pub struct Dab {
    pub centre: Pos,
    pub radius: i16,
}

impl Dab {
    pub fn draw(self, grid: &mut Grid, ink: Ink) {
        let Self { centre, radius } = self;
        let Grid { nodes, work, heights, .. } = grid;
        let inside = |distance: i32| 4 * i32::from(radius) - distance;
        match ink {
            Ink::Land => nodes.around(centre, radius + SHELF, work, |inland, distance| {
                *inland = inside(distance).max((*inland).into()) as i16;
            }),
            Ink::Sea => nodes.around(centre, radius + SHELF / 2, work, |inland, distance| {
                // The sides of a gulf are steep, so that its reach can be short.
                *inland = (-3 * inside(distance)).min((*inland).into()) as i16;
            }),
            Ink::Rock => nodes.around(centre, radius, heights, |height, distance| {
                *height = inside(distance).max((*height).into()) as u8;
            }),
        }
    }
}

/// A line that bends at random as it goes, and tapers. Sizes are in tiles.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub length: i16,
    pub first_radius: i16,
    pub last_radius: i16,
}

impl Stroke {
    pub fn dabs(self, mut centre: Pos, mut heading: Heading, rng: &mut Rng) -> Vec<Dab, 20> {
        let (mut dabs, mut gone) = (Vec::new(), 0);
        loop {
            let taper = (self.last_radius - self.first_radius) * gone / self.length;
            let radius = self.first_radius + taper;
            if gone > self.length || dabs.push(Dab { centre, radius }).is_err() {
                return dabs;
            }
            let stride = (radius * 2 / 3 - 2).max(4);
            heading = heading.turned(rng.between(-2, 2));
            centre = heading.go(centre, stride);
            gone += stride;
        }
    }

    pub fn draw(self, grid: &mut Grid, ink: Ink, from: Pos, heading: Heading, rng: &mut Rng) {
        self.dabs(from, heading, rng).iter().for_each(|dab| dab.draw(grid, ink));
    }
}

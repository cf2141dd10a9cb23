//! Value noise in integers: random heights on a lattice, blended smoothly in between.

use crate::geometry::Pos;
use crate::random::Rng;

/// One octave. Its values lie in `-128..128`, and half of them within 40 of zero.
#[derive(Clone, Copy)]
pub struct Noise {
    salt: u32,
    /// Lattice cells to a tile, in 4096ths.
    frequency: i32,
}

impl Noise {
    /// Noise whose bumps and hollows are about `tiles` across.
    pub fn new(rng: &mut Rng, tiles: i32) -> Self {
        Self { salt: rng.bits(), frequency: 4096 / tiles }
    }

    pub fn at(self, pos: Pos) -> i32 {
        // The lattice is turned, or its rows would show along those of the map.
        let (x, y) = (i32::from(pos.x) * self.frequency, i32::from(pos.y) * self.frequency);
        let (u, v) = ((x + (y >> 1)) >> 4, (y - (x >> 1)) >> 4);
        let corner = lattice(self.salt, u >> 8, v >> 8);
        let (across, down) = (ease(u & 255), ease(v & 255));
        let edge = |west: u32| blend(scramble(west), scramble(west.wrapping_add(ACROSS)), across);
        blend(edge(corner), edge(corner.wrapping_add(DOWN)), down)
    }

    /// A value unrelated to that of any other position.
    pub fn speck(self, pos: Pos) -> i32 {
        scramble(lattice(self.salt, pos.x.into(), pos.y.into()))
    }
}

const ACROSS: u32 = 0x9E37_79B1;
const DOWN: u32 = 0x85EB_CA77;

fn lattice(salt: u32, x: i32, y: i32) -> u32 {
    salt.wrapping_add(ACROSS.wrapping_mul(x as u32)).wrapping_add(DOWN.wrapping_mul(y as u32))
}

fn scramble(key: u32) -> i32 {
    (key ^ key >> 16).wrapping_mul(0x7FEB_352D) as i32 >> 24
}

/// Smoothstep, on 256ths.
fn ease(part: i32) -> i32 {
    (part * part * (768 - 2 * part)) >> 16
}

/// The value `part` 256ths of the way from one to the other.
pub fn blend(from: i32, to: i32, part: i32) -> i32 {
    from + (((to - from) * part) >> 8)
}

//! Where the story takes place. This is settled first, and the land is then made to suit it.

use super::heading::Heading;
use crate::content::{WorldKind, WorldSize};
use crate::geometry::{Pos, Rect};
use crate::random::{Purpose, Rng};

/// Where each kingdom's castle may stand, measured from Ashenfell. It is the same at any size,
/// so that the story's journeys are too.
const CASTLE_GROUNDS: [Rect; 3] =
    [Rect::new(-78, -56, 32, 30), Rect::new(47, -56, 32, 30), Rect::new(-36, 52, 73, 13)];

/// The story keeps within this block round Ashenfell, well inside the smallest map.
const STORY_GROUNDS: Rect = Rect::new(-100, -76, 201, 153);

#[derive(Clone, Debug)]
pub struct Plan {
    pub seed: u32,
    pub kind: WorldKind,
    pub size: WorldSize,
    pub ashenfell: Pos,
    /// In the order of `Kingdom::ALL`, like `boss_caves`.
    pub castles: [Pos; 3],
    pub boss_caves: [Pos; 3],
    /// The village beside the start.
    pub home: Pos,
    pub start: Pos,
}

impl Plan {
    pub fn new(seed: u32, kind: WorldKind, size: WorldSize) -> Self {
        let rng = &mut Rng::salted(seed, Purpose::Sites, u32::MAX);
        let castles = CASTLE_GROUNDS.map(|grounds| somewhere_in(grounds, rng));
        let boss_caves = castles.map(|castle| outpost(castle, rng.between(20, 26), castle, rng));
        let homeland = rng.below(3) as usize;
        let home = outpost(castles[homeland], rng.between(22, 28), boss_caves[homeland], rng);
        let start = Heading::random(rng).go(home, 4);

        let ashenfell = Rect::new(0, 0, size.width(), size.height()).centre();
        let on_map = |pos: Pos| ashenfell.offset(pos.x, pos.y);
        let (castles, boss_caves) = (castles.map(on_map), boss_caves.map(on_map));
        let (home, start) = (on_map(home), on_map(start));
        Self { seed, kind, size, ashenfell, castles, boss_caves, home, start }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.size.width(), self.size.height())
    }

    pub fn story_sites(&self) -> [Pos; 8] {
        let ([a, b, c], [d, e, f]) = (self.castles, self.boss_caves);
        [self.ashenfell, self.home, a, b, c, d, e, f]
    }

    /// How many of a thing this map has, given how many the standard one has. The vast map has
    /// seven times the area, but the list of sites has room only for six times as many.
    pub fn scaled(&self, count: u16) -> u16 {
        match self.size {
            WorldSize::Standard => count,
            WorldSize::Vast => count * 6,
        }
    }
}

pub fn somewhere_in(area: Rect, rng: &mut Rng) -> Pos {
    Pos::new(rng.between(area.x, area.right()), rng.between(area.y, area.bottom()))
}

/// A place `tiles` from a castle, far from Ashenfell and not near `shunned`. Every castle's
/// grounds leave room for one, and are further than that from the kingdom's borders.
fn outpost(castle: Pos, tiles: i16, shunned: Pos, rng: &mut Rng) -> Pos {
    let fits = |pos: &Pos| {
        STORY_GROUNDS.contains(*pos)
            && pos.distance_squared(Pos::new(0, 0)) >= 55 * 55
            && pos.distance_squared(shunned) >= 19 * 19
            && (pos.y < 0) == (castle.y < 0)
    };
    let first = Heading::random(rng);
    // Turning 13 parts at a time tries every heading, without favouring the edge of a gap.
    let mut circle = (0..Heading::TURN).map(|turn| first.turned(13 * turn).go(castle, tiles));
    circle.find(fits).unwrap_or(first.go(castle, tiles))
}

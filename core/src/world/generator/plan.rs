//! Where the story takes place. This is settled first, and the land is then made to suit it.

use core::ops::RangeInclusive;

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

/// In tiles from a castle.
const CAVE_DISTANCES: RangeInclusive<i16> = 20..=26;
const HOME_DISTANCE: i16 = 24;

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
        let boss_caves = castles.map(|castle| {
            let tiles = rng.between(*CAVE_DISTANCES.start(), *CAVE_DISTANCES.end());
            outpost(castle, tiles, castle, rng)
        });
        let homeland = rng.below(3) as usize;
        let home = outpost(castles[homeland], HOME_DISTANCE, boss_caves[homeland], rng);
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

/// A place `tiles` from a castle, in a random direction that suits.
fn outpost(castle: Pos, tiles: i16, shunned: Pos, rng: &mut Rng) -> Pos {
    let first = Heading::random(rng);
    outposts(castle, tiles, shunned, first).next().unwrap_or(first.go(castle, tiles))
}

/// The places `tiles` from a castle that are far from Ashenfell and not near `shunned`.
fn outposts(castle: Pos, tiles: i16, shunned: Pos, first: Heading) -> impl Iterator<Item = Pos> {
    // Turning 13 parts at a time tries every heading, without favouring the edge of a gap.
    let circle = (0..Heading::TURN).map(move |turn| first.turned(13 * turn).go(castle, tiles));
    circle.filter(move |&pos| {
        STORY_GROUNDS.contains(pos)
            && pos.distance_squared(Pos::new(0, 0)) >= 55 * 55
            && pos.distance_squared(shunned) >= 19 * 19
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Kingdom;
    use crate::world::World;

    #[test]
    fn every_castle_has_room_for_a_cave_in_its_kingdom_and_for_a_home() {
        let world = World::new();
        let centre = world.bounds().centre();
        let first = Heading::random(&mut Rng::new(0, Purpose::Sites));
        for (grounds, kingdom) in CASTLE_GROUNDS.into_iter().zip(Kingdom::ALL) {
            for castle in grounds.positions() {
                for tiles in CAVE_DISTANCES {
                    assert!(outposts(castle, tiles, castle, first).next().is_some(), "{castle:?}");
                    for cave in outposts(castle, tiles, castle, first) {
                        assert_eq!(world.kingdom_at(centre.offset(cave.x, cave.y)), kingdom);
                        let mut homes = outposts(castle, HOME_DISTANCE, cave, first);
                        assert!(homes.next().is_some(), "{castle:?} {cave:?}");
                    }
                }
            }
        }
    }
}

//! Generates floors for the tests and walks them. A failing test prints its floor.

use std::collections::VecDeque;

use caldoria_core::BUILT_IN_ASSETS;
use caldoria_core::content::{Kingdom, RoomKind, SiteKind, Terrain, Tile};
use caldoria_core::geometry::{Pos, Rect};
use caldoria_core::random::{Purpose, Rng};
use caldoria_core::world::interior::{Floor, SpawnKind, floor_count};
use caldoria_core::world::{Scratch, Site};

/// A floor, and what it was made from.
pub struct Case {
    pub seed: u32,
    pub site: Site,
    pub level: u8,
    pub floor: Floor,
}

impl Case {
    pub fn new(seed: u32, site: Site, level: u8) -> Self {
        let mut scratch = Scratch::new();
        scratch.bytes().fill(seed as u8);
        let mut floor = Floor::new();
        floor.generate(seed, &site, level, &BUILT_IN_ASSETS, &mut scratch);
        Self { seed, site, level, floor }
    }

    /// The same floor with no grounds, traps or set piece.
    pub fn plain(&self) -> Floor {
        let mut floor = Floor::new();
        floor.generate_plain(
            self.seed,
            &self.site,
            self.level,
            &BUILT_IN_ASSETS,
            &mut Scratch::new(),
        );
        floor
    }

    pub fn is_in_set_piece(&self, pos: Pos) -> bool {
        self.floor.set_piece().is_some_and(|room| room.rect.contains(pos))
    }

    /// The tiles on which `passable` lets the hero walk from the entrance, with their distances.
    /// People and chests are in the way, and a staircase is reached but never crossed.
    pub fn walk(&self, passable: impl Fn(Pos) -> bool) -> Distances {
        let floor = &self.floor;
        let blocked = |pos| floor.spawns().iter().any(|it| it.pos == pos && it.kind.blocks());
        let mut steps = Distances(vec![None; 80 * 48]);
        // Starting from one side of the entrance shows that its other sides do not depend on it.
        let mut sides = floor.entrance().neighbours().into_iter();
        let first = sides.find(|&pos| passable(pos) && !blocked(pos));
        let mut queue: VecDeque<_> = first.map(|pos| (pos, 1)).into_iter().collect();
        while let Some((pos, distance)) = queue.pop_front() {
            if passable(pos) && steps.to(pos).is_none() && !blocked(pos) {
                steps.0[pos.y as usize * 80 + pos.x as usize] = Some(distance);
                if !is_stairs(floor.tile(pos)) {
                    queue.extend(pos.neighbours().map(|next| (next, distance + 1)));
                }
            }
        }
        steps
    }

    /// It treads on no trap, and enters no set piece.
    pub fn walk_with_doors(&self, open: &[Pos]) -> Distances {
        self.walk(|pos| {
            let tile = self.floor.tile(pos);
            (tile.info().walkable && !tile.is_hazard() || open.contains(&pos))
                && !self.is_in_set_piece(pos)
        })
    }

    /// Like [`Self::spawns`] and [`Self::gates`], it leaves out the set piece.
    pub fn tiles(&self, tile: Tile) -> Vec<Pos> {
        let places = self.floor.bounds().positions().filter(|&pos| self.floor.tile(pos) == tile);
        places.filter(|&pos| !self.is_in_set_piece(pos)).collect()
    }

    pub fn gates(&self) -> Vec<Pos> {
        self.floor.gates().iter().copied().filter(|&pos| !self.is_in_set_piece(pos)).collect()
    }

    pub fn rooms(&self, kind: RoomKind) -> Vec<Rect> {
        self.floor.rooms().iter().filter(|room| room.kind == kind).map(|room| room.rect).collect()
    }

    pub fn spawns(&self, kind: SpawnKind) -> Vec<Pos> {
        let places = self.floor.spawns().iter().filter(|it| it.kind == kind).map(|it| it.pos);
        places.filter(|&pos| !self.is_in_set_piece(pos)).collect()
    }

    pub fn count_in(&self, room: RoomKind, positions: &[Pos]) -> usize {
        let inside = |pos| self.floor.room_at(pos).is_some_and(|it| it.kind == room);
        positions.iter().filter(|&&pos| inside(pos)).count()
    }

    pub fn chests(&self) -> Vec<Pos> {
        [false, true].map(|rich| self.spawns(SpawnKind::Chest { rich })).concat()
    }

    fn picture(&self) -> String {
        let glyph = |pos| match self.floor.spawns().iter().find(|it| it.pos == pos) {
            Some(spawn) if spawn.kind == SpawnKind::Key => 'k',
            Some(spawn) if spawn.kind.blocks() => '@',
            Some(_) => 'e',
            None if self.floor.tile(pos) == Tile::SecretDoor => '=',
            None => self.floor.tile(pos).info().glyph,
        };
        let Rect { width, height, .. } = self.floor.bounds();
        (0..height)
            .flat_map(|y| (0..width).map(move |x| glyph(Pos::new(x, y))).chain(['\n']))
            .collect()
    }
}

impl Drop for Case {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!(
                "world {}, floor {} of {:?}\n{}",
                self.seed,
                self.level,
                self.site,
                self.picture()
            );
        }
    }
}

pub struct Distances(Vec<Option<u32>>);

impl Distances {
    pub fn to(&self, pos: Pos) -> Option<u32> {
        Rect::new(0, 0, 80, 48)
            .contains(pos)
            .then(|| self.0[pos.y as usize * 80 + pos.x as usize])?
    }

    pub fn beside(&self, pos: Pos) -> Option<u32> {
        pos.neighbours().into_iter().filter_map(|side| self.to(side)).min()
    }
}

pub fn is_stairs(tile: Tile) -> bool {
    matches!(tile, Tile::Exit | Tile::StairsUp | Tile::StairsDown)
}

pub fn site(seed: u32, kind: SiteKind) -> Site {
    let mut rng = Rng::salted(seed, Purpose::Sites, kind as u32);
    let pos = Pos::new(rng.between(0, 599), rng.between(0, 599));
    let ground = [Terrain::Forest, Terrain::Hills, Terrain::Plains][rng.below(3) as usize];
    Site { pos, kind, kingdom: Kingdom::ALL[seed as usize % 3], ground }
}

pub fn worlds() -> u32 {
    let parse = |count: String| count.parse().expect("CALDORIA_WORLDS must be a number");
    std::env::var("CALDORIA_WORLDS").map_or(60, parse)
}

pub fn floors(kinds: &[SiteKind], level: u8) -> impl Iterator<Item = Case> {
    let kinds = kinds.iter().filter(move |&&kind| level < floor_count(kind));
    kinds.flat_map(move |&kind| {
        (0..worlds()).map(move |seed| Case::new(seed, site(seed, kind), level))
    })
}

pub fn every_floor() -> impl Iterator<Item = Case> {
    (0..3).flat_map(|level| floors(&SiteKind::ON_LAND, level))
}

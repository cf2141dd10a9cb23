//! The tools that every interior generator shares: digging, doors, and placing things safely.

use super::floor::{Floor, MAX_TILES, Room, Spawn, SpawnKind, index_of};
use crate::content::{Person, RoomKind, SiteKind, Tile};
use crate::geometry::{Direction, Pos, Rect};
use crate::platform::Assets;
use crate::random::{Purpose, Rng};
use crate::world::{Scratch, Site};

/// No enemy starts within this many steps of where the hero arrives.
const BREATHING_SPACE: u32 = 3;

// What has been promised about a tile, in rising order of strictness.
const FREE: u8 = 0;
/// It is the way to a door or to something usable, and must stay open.
const KEPT_OPEN: u8 = 1;
/// It holds a door, or a spawn that can be got past.
const TAKEN: u8 = 2;
/// It holds stairs, or a spawn that cannot be got past.
const BLOCKED: u8 = 3;

/// Anything that can be put in a room.
#[derive(Clone, Copy)]
pub(super) enum Piece {
    Fixture(Tile),
    Occupant(SpawnKind),
}

/// A floor under construction. Dig first and furnish afterwards: [`Self::put`] then keeps
/// connected whatever was dug connected.
pub(super) struct Builder<'a> {
    pub floor: &'a mut Floor,
    pub site: &'a Site,
    pub rng: Rng,
    pub assets: &'a dyn Assets,
    marks: &'a mut [u8],
    outdoors_only: bool,
}

impl<'a> Builder<'a> {
    pub fn new(
        floor: &'a mut Floor,
        seed: u32,
        site: &'a Site,
        level: u8,
        assets: &'a dyn Assets,
        scratch: &'a mut Scratch,
    ) -> Self {
        let marks = &mut scratch.bytes()[..MAX_TILES];
        marks.fill(FREE);
        let rng = Rng::at(seed, Purpose::Interiors, site.pos, level);
        Self { floor, site, rng, assets, marks, outdoors_only: false }
    }

    pub fn begin(&mut self, width: i16, height: i16) {
        self.floor.reset(width, height, Pos::default(), None);
    }

    pub fn name(&mut self, rect: Rect, kind: RoomKind) {
        self.floor.push_room(Room { rect, kind });
    }

    pub fn fill(&mut self, rect: Rect, tile: Tile) {
        self.fill_bevelled(rect, 0, tile);
    }

    /// Fills `rect`, less a triangle of side `bevel` at each corner.
    pub fn fill_bevelled(&mut self, rect: Rect, bevel: i16, tile: Tile) {
        for y in rect.y..=rect.bottom() {
            self.floor.span_mut(bevelled(rect, bevel, y), y).fill(tile);
        }
    }

    /// Like [`Self::fill_bevelled`], but only where there is nothing yet.
    pub fn underlay(&mut self, rect: Rect, bevel: i16, tile: Tile) {
        for y in rect.y..=rect.bottom() {
            for old in self.floor.span_mut(bevelled(rect, bevel, y), y) {
                if *old == Tile::Void {
                    *old = tile;
                }
            }
        }
    }

    /// Sets a door to be walked through along `way`, and keeps both of its sides open.
    pub fn door(&mut self, pos: Pos, way: Direction, tile: Tile) {
        self.floor.set_tile(pos, tile);
        self.promise(pos, TAKEN);
        for side in [pos.step(way), pos.step(way.opposite())] {
            self.clear(side);
            self.promise(side, KEPT_OPEN);
        }
        if tile != Tile::Door {
            self.floor.push_gate(pos);
        }
    }

    /// Knocks down whatever stands at `pos`.
    pub fn clear(&mut self, pos: Pos) {
        if !self.floor.tile(pos).info().walkable {
            self.floor.set_tile(pos, Tile::Floor);
        }
    }

    /// Lays a walkable `tile` on the bare ground of `rect`.
    pub fn pave(&mut self, rect: Rect, tile: Tile) {
        for y in rect.y..=rect.bottom() {
            for old in self.floor.span_mut(rect, y).iter_mut().filter(|old| is_bare(**old)) {
                *old = tile;
            }
        }
    }

    /// From now on, fixtures go only on grass.
    pub fn keep_outdoors(&mut self) {
        self.outdoors_only = true;
    }

    pub fn anywhere_in(&mut self, rect: Rect) -> Pos {
        Pos::new(self.rng.between(rect.x, rect.right()), self.rng.between(rect.y, rect.bottom()))
    }

    /// Puts `piece` at `pos`, unless it would be in the way or out of reach there.
    pub fn put(&mut self, pos: Pos, piece: Piece) -> bool {
        let fits = self.fits(pos, piece);
        if fits {
            self.install(pos, piece);
        }
        fits
    }

    /// Puts `piece` on the tile of `within` nearest to `wish` that will take it.
    pub fn put_near(&mut self, wish: Pos, within: Rect, piece: Piece) {
        for distance in 0..within.width + within.height {
            for dy in -distance..=distance {
                let dx = distance - dy.abs();
                for pos in [wish.offset(-dx, dy), wish.offset(dx, dy)] {
                    if within.contains(pos) && self.put(pos, piece) {
                        return;
                    }
                }
            }
        }
    }

    fn fits(&self, pos: Pos, piece: Piece) -> bool {
        let tile = self.floor.tile(pos);
        let (has_room, blocks) = match piece {
            Piece::Fixture(new) => {
                let bare = if self.outdoors_only { tile == Tile::Grass } else { is_bare(tile) };
                (bare, !new.info().walkable || new.is_way_out())
            }
            Piece::Occupant(kind) => (self.is_vacant(pos), kind.blocks()),
        };
        has_room && (!blocks || self.can_be_avoided(pos))
    }

    fn install(&mut self, pos: Pos, piece: Piece) {
        match piece {
            Piece::Fixture(tile) => {
                self.floor.set_tile(pos, tile);
                match tile {
                    Tile::Exit | Tile::StairsUp => self.floor.entrance = pos,
                    Tile::StairsDown => self.floor.stairs_down = Some(pos),
                    _ => {}
                }
                if tile.info().usable || tile.is_way_out() {
                    self.block_and_keep_a_way_to(pos);
                }
            }
            Piece::Occupant(kind) => {
                let Some(kind) = self.cast(kind) else { return };
                self.floor.push_spawn(Spawn { pos, kind });
                self.promise(pos, TAKEN);
                if kind.blocks() {
                    self.block_and_keep_a_way_to(pos);
                }
            }
        }
    }

    /// Who plays a part at this site. Rooms are written for Ironhold's castle.
    fn cast(&self, part: SpawnKind) -> Option<SpawnKind> {
        let hostile = self.site.kind == SiteKind::Ashenfell;
        match part {
            SpawnKind::Person(Person::Guard) if hostile => Some(SpawnKind::Enemy),
            SpawnKind::Person(Person::EliteGuard) if hostile => Some(SpawnKind::Elite),
            SpawnKind::Person(_) | SpawnKind::Shard if hostile => None,
            SpawnKind::Person(Person::King) => Some(SpawnKind::Person(self.site.kingdom.ruler())),
            _ => Some(part),
        }
    }

    /// Nothing stands on it, nor so near the entrance that it would crowd the hero.
    pub fn is_vacant(&self, pos: Pos) -> bool {
        let is_crowded = pos.steps_to(self.floor.entrance) <= BREATHING_SPACE;
        self.floor.tile(pos).info().walkable && self.mark(pos) < TAKEN && !is_crowded
    }

    /// No walk needs this tile.
    pub fn can_be_avoided(&self, pos: Pos) -> bool {
        self.mark(pos) == FREE && self.can_be_walked_round(pos)
    }

    /// Nothing that blocks will be put on this tile.
    pub fn reserve(&mut self, pos: Pos) {
        self.promise(pos, KEPT_OPEN);
    }

    pub fn block_and_keep_a_way_to(&mut self, pos: Pos) {
        self.promise(pos, BLOCKED);
        // A thing with its back to a wall is used from the front, which lets shelves line up.
        let open = Direction::ALL.into_iter().filter(|&way| self.is_open(pos.step(way)));
        let front = open.max_by_key(|way| self.floor.tile(pos.step(way.opposite())).info().opaque);
        if let Some(way) = front {
            self.promise(pos.step(way), KEPT_OPEN);
        }
    }

    /// Whether the open sides of `pos` all join through its corners. If so, any walk across it
    /// has a detour, and no search of the whole floor is needed to know it.
    fn can_be_walked_round(&self, pos: Pos) -> bool {
        let (mut sides, mut joins) = (0, 0);
        let mut last = Direction::West;
        for way in Direction::ALL {
            if self.is_open(pos.step(way)) {
                sides += 1;
                if self.is_open(pos.step(last)) && self.is_open(pos.step(last).step(way)) {
                    joins += 1;
                }
            }
            last = way;
        }
        sides > 0 && sides - joins <= 1
    }

    fn is_open(&self, pos: Pos) -> bool {
        self.floor.tile(pos).info().walkable && self.mark(pos) != BLOCKED
    }

    fn mark(&self, pos: Pos) -> u8 {
        index_of(pos).map_or(BLOCKED, |index| self.marks[index])
    }

    fn promise(&mut self, pos: Pos, mark: u8) {
        if let Some(index) = index_of(pos) {
            self.marks[index] = self.marks[index].max(mark);
        }
    }
}

/// The tiles from `a` to `b`, both included.
pub(super) fn spanning(a: Pos, b: Pos) -> Rect {
    Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1)
}

/// The tiles at most `across` columns and `down` rows from `centre`.
pub(super) fn around(centre: Pos, across: i16, down: i16) -> Rect {
    Rect::new(centre.x, centre.y, 1, 1).inset(-across, -down)
}

fn bevelled(rect: Rect, bevel: i16, y: i16) -> Rect {
    rect.inset((bevel - (y - rect.y).min(rect.bottom() - y)).max(0), 0)
}

fn is_bare(tile: Tile) -> bool {
    matches!(tile, Tile::Floor | Tile::Grass)
}

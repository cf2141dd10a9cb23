//! What makes it matter where the hero stands: grounds, doorways, traps and a set piece.
//!
//! They are added to a finished floor, and take nothing from it: every tile that could be walked on
//! still can, and its chests, keys, locks and enemies keep their places and their order. So what a
//! save remembers of a floor holds whichever of these it had then.

use super::builder::Builder;
use super::floor::Room;
use super::furnish::Frame;
use super::set_piece::{SetPiece, is_a_master_s};
use crate::content::{Catch, Nature, SiteKind, Tile};
use crate::geometry::{Direction, Pos, Rect};

const CAVE_GROUNDS: &[Tile] = &[Tile::Shallows, Tile::DryGrass, Tile::Rubble, Tile::DarkFloor];
const CRYPT_GROUNDS: &[Tile] = &[Tile::DarkFloor, Tile::Shallows, Tile::Rubble];
const RUIN_GROUNDS: &[Tile] = &[Tile::DryGrass, Tile::Rubble, Tile::DarkFloor];

/// The places that are tried for each trap.
const TRIES: u8 = 8;
/// Marked doorways are at least this many steps apart.
const DOORWAY_SPACING: u32 = 6;

impl Builder<'_> {
    /// A village has none, nor the halls of a ruler.
    pub fn add_hazards(&mut self, level: u8) {
        let (grounds, patches, traps, is_underground) = match (self.site.kind, level) {
            (SiteKind::Cave | SiteKind::BossCave, 0) => (CAVE_GROUNDS, 5, 3, true),
            (SiteKind::Cave | SiteKind::BossCave, 1) => (CAVE_GROUNDS, 6, 5, true),
            (SiteKind::Castle | SiteKind::Ashenfell, 2) => (CRYPT_GROUNDS, 7, 7, true),
            (SiteKind::Ashenfell, 0 | 1) => (RUIN_GROUNDS, 7, 6, false),
            _ => return,
        };
        let pieces = SetPiece::ALL.iter().filter(|piece| level > 0 || !piece.is_deep);
        if let Some(&piece) = self.rng.choose(pieces).filter(|_| is_underground) {
            self.add_set_piece(piece);
        }
        self.scatter_grounds(grounds, patches);
        if self.site.kind.is_cave() {
            self.add_doorways();
        }
        self.lay_traps(traps);
    }

    /// Spreads ragged patches of each ground in turn, in rooms other than a set piece.
    pub fn scatter_grounds(&mut self, grounds: &[Tile], patches: u8) {
        let first = self.rng.below(grounds.len() as u32) as usize;
        let piece = self.floor.set_piece().map(|room| room.rect).unwrap_or_default();
        for &ground in grounds.iter().cycle().skip(first).take(patches.into()) {
            let Some(room) = self.plain_room() else { return };
            let centre = self.anywhere_in(room);
            for (dy, reach) in [(-1, 1), (0, 2), (1, 1)] {
                let ends = [-reach - self.rng.between(0, 1), reach + self.rng.between(0, 1)];
                for pos in (ends[0]..=ends[1]).map(|dx| centre.offset(dx, dy)) {
                    if self.is_bare(pos) && !piece.contains(pos) {
                        self.floor.set_tile(pos, ground);
                    }
                }
            }
        }
    }

    /// Marks the places where a tunnel is one tile wide between two open spaces.
    pub fn add_doorways(&mut self) {
        let piece = self.floor.set_piece().map(|room| room.rect.inset(-3, -3)).unwrap_or_default();
        let mut doors = heapless::Vec::<Pos, 12>::new();
        for y in 1..self.floor.bounds().height {
            for x in 1..self.floor.row(y).len() as i16 {
                let pos = Pos::new(x, y);
                if self.floor.tile(pos) == Tile::Floor
                    && self.is_neck(pos)
                    && self.is_vacant(pos)
                    && !piece.contains(pos)
                    && doors.iter().all(|door| door.steps_to(pos) >= DOORWAY_SPACING)
                    && doors.push(pos).is_ok()
                {
                    self.floor.set_tile(pos, Tile::Door);
                }
            }
        }
    }

    fn is_neck(&self, pos: Pos) -> bool {
        let info = |dx, dy| self.floor.tile(pos.offset(dx, dy)).info();
        let is_between = |dx: i16, dy: i16| {
            info(dx, dy).opaque
                && info(-dx, -dy).opaque
                && info(dy, dx).walkable
                && info(-dy, -dx).walkable
        };
        is_between(1, 0) || is_between(0, 1)
    }

    /// Lays traps where feet are likely to pass, but only where there is a way round.
    pub fn lay_traps(&mut self, count: u8) {
        for _ in 0..count {
            for _ in 0..TRIES {
                let Some(room) = self.plain_room() else { return };
                let frame = Frame::new(room, Direction::ALL[self.rng.below(4) as usize]);
                let pos = frame.at(self.rng.between(-1, 1), self.rng.between(0, frame.last / 2));
                if self.is_bare(pos) && self.is_vacant(pos) && self.can_be_avoided(pos) {
                    let trap = self.trap_for(pos);
                    self.floor.set_tile(pos, trap);
                    self.block_and_keep_a_way_to(pos);
                    break;
                }
            }
        }
    }

    /// One that runs along the ground beside it, if any does, or else one that needs no ground.
    fn trap_for(&mut self, pos: Pos) -> Tile {
        let grounds = pos.neighbours().map(|side| self.floor.tile(side).info().ground);
        let traps = Tile::ALL.iter().copied().filter(|tile| tile.is(Nature::Trap));
        let ground_of = |trap: &Tile| match trap.device()?.catches {
            Catch::Along(ground) => Some(ground),
            _ => None,
        };
        let apt =
            traps.clone().find(|it| ground_of(it).is_some() && grounds.contains(&ground_of(it)));
        let any = self.rng.choose(traps.filter(|trap| ground_of(trap).is_none()));
        apt.or(any).unwrap_or(Tile::Floor)
    }

    fn is_bare(&self, pos: Pos) -> bool {
        matches!(self.floor.tile(pos), Tile::Floor | Tile::Grass)
    }

    /// The larger of two, so that a hall gets more than a cell.
    fn plain_room(&mut self) -> Option<Rect> {
        let is_plain = |room: &&Room| !room.kind.is_set_piece() && !is_a_master_s(room);
        let mut any = || self.rng.choose(self.floor.rooms().iter().filter(is_plain));
        let pair = [any()?.rect, any()?.rect];
        pair.into_iter().max_by_key(|rect| (rect.width * rect.height).min(30))
    }
}

//! Set pieces: rooms drawn in `assets/rooms/`, each dug as a dead end off a finished floor.

use heapless::Vec;

use super::builder::{Builder, Piece};
use super::floor::{Floor, MAX_HEIGHT, MAX_ROOMS, MAX_WIDTH, Room, Spawn, SpawnKind};
use super::furnish::{Frame, Place};
use crate::content::{Nature, RoomKind, Tile};
use crate::geometry::{Direction, Pos, Rect};
use crate::platform::Assets;
use crate::random::{Purpose, Rng};

include!(concat!(env!("OUT_DIR"), "/set_pieces.rs"));

/// The lengths of passage that are tried between a room and its set piece.
const PASSAGES: [i16; 3] = [1, 3, 6];
/// A cave's rooms are eroded this far beyond their bounds.
const FRINGE: i16 = 2;

/// A drawing. Its cells stay in the assets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetPiece {
    pub kind: RoomKind,
    /// It is too much for a cave's upper floor.
    pub is_deep: bool,
    /// With its walls: columns from the door's, and rows.
    size: (u8, u8),
    offset: u32,
}

const fn drawn(kind: RoomKind, size: (u8, u8), is_deep: bool, offset: u32) -> SetPiece {
    SetPiece { kind, is_deep, size, offset }
}

impl SetPiece {
    pub const ALL: &[Self] = DRAWINGS;

    /// From a world's own order of them, in which none comes twice and the first is not deep.
    pub fn nth(seed: u32, place: u8) -> Self {
        let mut order: [u8; DRAWINGS.len()] = core::array::from_fn(|index| index as u8);
        Rng::salted(seed, Purpose::Interiors, 1).shuffle(&mut order);
        let gentle = order.iter().position(|&index| !Self::ALL[usize::from(index)].is_deep);
        order.swap(0, gentle.unwrap_or(0));
        Self::ALL[usize::from(order[usize::from(place) % order.len()])]
    }

    /// With its walls, were its door at `door`.
    fn frame(self, door: Pos, forwards: Direction) -> Frame {
        let origin = Frame::new(Rect::new(door.x, door.y, 1, 1), forwards);
        let (half, last) = (i16::from(self.size.1 / 2), i16::from(self.size.0) - 1);
        Frame::new(origin.band(half, 0, last), forwards)
    }
}

/// -1 if the room behind this door is its drawing's mirror image, or else 1.
fn mirror_at(door: Pos) -> i16 {
    1 - 2 * ((door.x + door.y) & 1)
}

impl Floor {
    /// The steps that the set piece's author gives, from its door to a reward and back again.
    pub fn set_piece_walk(&self, assets: &dyn Assets) -> Option<impl Iterator<Item = Direction>> {
        let (room, door) = (self.set_piece()?, self.set_piece_door()?);
        let piece = SetPiece::ALL.iter().find(|piece| piece.kind == room.kind)?;
        let inwards = Direction::ALL.into_iter().find(|&way| room.rect.contains(door.step(way)))?;
        let start = piece.offset + u32::from(piece.size.0) * u32::from(piece.size.1);
        Some((start..).map_while(move |offset| {
            let mut turns = [0];
            assets.read(offset, &mut turns);
            let way = inwards as i16 + mirror_at(door) * i16::from(turns[0]);
            (turns[0] != u8::MAX).then(|| Direction::ALL[(way & 3) as usize])
        }))
    }
}

impl Builder<'_> {
    /// Digs a set piece off one of the rooms, or if there is no rock for it, leaves an elite in
    /// one. It comes after all else that is dug or spawned, and moves none of it.
    pub fn add_set_piece(&mut self, piece: SetPiece) -> bool {
        let is_host = |room: &&Room| !is_a_master_s(room);
        let mut hosts: Vec<Rect, MAX_ROOMS> =
            self.floor.rooms().iter().filter(is_host).map(|room| room.rect).collect();
        let mut ways = Direction::ALL;
        self.rng.shuffle(&mut hosts);
        self.rng.shuffle(&mut ways);
        for lane in [0, 1, -1, 2, -2] {
            for &host in &hosts {
                for way in ways {
                    let Some(mouth) = self.mouth(host, way, lane) else { continue };
                    if PASSAGES.into_iter().any(|length| self.annex(piece, mouth, way, length)) {
                        return true;
                    }
                }
            }
        }
        let entrance = self.floor.entrance;
        if let Some(&host) = hosts.iter().max_by_key(|host| host.centre().steps_to(entrance)) {
            let champion = Piece::Occupant(SpawnKind::Sleeper { elite: true });
            self.arrange(&Frame::new(host, Direction::North), champion, Place::Centre);
        }
        false
    }

    /// The last tile before a room's wall, `lane` tiles to one side of its middle, if a passage may
    /// begin there.
    fn mouth(&self, host: Rect, way: Direction, lane: i16) -> Option<Pos> {
        let frame = Frame::new(host, way);
        let mut pos = frame.at(lane, frame.last / 2);
        while !self.floor.tile(pos.step(way)).info().opaque {
            pos = pos.step(way);
        }
        let is_near = |rect: Rect| rect.inset(-FRINGE, -FRINGE).contains(pos);
        let rooms = self.floor.rooms();
        let suits = is_near(host)
            && self.is_vacant(pos)
            && !rooms.iter().any(|room| is_a_master_s(room) && is_near(room.rect));
        suits.then_some(pos)
    }

    /// Digs a passage from `mouth`, and the set piece at its end, if all that is solid.
    fn annex(&mut self, piece: SetPiece, mouth: Pos, way: Direction, length: i16) -> bool {
        let passage = Frame::new(Rect::new(mouth.x, mouth.y, 1, 1), way);
        let (casing, room) =
            (passage.band(1, 1, length), piece.frame(passage.at(0, length + 1), way));
        if !self.is_solid(room.rect) || !self.is_solid(casing) {
            return false;
        }
        self.floor.grow_to(room.rect);
        let is_cave = self.floor.tile(passage.at(0, 1)) == Tile::Rock;
        self.underlay(casing, 0, if is_cave { Tile::Rock } else { Tile::Wall });
        self.fill(passage.band(0, 1, length), Tile::Floor);
        (0..=length + 1).for_each(|ahead| self.reserve(passage.at(0, ahead)));
        self.stamp(piece, &room);
        true
    }

    fn is_solid(&self, rect: Rect) -> bool {
        let is_rock = |tile: &Tile| matches!(tile, Tile::Void | Tile::Rock | Tile::Wall);
        let is_row_solid = |y| {
            let row = self.floor.row(y).iter().skip(rect.x as usize);
            row.take(rect.width as usize).all(is_rock)
        };
        rect.x.min(rect.y) >= 0
            && rect.right() < MAX_WIDTH
            && rect.bottom() < MAX_HEIGHT
            && (rect.y..=rect.bottom()).all(is_row_solid)
    }

    fn stamp(&mut self, piece: SetPiece, frame: &Frame) {
        let mirror = mirror_at(frame.at(0, 0));
        let (mut offset, mut row) = (piece.offset, [0; MAX_WIDTH as usize]);
        let row = &mut row[..piece.size.0.into()];
        for across in -frame.half..=frame.half {
            self.assets.read(offset, row);
            offset += u32::from(piece.size.0);
            for (ahead, &cell) in (0..).zip(&*row) {
                let Some(&(tile, spawn)) = SIGNS.get(usize::from(cell)) else { continue };
                let pos = frame.at(across * mirror, ahead);
                self.floor.set_tile(pos, tile);
                if let Some(kind) = spawn {
                    self.floor.push_spawn(Spawn { pos, kind });
                }
                if tile == Tile::SecretDoor || tile.is(Nature::Prize) {
                    self.floor.push_gate(pos);
                }
            }
        }
        self.name(frame.rect.inset(1, 1), piece.kind);
    }
}

/// Nothing is added to a boss's room.
pub(super) fn is_a_master_s(room: &Room) -> bool {
    matches!(room.kind, RoomKind::Lair | RoomKind::Sanctum)
}

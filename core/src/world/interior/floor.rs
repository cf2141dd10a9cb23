//! One floor of an interior: its tiles, its rooms, and where its creatures and things start.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use crate::content::{Person, RoomKind, Tile};
use crate::geometry::{Pos, Rect};

pub const MAX_WIDTH: i16 = 80;
pub const MAX_HEIGHT: i16 = 48;
pub const MAX_ROOMS: usize = 32;
pub const MAX_SPAWNS: usize = 64;
pub const MAX_GATES: usize = 16;

pub(super) const MAX_TILES: usize = MAX_WIDTH as usize * MAX_HEIGHT as usize;

/// Where `pos` is in a grid of the largest size, if it is there at all.
pub(super) fn index_of(pos: Pos) -> Option<usize> {
    let (x, y) = (usize::from(pos.x as u16), usize::from(pos.y as u16));
    (x < MAX_WIDTH as usize && y < MAX_HEIGHT as usize).then(|| y * MAX_WIDTH as usize + x)
}

/// The inside of a room, without its walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub rect: Rect,
    pub kind: RoomKind,
}

/// Where a creature or a thing starts. The rules own it from then on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn {
    pub pos: Pos,
    pub kind: SpawnKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpawnKind {
    Person(Person),
    Enemy,
    Elite,
    /// An enemy that is always there, and asleep.
    Sleeper {
        elite: bool,
    },
    Boss,
    Chest {
        rich: bool,
    },
    Key,
    Shard,
    RuneDoor,
}

impl SpawnKind {
    /// Whether it stays in the way once it has been dealt with.
    pub const fn blocks(self) -> bool {
        matches!(self, Self::Person(_) | Self::Chest { .. } | Self::RuneDoor)
    }
}

/// A map of at most 80x48 tiles. No accessor panics, whatever it is given.
pub struct Floor {
    /// Rows are always `MAX_WIDTH` apart, and every tile beyond the bounds is `Void`.
    tiles: [Tile; MAX_TILES],
    width: i16,
    height: i16,
    pub(super) entrance: Pos,
    pub(super) stairs_down: Option<Pos>,
    rooms: Vec<Room, MAX_ROOMS>,
    spawns: Vec<Spawn, MAX_SPAWNS>,
    gates: Vec<Pos, MAX_GATES>,
}

impl Floor {
    pub const fn new() -> Self {
        Self {
            tiles: [Tile::Void; MAX_TILES],
            width: 0,
            height: 0,
            entrance: Pos::new(0, 0),
            stairs_down: None,
            rooms: Vec::new(),
            spawns: Vec::new(),
            gates: Vec::new(),
        }
    }

    /// Empties the floor and gives it a size, cut to the largest that it can hold.
    pub fn reset(&mut self, width: i16, height: i16, entrance: Pos, stairs_down: Option<Pos>) {
        self.tiles.fill(Tile::Void);
        self.width = width.clamp(0, MAX_WIDTH);
        self.height = height.clamp(0, MAX_HEIGHT);
        self.entrance = entrance;
        self.stairs_down = stairs_down;
        self.rooms.clear();
        self.spawns.clear();
        self.gates.clear();
    }

    /// Moves the east and south bounds out as far as they must go to hold `rect`.
    pub(super) fn grow_to(&mut self, rect: Rect) {
        self.width = self.width.max(rect.right() + 1).min(MAX_WIDTH);
        self.height = self.height.max(rect.bottom() + 1).min(MAX_HEIGHT);
    }

    pub const fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// `Void` outside the bounds.
    #[inline]
    pub fn tile(&self, pos: Pos) -> Tile {
        index_of(pos).map_or(Tile::Void, |index| self.tiles[index])
    }

    /// Does nothing outside the bounds.
    pub fn set_tile(&mut self, pos: Pos, tile: Tile) {
        if let Some(index) = index_of(pos).filter(|_| pos.x < self.width && pos.y < self.height) {
            self.tiles[index] = tile;
        }
    }

    /// Empty outside the bounds.
    pub fn row(&self, y: i16) -> &[Tile] {
        match index_of(Pos::new(0, y)) {
            Some(start) if y < self.height => &self.tiles[start..][..self.width as usize],
            _ => &[],
        }
    }

    /// The part of row `y` between the sides of `rect`.
    pub(super) fn span_mut(&mut self, rect: Rect, y: i16) -> &mut [Tile] {
        let (left, right) = (rect.x.max(0), rect.right().min(self.width - 1));
        match index_of(Pos::new(left, y)) {
            Some(start) if y < self.height && left <= right => {
                &mut self.tiles[start..=start + (right - left) as usize]
            }
            _ => &mut [],
        }
    }

    /// The `<` on which the hero arrives: an `Exit` on a site's first floor, else `StairsUp`.
    /// A village may have other exits too.
    pub const fn entrance(&self) -> Pos {
        self.entrance
    }

    /// The `>`, on every floor of a site but its last.
    pub const fn stairs_down(&self) -> Option<Pos> {
        self.stairs_down
    }

    /// A room that lies within another, like a cell in a prison, comes after it.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// The innermost room that holds `pos`.
    pub fn room_at(&self, pos: Pos) -> Option<&Room> {
        self.rooms.iter().rfind(|room| room.rect.contains(pos))
    }

    /// It is the last room to be dug.
    pub fn set_piece(&self) -> Option<&Room> {
        self.rooms.last().filter(|room| room.kind.is_set_piece())
    }

    /// The set piece, if `pos` is in it or at its door.
    pub fn set_piece_at(&self, pos: Pos) -> Option<&Room> {
        self.set_piece().filter(|room| room.rect.inset(-1, -1).contains(pos))
    }

    /// Its only one, in the middle of a wall.
    pub fn set_piece_door(&self) -> Option<Pos> {
        let walls = self.set_piece()?.rect.inset(-1, -1);
        let Pos { x, y } = walls.centre();
        let middles = [(x, walls.y), (x, walls.bottom()), (walls.x, y), (walls.right(), y)];
        middles.map(|(x, y)| Pos::new(x, y)).into_iter().find(|&it| self.tile(it) == Tile::Door)
    }

    /// In the same order each time that the floor is generated. A loaded floor has none.
    pub fn spawns(&self) -> &[Spawn] {
        &self.spawns
    }

    /// The tiles that change for good, in the same order each time: the doors that were built
    /// locked or secret, and a set piece's prizes.
    pub fn gates(&self) -> &[Pos] {
        &self.gates
    }

    /// False if there is no room for it.
    pub fn push_room(&mut self, room: Room) -> bool {
        self.rooms.push(room).is_ok()
    }

    /// False if there is no room for it.
    pub fn push_gate(&mut self, pos: Pos) -> bool {
        self.gates.push(pos).is_ok()
    }

    pub(super) fn push_spawn(&mut self, spawn: Spawn) -> bool {
        self.spawns.push(spawn).is_ok()
    }
}

impl Default for Floor {
    fn default() -> Self {
        Self::new()
    }
}

//! Which cells of a floor's grid have a room, and which rooms are joined.

use heapless::Vec;

use crate::geometry::{Direction, Pos, Rect};
use crate::random::Rng;
use crate::world::interior::builder::around;

const GRID: Rect = Rect::new(0, 0, 4, 3);
/// The tiles of a cell.
const CELL: (i16, i16) = (12, 9);
pub const WIDTH: i16 = GRID.width * CELL.0 + 3;
pub const HEIGHT: i16 = GRID.height * CELL.1 + 2;
const ROOMS: usize = 8;
/// The way to the stairs turns aside at most this often, which leaves rooms for the rest.
const MOST_TURNS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Landing,
    /// On the way from the landing to the end.
    Passage,
    /// It has the stairs, and one door.
    End,
    Side,
    /// It holds what the stairs above promised, and has one door.
    Feature,
}

#[derive(Clone, Copy)]
pub struct Room {
    pub cell: Pos,
    pub rect: Rect,
    pub role: Use,
}

pub struct Network {
    pub rooms: Vec<Room, ROOMS>,
    /// Pairs of rooms in neighbouring cells. The second is the farther from the landing.
    pub links: Vec<(u8, u8), ROOMS>,
}

impl Network {
    pub fn new(rng: &mut Rng) -> Self {
        let mut this = Self { rooms: Vec::new(), links: Vec::new() };
        let mut cell = Pos::new(0, rng.between(0, GRID.bottom()));
        this.add(cell, Use::Landing, None, rng);
        while cell.x < GRID.right() {
            let from = this.rooms.len() - 1;
            let aside = cell.offset(0, if rng.percent(50) { 1 } else { -1 });
            let may_turn = from < cell.x as usize + MOST_TURNS && this.is_free(aside);
            cell = if may_turn && rng.percent(40) { aside } else { cell.step(Direction::East) };
            let role = if cell.x == GRID.right() { Use::End } else { Use::Passage };
            this.add(cell, role, Some(from), rng);
        }
        this.branch(Use::Feature, rng);
        while !this.rooms.is_full() && this.branch(Use::Side, rng) {}
        this.close_a_loop(rng);
        this
    }

    pub fn room_for(&self, role: Use) -> Rect {
        self.rooms.iter().find(|room| room.role == role).unwrap_or(&self.rooms[0]).rect
    }

    fn is_free(&self, cell: Pos) -> bool {
        GRID.contains(cell) && self.rooms.iter().all(|room| room.cell != cell)
    }

    /// Those that may have more doors.
    fn hubs(&self) -> impl Iterator<Item = (usize, &Room)> + Clone {
        self.rooms.iter().enumerate().filter(|it| !matches!(it.1.role, Use::End | Use::Feature))
    }

    fn add(&mut self, cell: Pos, role: Use, from: Option<usize>, rng: &mut Rng) {
        let (half_width, half_height) = match role {
            Use::End | Use::Feature => (3, 2),
            _ => (rng.between(2, 4), rng.between(1, 2)),
        };
        // Every room covers its cell's middle row and column, along which corridors run.
        let shift = (rng.between(-1, 1).clamp(half_width - 4, 4 - half_width), rng.between(-1, 1));
        let centre = middle_of(cell).offset(shift.0, shift.1);
        let rect = around(centre, half_width, half_height);
        self.links.extend(from.map(|from| (from as u8, self.rooms.len() as u8)));
        self.rooms.push(Room { cell, rect, role }).ok();
    }

    /// Adds a room beside another. Says whether there was a place for it.
    fn branch(&mut self, role: Use, rng: &mut Rng) -> bool {
        let places =
            self.hubs().flat_map(|(from, room)| room.cell.neighbours().map(|it| (from, it)));
        let place = rng.choose(places.filter(|&(_, cell)| self.is_free(cell)));
        place.map(|(from, cell)| self.add(cell, role, Some(from), rng)).is_some()
    }

    /// A second way round lets a sleeper be passed, or a hunter be lost.
    fn close_a_loop(&mut self, rng: &mut Rng) {
        let pairs = self.hubs().flat_map(|one| self.hubs().map(move |other| (one, other)));
        let loops =
            pairs.filter(|(one, other)| one.0 < other.0 && one.1.cell.steps_to(other.1.cell) == 1);
        let links = loops.map(|(one, other)| (one.0 as u8, other.0 as u8));
        let link = rng.choose(links.filter(|link| !self.links.contains(link)));
        self.links.extend(link);
    }
}

pub fn middle_of(cell: Pos) -> Pos {
    Pos::new(cell.x * CELL.0 + CELL.0 / 2, cell.y * CELL.1 + CELL.1 / 2 + 1)
}

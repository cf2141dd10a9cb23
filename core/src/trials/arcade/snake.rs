//! Snake: eat, grow, and keep off the walls and yourself.

use super::{Block, Button, FIELD, Rules, Run};
use crate::geometry::{Direction, Pos, Rect};
use crate::random::Rng;

const POINTS_PER_BITE: u32 = 80;
const GROWTH: usize = 3;
const FIRST_LENGTH: usize = 4;
const LAST_BITE: usize = 20;
const MAX_LENGTH: usize = FIRST_LENGTH + GROWTH * LAST_BITE;
/// The frames that a move takes, and the bite from which it does.
const SPEEDS: [(u32, usize); 3] = [(4, 0), (3, 8), (2, 15)];

pub struct Snake {
    pub head: Pos,
    /// The moves that led to the head, the latest first.
    trail: heapless::Deque<Direction, MAX_LENGTH>,
    pub heading: Direction,
    /// Turns are queued, so that two quick ones both count.
    turns: heapless::Deque<Direction, 2>,
    pub food: Pos,
    bites: usize,
    frames_waited: u32,
}

impl Snake {
    pub const PEN: Rect = FIELD.inset(1, 1);

    pub(super) fn new(rng: &mut Rng) -> Self {
        let head = Pos::new(4, FIELD.height / 2);
        let (trail, turns) = (heapless::Deque::new(), heapless::Deque::new());
        let mut snake = Self {
            head,
            trail,
            heading: Direction::East,
            turns,
            food: head,
            bites: 0,
            frames_waited: 0,
        };
        snake.drop_food(rng);
        snake
    }

    pub fn tail(&self) -> impl Iterator<Item = Pos> {
        self.trail.iter().scan(self.head, |pos, way| {
            *pos = pos.step(way.opposite());
            Some(*pos)
        })
    }

    fn drop_food(&mut self, rng: &mut Rng) {
        // The snake covers a seventh of the pen at most, so this soon ends.
        let room = Self::PEN.inset(1, 1);
        while self.food == self.head || self.tail().any(|pos| pos == self.food) {
            self.food =
                Pos::new(rng.between(room.x, room.right()), rng.between(room.y, room.bottom()));
        }
    }
}

impl Rules for Snake {
    fn press(&mut self, button: Button, _: &mut Run) {
        let last = self.turns.back().copied().unwrap_or(self.heading);
        if let Button::Arrow(way) = button
            && way != last
            && way != last.opposite()
        {
            self.turns.push_back(way).ok();
        }
    }

    fn tick(&mut self, run: &mut Run) {
        let frames = SPEEDS.iter().rfind(|speed| self.bites >= speed.1).map_or(1, |speed| speed.0);
        self.frames_waited = (self.frames_waited + 1) % frames;
        if self.frames_waited > 0 {
            return;
        }
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        self.head = self.head.step(self.heading);
        if self.trail.len() + 1 >= FIRST_LENGTH + GROWTH * self.bites {
            self.trail.pop_back();
        }
        self.trail.push_front(self.heading).ok();
        if self.head == self.food {
            (self.bites, run.points) = (self.bites + 1, run.points + POINTS_PER_BITE);
            self.drop_food(&mut run.rng);
        }
        let has_crashed = !Self::PEN.contains(self.head) || self.tail().any(|pos| pos == self.head);
        run.is_over = has_crashed || self.bites == LAST_BITE;
    }

    fn draw(&self, paint: &mut dyn FnMut(Pos, Block)) {
        for pos in FIELD.positions().filter(|&pos| !Self::PEN.contains(pos)) {
            paint(pos, Block::Wall(2));
        }
        self.tail().for_each(|pos| paint(pos, Block::Tail));
        paint(self.food, Block::Prize);
        paint(self.head, Block::Player);
    }
}

//! The Void maze: find the panels, win points in their games, and reach the exit.

mod layout;
mod ray;

pub use layout::{BOUNDS, Layout, TOP_THIRD};
pub use ray::{Hit, ONE};

use serde::{Deserialize, Serialize};

use super::arcade::Kind;
use crate::geometry::{Direction, Pos, Rect};
use crate::random::Rng;

const TARGET: u32 = 10_000;
const EASY_TARGET: u32 = 5_000;
/// What a game or a look at the map takes off the final score.
pub const TOLL: u32 = 100;
const TOLL_PER_SECOND: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Panel {
    Game(Kind),
    Spent,
    Exit,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Maze {
    pub layout: Layout,
    pub pos: Pos,
    pub facing: Direction,
    /// The oldest spent panels turn back into wall when there are too many.
    panels: heapless::Vec<(u8, u8, Panel), 32>,
    pub is_easy: bool,
    pub points: u32,
    pub games: u32,
    pub map_uses: u32,
    /// How long the target took, once it is reached.
    pub seconds: Option<u32>,
    rng: Rng,
}

impl Maze {
    pub fn new(mut rng: Rng, is_easy: bool) -> Self {
        let layout = Layout::new(&mut rng);
        let floor = TOP_THIRD.positions().filter(|&pos| layout.is_open(pos));
        let pos = rng.choose(floor).unwrap_or_default();
        let ways = Direction::ALL.into_iter().filter(|&way| layout.is_open(pos.step(way)));
        let facing = rng.choose(ways).unwrap_or(Direction::South);
        let panels = heapless::Vec::new();
        let mut maze = Self {
            layout,
            pos,
            facing,
            panels,
            is_easy,
            points: 0,
            games: 0,
            map_uses: 0,
            seconds: None,
            rng,
        };
        maze.reveal_games(TOP_THIRD);
        maze
    }

    /// Whether a maze read from a file can be played: it is stood in, and no toll overflows.
    pub fn is_sound(&self) -> bool {
        let counts = self.points | self.games | self.map_uses;
        self.layout.is_open(self.pos) && counts < 1 << 20 && self.seconds < Some(1 << 25)
    }

    pub fn target(&self) -> u32 {
        if self.is_easy { EASY_TARGET } else { TARGET }
    }

    pub fn panels(&self) -> impl Iterator<Item = (Pos, Panel)> + Clone {
        self.panels.iter().map(|&(x, y, panel)| (Pos::new(x.into(), y.into()), panel))
    }

    pub fn panel_at(&self, pos: Pos) -> Option<Panel> {
        self.panels().find(|panel| panel.0 == pos).map(|panel| panel.1)
    }

    pub fn faced_panel(&self) -> Option<Panel> {
        self.panel_at(self.pos.step(self.facing))
    }

    /// Whether a live panel lies that way, in the hero's row or column, whatever is between.
    pub fn senses(&self, way: Direction) -> bool {
        self.panels().filter(|panel| panel.1 != Panel::Spent).any(|(pos, _)| {
            ((pos.x - self.pos.x).signum(), (pos.y - self.pos.y).signum()) == way.delta()
        })
    }

    /// Up and Down step forwards and back. Left and Right turn.
    pub fn steer(&mut self, key: Direction) {
        let way = Direction::ALL[(self.facing as usize + key as usize) % 4];
        match key {
            Direction::East | Direction::West => self.facing = way,
            _ if self.layout.is_open(self.pos.step(way)) => self.pos = self.pos.step(way),
            _ => {}
        }
    }

    /// Spends the panel ahead on a game that won `points`, `seconds` after the maze began.
    pub fn finish_game(&mut self, points: u32, seconds: u32) {
        let ahead = self.pos.step(self.facing);
        (self.points, self.games) = (self.points + points, self.games + 1);
        let is_over = self.points >= self.target();
        for (x, y, panel) in &mut self.panels {
            if is_over || Pos::new((*x).into(), (*y).into()) == ahead {
                *panel = Panel::Spent;
            }
        }
        if is_over {
            self.seconds = Some(seconds);
            self.reveal(Panel::Exit, BOUNDS);
        } else if self.panels().all(|panel| panel.1 == Panel::Spent) {
            self.reveal_games(BOUNDS);
        }
    }

    pub fn time_toll(&self) -> u32 {
        TOLL_PER_SECOND * self.seconds.unwrap_or(0)
    }

    pub fn final_score(&self) -> u32 {
        let tolls = TOLL * (self.games + self.map_uses) + self.time_toll();
        self.target().saturating_sub(tolls)
    }

    fn reveal_games(&mut self, area: Rect) {
        for kind in Kind::ALL {
            self.reveal(Panel::Game(kind), area);
        }
    }

    fn reveal(&mut self, panel: Panel, area: Rect) {
        if self.panels.is_full() {
            self.panels.remove(0);
        }
        // Two panels never touch, not even across an inside corner.
        let is_apart = |pos: Pos| self.panels().all(|(other, _)| other.distance_squared(pos) > 2);
        let places = area.positions().filter(|&pos| self.layout.suits_panel(pos) && is_apart(pos));
        let mut rng = self.rng.clone();
        let place = rng.choose(places);
        self.rng = rng;
        self.panels.extend(place.map(|pos| (pos.x as u8, pos.y as u8, panel)));
    }
}

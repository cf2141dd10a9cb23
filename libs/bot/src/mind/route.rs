//! The cheapest way to the nearest of some goals, by A* search, and how to follow it.
//!
//! The game's own `plan_route` counts only steps, and knows only what the hero has seen indoors.
//! The bot weighs fights and fares, and reads the whole map.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use caldoria_core::geometry::{Direction, Pos, Rect};
use caldoria_core::rules::{Being, Command, Game};

/// The cost of a safe step.
pub const STEP: u32 = 10;
const FIGHT: u32 = 8 * STEP;
const MOST_GUIDES: usize = 8;

/// A map to be crossed.
pub trait Ground {
    fn bounds(&self) -> Rect;

    /// What it costs to pass over a tile, if it can be done.
    fn toll(&self, pos: Pos) -> Option<u32>;

    /// Where ships sail to from a tile, and at what cost.
    fn crossings(&self, _: Pos) -> Vec<(Pos, u32)> {
        Vec::new()
    }
}

/// The tiles of a walk, its goal first and its start last.
#[derive(Default)]
pub struct Route(Vec<Pos>);

impl Route {
    /// A goal need not be passable: the last step may be a bump. `from` is never the goal.
    pub fn find(game: &Game, ground: &impl Ground, from: Pos, goals: &[Pos]) -> Option<Self> {
        goals.first()?;
        let bounds = ground.bounds();
        let index = |pos: Pos| pos.y as usize * bounds.width as usize + pos.x as usize;
        let mut tiles = vec![Note::default(); index(Pos::new(0, bounds.height))];
        for actor in game.actors.iter().filter(|actor| bounds.contains(actor.pos)) {
            tiles[index(actor.pos)].delay = delay(actor.being);
        }
        goals.iter().for_each(|&goal| tiles[index(goal)].is_goal = true);
        tiles[index(from)].cost = 0;

        // Among many goals, one is near enough to be found with no guide.
        let guides = if goals.len() <= MOST_GUIDES { goals } else { &[] };
        let left = |pos: Pos| guides.iter().map(|it| it.steps_to(pos) * STEP).min().unwrap_or(0);
        let mut frontier = BinaryHeap::from([Reverse((0, 0, from.x, from.y))]);
        while let Some(Reverse((_, cost, x, y))) = frontier.pop() {
            let pos = Pos::new(x, y);
            if cost > tiles[index(pos)].cost {
                continue;
            }
            if tiles[index(pos)].is_goal && pos != from {
                let back = |&pos: &Pos| (pos != from).then(|| tiles[index(pos)].previous);
                return Some(Self(std::iter::successors(Some(pos), back).collect()));
            }
            let steps = pos.neighbours().into_iter().filter(|&next| bounds.contains(next));
            for (next, fare) in steps.map(|next| (next, 0)).chain(ground.crossings(pos)) {
                let note = &mut tiles[index(next)];
                if note.cost <= cost {
                    continue;
                }
                let passing = || Some(ground.toll(next)? + u32::from(note.delay?));
                let Some(toll) = note.is_goal.then_some(STEP).or_else(passing) else { continue };
                if cost + fare + toll < note.cost {
                    (note.cost, note.previous) = (cost + fare + toll, pos);
                    frontier.push(Reverse((note.cost + left(next), note.cost, next.x, next.y)));
                }
            }
        }
        None
    }

    /// A way from the hero to a goal. One that is underfoot has to be left to be entered.
    pub fn plan(game: &Game, ground: &impl Ground, goals: &[Pos]) -> Option<Self> {
        let here = game.here();
        if !goals.contains(&here) {
            return Self::find(game, ground, here, goals);
        }
        let is_open = |&pos: &Pos| {
            ground.toll(pos).is_some()
                && game.being_at(pos).is_none_or(|being| delay(being).is_some())
        };
        let aside =
            here.neighbours().into_iter().filter(is_open).min_by_key(|&pos| ground.toll(pos))?;
        Some(Self(vec![here, aside, here]))
    }

    /// A way that comes nearer to `goal` with every step, over clear ground.
    pub fn straight(game: &Game, ground: &impl Ground, goal: Pos) -> Option<Self> {
        let mut tiles = vec![goal];
        let is_clear = |pos: Pos| {
            pos == game.here()
                || ground.toll(pos).is_some_and(|toll| toll < FIGHT) && game.being_at(pos).is_none()
        };
        for left in (0..goal.steps_to(game.here())).rev() {
            let mut ways = tiles.last()?.neighbours().into_iter();
            tiles.push(ways.find(|&pos| pos.steps_to(game.here()) == left && is_clear(pos))?);
        }
        Some(Self(tiles))
    }

    pub fn goal(&self) -> Option<Pos> {
        self.0.first().copied()
    }

    pub fn steps(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    /// Whether the hero is on this route, and nothing new bars its next step.
    pub fn holds(&mut self, game: &Game, ground: &impl Ground) -> bool {
        if self.next() == Some(game.here()) {
            self.0.pop();
        }
        let Some(next) = self.next().filter(|_| self.0.last() == Some(&game.here())) else {
            return false;
        };
        // Stepping round an enemy who is coming anyway could go on for ever.
        let actor = game.actor_at(next).map(|index| game.actors[index]);
        let is_free = actor.is_none_or(|actor| delay(actor.being).is_some() && actor.dazed == 0);
        self.steps() == 1 || is_free && ground.toll(next).is_some()
    }

    fn next(&self) -> Option<Pos> {
        self.0.iter().rev().nth(1).copied()
    }

    pub fn command(&self) -> Option<Command> {
        let (here, next) = (*self.0.last()?, self.next()?);
        let walk = Direction::ALL.into_iter().find(|&way| here.step(way) == next);
        walk.map(Command::Walk).or_else(|| here.bearing_to(next).map(Command::Sail))
    }
}

/// What the search knows of a tile.
#[derive(Clone, Copy)]
struct Note {
    cost: u32,
    previous: Pos,
    delay: Option<u8>,
    is_goal: bool,
}

impl Default for Note {
    fn default() -> Self {
        Self { cost: u32::MAX, previous: Pos::default(), delay: Some(0), is_goal: false }
    }
}

/// What it costs to get past someone or something, if it can be done.
fn delay(being: Being) -> Option<u8> {
    match being {
        Being::Foe(_) => Some(FIGHT as u8),
        Being::Person(_) | Being::Chest { .. } | Being::RuneDoor | Being::Rift => None,
        _ => Some(0),
    }
}

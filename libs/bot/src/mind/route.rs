//! The cheapest way to the nearest of some goals, by A* search, and how to follow it.
//!
//! The game's own `plan_route` counts only steps, and knows only what the hero has seen indoors.
//! The bot weighs fights and fares, and reads the whole map.

use caldoria_core::geometry::{Direction, Pos, Rect};
use caldoria_core::rules::{Being, Command, Game};

use super::frontier::Frontier;

/// The cost of a safe step.
pub const STEP: u32 = 10;
const FIGHT: u32 = 8 * STEP;
const MOST_GUIDES: usize = 8;
/// A hero who has strayed from a route looks this far around for a way back to it.
const STRAY: i16 = 14;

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
#[derive(Clone, Default)]
pub struct Route(Vec<Pos>);

impl Route {
    /// A goal need not be passable: the last step may be a bump. `from` is never the goal.
    pub fn find(game: &Game, ground: &impl Ground, from: Pos, goals: &[Pos]) -> Option<Self> {
        Self::find_in(ground.bounds(), game, ground, from, goals)
    }

    fn find_in(
        bounds: Rect,
        game: &Game,
        ground: &impl Ground,
        from: Pos,
        goals: &[Pos],
    ) -> Option<Self> {
        goals.first()?;
        let index = |pos: Pos| {
            (pos.y - bounds.y) as usize * bounds.width as usize + (pos.x - bounds.x) as usize
        };
        let mut tiles = vec![Note::default(); index(Pos::new(bounds.x, bounds.bottom() + 1))];
        for actor in game.actors.iter().filter(|actor| bounds.contains(actor.pos)) {
            tiles[index(actor.pos)].delay = delay(actor.being);
        }
        goals.iter().for_each(|&goal| tiles[index(goal)].is_goal = true);
        tiles[index(from)].cost = 0;

        // Among many goals, one is near enough to be found with no guide.
        let guides = if goals.len() <= MOST_GUIDES { goals } else { &[] };
        let left = |pos: Pos| guides.iter().map(|it| it.steps_to(pos) * STEP).min().unwrap_or(0);
        let mut frontier = Frontier::default();
        frontier.push(0, from, 0);
        while let Some((pos, cost)) = frontier.pop() {
            if cost > tiles[index(pos)].cost {
                continue;
            }
            if tiles[index(pos)].is_goal && pos != from {
                let back = |&pos: &Pos| (pos != from).then(|| tiles[index(pos)].previous);
                return Some(Self(std::iter::successors(Some(pos), back).collect()));
            }
            let mut reach = |next: Pos, fare: u32| {
                let note = bounds.contains(next).then(|| &mut tiles[index(next)]);
                let note = note.filter(|note| note.cost > cost + STEP)?;
                let toll = match note.is_goal {
                    true => STEP,
                    false => ground.toll(next)? + u32::from(note.delay?),
                };
                (cost + fare + toll < note.cost).then(|| {
                    (note.cost, note.previous) = (cost + fare + toll, pos);
                    frontier.push(note.cost + left(next), next, note.cost);
                })
            };
            for next in pos.neighbours() {
                reach(next, 0);
            }
            for (harbour, fare) in ground.crossings(pos) {
                reach(harbour, fare);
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

    /// The same route from where the hero now is, by a short way to a later part of it.
    pub fn rejoined(&self, game: &Game, ground: &impl Ground) -> Option<Self> {
        let here = game.here();
        let ahead = self.0.iter().position(|pos| pos.steps_to(here) < STRAY as u32)?;
        let around = Rect::new(here.x, here.y, 1, 1).inset(-STRAY, -STRAY);
        let goal = Some(self.0[ahead]).filter(|&goal| goal != here)?;
        let way = Self::find_in(around, game, ground, here, &[goal])?;
        Some(Self([&self.0[..ahead], &way.0].concat()))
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

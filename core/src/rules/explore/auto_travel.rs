//! Travelling, exploring, running and resting: which command comes next, and when to stop.

use super::caution::{is_a_choice, provoked_by, threats};
use crate::content::{SiteKind, Terrain, Tile};
use crate::geometry::{Direction, Pos};
use crate::rules::{
    Alarm, Being, Command, Destination, Event, Events, FloorId, Game, Maps, Route, find_obstacle,
    plan_route,
};

/// No journey in the largest world is this long, so one that is has gone astray.
const MOST_TURNS: u16 = 3000;
const LONGEST_RUN: u16 = 40;
/// At this few hit points, starving stops even a walk through a village.
const LAST_HP: u16 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Go(Pos),
    /// To a place in a friendly castle, where the guards tell the way.
    Visit(Pos),
    /// Exploring, until a way to this place is known.
    Seek(Pos),
    Explore,
    Run(Direction),
    Rest,
}

/// Why a journey ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The hero has arrived, or the last events say why not.
    Done,
    Rested,
    /// An enemy is in sight, on this tile.
    UnsafeToRest(Pos),
    Swarming,
    TooHungryToRest,
    OnlyIndoors,
    NoWay,
    Explored,
    Danger,
    /// A sleeper has come into view.
    Sleeper,
    /// The player must decide about the enemy, chest, lock or trap on this tile.
    Asks(Pos),
}

/// A command to play, and how things stood before it.
pub struct Step {
    pub command: Command,
    floor: Option<FloorId>,
    from: Pos,
    hp: u16,
}

pub struct AutoTravel {
    purpose: Purpose,
    route: Route,
    /// Who stood at the destination. Indoors they are followed if they move.
    host: Option<Being>,
    /// The dangerous enemies in sight. The player knew of those there at the start.
    threats: usize,
    sleepers: usize,
    turns: u16,
    must_stop: bool,
    /// The player has already chosen to fight or rob what is at the destination.
    pub is_resolved: bool,
}

impl AutoTravel {
    fn new(purpose: Purpose, game: &Game, maps: &Maps) -> Self {
        let threats = threats(game, maps).count();
        Self {
            purpose,
            route: Route::new(),
            host: None,
            threats,
            sleepers: game.known_sleepers(maps).count(),
            turns: 0,
            must_stop: false,
            is_resolved: false,
        }
    }

    pub fn to(target: Pos, game: &Game, maps: &Maps) -> Self {
        let mut this = Self::new(Purpose::Go(target), game, maps);
        if game.visit.is_none() {
            return this;
        }
        let host = game.actor_at(target).map(|index| game.actors[index].being);
        this.host = host.filter(|being| matches!(being, Being::Person(_) | Being::Foe(_)));
        // Stairs work when stepped on, so the hero first steps off them.
        let is_free = |pos| maps.floor.tile(pos).info().walkable && game.actor_at(pos).is_none();
        if target == game.here()
            && let Some(way) = Direction::ALL.into_iter().find(|&way| is_free(target.step(way)))
        {
            this.route.extend([way, way.opposite()].map(Command::Walk));
        }
        this
    }

    /// Indoors, to where the quest leads on this floor, or else to the way out.
    pub fn seek(waypoint: Option<Pos>, game: &Game, maps: &mut Maps) -> Self {
        let target =
            waypoint.or_else(|| game.goal_below(&maps.floor)).unwrap_or(maps.floor.entrance());
        let is_guest = waypoint.is_some() && game.is_at(SiteKind::Castle, &maps.world);
        if target == game.here() {
            return Self::to(target, game, maps);
        }
        let mut this = Self::new(Purpose::Seek(target), game, maps);
        if is_guest && let Some(route) = ask_the_way(target, game, maps) {
            (this.purpose, this.route) = (Purpose::Visit(target), route);
        }
        this
    }

    pub fn explore(game: &Game, maps: &Maps) -> Self {
        Self::new(Purpose::Explore, game, maps)
    }

    pub fn explore_or_leave(game: &Game, maps: &mut Maps) -> Self {
        match explore_on(game, maps) {
            Some(_) => Self::explore(game, maps),
            None => Self::seek(None, game, maps),
        }
    }

    pub fn run(way: Direction, game: &Game, maps: &Maps) -> Self {
        Self::new(Purpose::Run(way), game, maps)
    }

    pub fn rest(game: &Game, maps: &Maps) -> Self {
        Self::new(Purpose::Rest, game, maps)
    }

    pub fn is_resting(&self) -> bool {
        self.purpose == Purpose::Rest
    }

    pub fn has_begun(&self) -> bool {
        self.turns > 0
    }

    /// Of the maps, only the working memory is changed.
    pub fn next_step(&mut self, game: &Game, maps: &mut Maps) -> Result<Step, Halt> {
        self.follow_host(game);
        let command = self.next_command(game, maps)?;
        if let Command::Walk(way) = command {
            let ahead = game.here().step(way);
            let choice = is_a_choice(ahead, game, maps).then_some(ahead);
            // Whatever lies on the way to a fight that has been chosen is part of it.
            let provoked = || provoked_by(ahead, game, maps).filter(|_| !self.is_resolved);
            let is_chosen = |&pos: &Pos| self.is_resolved && self.purpose == Purpose::Go(pos);
            if let Some(about) = choice.or_else(provoked).filter(|pos| !is_chosen(pos)) {
                return Err(Halt::Asks(about));
            }
        }
        Ok(Step { command, floor: game.floor(), from: game.here(), hp: game.hero.hp })
    }

    /// Takes in what came of a step, and drops the events of sites that are only passed through.
    /// Says whether it was the last step of a way across the overworld.
    pub fn review(&mut self, step: &Step, events: &mut Events, game: &Game, maps: &Maps) -> bool {
        self.turns += 1;
        if matches!(self.purpose, Purpose::Go(target) if target != game.here()) {
            events.retain(|event| !matches!(event, Event::Reached(_)));
        }
        if game.here() == step.from {
            self.route.clear();
        }
        let is_there = match (self.purpose, step.command) {
            (Purpose::Go(target) | Purpose::Visit(target), Command::Walk(way)) => {
                step.from.step(way) == target && !events.contains(&Event::Unlocked)
            }
            _ => false,
        };
        let has_moved_on = game.floor() != step.floor || self.turns >= MOST_TURNS;
        // In a village, the cure for hunger and thirst is at the end of the walk.
        let is_safe = game.visit.is_some()
            && game.is_at(SiteKind::Village, &maps.world)
            && game.hero.hp > LAST_HP;
        let is_needy = game.hero.hp < step.hp
            || events.iter().any(|it| matches!(it, Event::RunningLow(_) | Event::RanOut(_)));
        self.must_stop =
            is_there || has_moved_on || is_needy && !is_safe || events.iter().any(is_warning);
        self.must_stop |= events.iter().any(|event| self.is_alarming(event));
        is_there && step.floor.is_none()
    }

    /// A hero who has chosen a fight expects the foe to stir and to notice them.
    fn is_alarming(&self, event: &Event) -> bool {
        match event {
            Event::Alarm(_, Alarm::GivesUp) => false,
            Event::Alarm(_, Alarm::Stirs | Alarm::Notices) => !self.is_resolved,
            Event::Alarm(..) | Event::NoiseHeard => true,
            _ => false,
        }
    }

    /// Takes in a fight that was settled on the way. Good news is worth a stop.
    pub fn review_rout(&mut self, events: &[Event]) {
        let is_news = |it: &Event| matches!(it, Event::LevelledUp(_) | Event::SideQuestFulfilled);
        self.must_stop |= events.iter().any(is_news);
        self.route.clear();
    }

    /// Whether the turn that has been reviewed is the last.
    pub fn halt(&mut self, game: &Game, maps: &Maps) -> Option<Halt> {
        let known = core::mem::replace(&mut self.threats, threats(game, maps).count());
        let sleepers = core::mem::replace(&mut self.sleepers, game.known_sleepers(maps).count());
        if self.threats > known {
            Some(Halt::Danger)
        } else if self.sleepers > sleepers {
            Some(Halt::Sleeper)
        } else {
            self.must_stop.then_some(Halt::Done)
        }
    }

    fn follow_host(&mut self, game: &Game) {
        let Purpose::Go(target) = self.purpose else { return };
        let alike = game.actors.iter().filter(|actor| Some(actor.being) == self.host);
        let nearest = alike.map(|actor| actor.pos).min_by_key(|pos| pos.steps_to(target));
        if let Some(pos) = nearest.filter(|&pos| pos != target) {
            self.purpose = Purpose::Go(pos);
            self.route.clear();
        }
    }

    fn next_command(&mut self, game: &Game, maps: &mut Maps) -> Result<Command, Halt> {
        match self.purpose {
            Purpose::Run(way)
                if self.turns == 0 || self.turns < LONGEST_RUN && may_run_on(way, game, maps) =>
            {
                Ok(Command::Walk(way))
            }
            Purpose::Run(_) => Err(Halt::Done),
            Purpose::Rest if game.hero.is_whole() => Err(Halt::Rested),
            Purpose::Rest if self.threats > 0 => {
                let places = threats(game, maps).map(|actor| actor.pos);
                let nearest = places.min_by_key(|pos| pos.steps_to(game.here()));
                Err(nearest.map_or(Halt::Done, Halt::UnsafeToRest))
            }
            Purpose::Rest if game.is_in_infested_room(maps) => Err(Halt::Swarming),
            Purpose::Rest if game.hero.energy.min(game.hero.hydration) == 0 => {
                Err(Halt::TooHungryToRest)
            }
            Purpose::Rest => Ok(Command::Wait),
            Purpose::Explore if game.visit.is_none() => Err(Halt::OnlyIndoors),
            Purpose::Explore => explore_on(game, maps).ok_or_else(|| {
                find_obstacle(game, maps, Destination::Unexplored)
                    .map_or(Halt::Explored, Halt::Asks)
            }),
            Purpose::Seek(target) => {
                if maps.sight.is_seen(target)
                    && let Some(route) = plan_route(game, maps, Destination::Tile(target))
                {
                    (self.purpose, self.route) = (Purpose::Go(target), route);
                    return self.route.pop_front().ok_or(Halt::Done);
                }
                explore_on(game, maps).ok_or_else(|| why_not(target, game, maps))
            }
            Purpose::Go(target) | Purpose::Visit(target) => {
                let is_stale = match self.route.front() {
                    Some(&Command::Walk(way)) => game.actor_at(game.here().step(way)).is_some(),
                    Some(_) => false,
                    None if target == game.here() => return Err(Halt::Done),
                    None => true,
                };
                if is_stale {
                    let route = match self.purpose {
                        Purpose::Visit(_) => ask_the_way(target, game, maps),
                        _ => plan_route(game, maps, Destination::Tile(target)),
                    };
                    self.route = route.ok_or_else(|| why_not(target, game, maps))?;
                }
                self.route.pop_front().ok_or(Halt::Done)
            }
        }
    }
}

/// What keeps the hero from a tile, or from finding it.
fn why_not(target: Pos, game: &Game, maps: &mut Maps) -> Halt {
    let on_the_way = find_obstacle(game, maps, Destination::Tile(target));
    let obstacle = on_the_way
        .or_else(|| game.visit.and_then(|_| find_obstacle(game, maps, Destination::Unexplored)));
    obstacle.map_or(Halt::NoWay, Halt::Asks)
}

fn is_warning(event: &Event) -> bool {
    use Event::{LeftOnGround, Refused, WokeInSafety};
    matches!(event, Refused(_) | WokeInSafety | LeftOnGround(_))
        || matches!(event, Event::Invaded(_) | Event::TimedQuestFailed(_))
        || matches!(event, Event::Device(_) | Event::Faced(_))
        || matches!(event, Event::Got(item, _) if item.is_gear())
}

/// The first step towards the nearest thing not yet seen, taken or opened, which every step changes.
fn explore_on(game: &Game, maps: &mut Maps) -> Option<Command> {
    plan_route(game, maps, Destination::Unexplored)?.pop_front()
}

/// Plans as if the whole floor had been seen. The hero still sees only what they pass.
fn ask_the_way(target: Pos, game: &Game, maps: &mut Maps) -> Option<Route> {
    let own_sight = core::mem::take(&mut maps.sight);
    maps.sight.reveal_all();
    let route = plan_route(game, maps, Destination::Tile(target));
    maps.sight = own_sight;
    route
}

/// A run ends before anything worth a look: an obstacle, a site, a thing, a door or a fork.
fn may_run_on(way: Direction, game: &Game, maps: &Maps) -> bool {
    let (here, (dx, dy)) = (game.here(), way.delta());
    let ahead = here.step(way);
    let is_plain = match game.visit {
        None => {
            let is_site = |pos: Pos| maps.world.terrain(pos) == Terrain::Site;
            maps.world.terrain(ahead) != Terrain::Ocean
                && !here.neighbours().into_iter().any(is_site)
        }
        Some(_) => {
            let is_clear = |pos: Pos| !maps.floor.tile(pos).info().opaque;
            let mut sides = [here.offset(dy, dx), here.offset(-dy, -dx)].into_iter();
            let has_opened = sides.any(|side| is_clear(side) && !is_clear(side.offset(-dx, -dy)));
            let tile = maps.floor.tile(ahead);
            let leads_on = matches!(tile, Tile::Exit | Tile::StairsUp | Tile::StairsDown);
            tile.info().walkable && !leads_on && !has_opened && !tile.is_hazard()
        }
    };
    is_plain && game.actor_at(ahead).is_none() && game.items_underfoot().next().is_none()
}

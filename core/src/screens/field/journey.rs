//! Commands that take many turns: travel, exploring, running and resting. Each turn is a slice of
//! work, so the player sees it go by and any key stops it.

use super::map;
use super::panel;
use super::world_map::WorldMap;
use crate::content::{Terrain, TextKey, Tile, key};
use crate::geometry::{Direction, Pos};
use crate::rules::{Being, Command, Destination, Event, Game, Maps, Move, Route, plan_route};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::{BACK, arrows};
use crate::screens::kit::page::{Layout, Pace, Page};
use crate::screens::words::log::Entry;
use crate::screens::{Context, Flow, Painter, View};

/// No journey in the largest world is this long, so one that is has gone astray.
const MOST_TURNS: u16 = 3000;
const LONGEST_RUN: u16 = 40;
const RESTS_PER_SLICE: u16 = 8;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Go(Destination),
    /// Waiting to be told which way to run.
    Aim,
    Run(Direction),
    Rest,
}

pub struct Journey {
    purpose: Purpose,
    route: Route,
    /// The dangerous enemies in sight. The player knew of those there at the start.
    threats: usize,
    turns: u16,
}

/// What ends a journey, with the words for it unless the log has them already.
type Halt = Option<TextKey>;

fn threats(game: &Game, maps: &Maps) -> usize {
    let in_sight = game.actors.iter().filter(|actor| game.sees(actor.pos, maps));
    in_sight
        .filter(|actor| matches!(actor.being, Being::Foe(foe) if game.is_threatened_by(foe)))
        .count()
}

fn halt(words: Halt, cx: &mut Context) {
    if let Some(words) = words {
        cx.note(Entry::Note(words));
    }
}

impl Journey {
    fn begin(purpose: Purpose, cx: &mut Context) -> Flow {
        Self::begin_with(purpose, Route::new(), cx)
    }

    fn begin_with(purpose: Purpose, route: Route, cx: &mut Context) -> Flow {
        cx.session.log.begin_turn();
        Flow::open(Self { purpose, route, threats: threats(cx.game, cx.maps), turns: 0 })
    }

    pub fn to(target: Pos, cx: &mut Context) -> Flow {
        if cx.game.visit.is_none() {
            cx.session.destination = Some(target);
        }
        Self::begin(Purpose::Go(Destination::Tile(target)), cx)
    }

    /// Goes on to where the hero was last sent, or else towards the goal of the quest.
    pub fn onwards(cx: &mut Context) -> Flow {
        let goal = cx.game.goal(&cx.maps.world);
        let waypoint = goal.and_then(|goal| panel::waypoint(&cx.view(), goal));
        if cx.game.visit.is_none() {
            let target = cx.session.destination.filter(|&pos| pos != cx.game.pos).or(waypoint);
            return match target {
                Some(target) if target == cx.game.pos => map::play(Command::Interact, cx),
                Some(target) => Self::begin(Purpose::Go(Destination::Tile(target)), cx),
                None => Flow::open(WorldMap::new(&cx.view())),
            };
        }
        let target = waypoint.unwrap_or(cx.maps.floor.entrance());
        if target == cx.game.here() {
            // Stairs work when stepped on, so the hero first steps off them.
            let floor = &cx.maps.floor;
            let is_free =
                |pos: Pos| floor.tile(pos).info().walkable && cx.game.actor_at(pos).is_none();
            let way = Direction::ALL.into_iter().find(|&way| is_free(target.step(way)));
            let mut route = Route::new();
            route.extend(way.into_iter().flat_map(|way| [way, way.opposite()]).map(Command::Walk));
            return Self::begin_with(Purpose::Go(Destination::Tile(target)), route, cx);
        }
        let tile = Destination::Tile(target);
        let is_known =
            cx.maps.sight.is_seen(target) && plan_route(cx.game, cx.maps, tile).is_some();
        Self::begin(Purpose::Go(if is_known { tile } else { Destination::Unexplored }), cx)
    }

    pub fn explore(cx: &mut Context) -> Flow {
        Self::begin(Purpose::Go(Destination::Unexplored), cx)
    }

    pub fn run(cx: &mut Context) -> Flow {
        Self::begin(Purpose::Aim, cx)
    }

    pub fn rest(cx: &mut Context) -> Flow {
        Self::begin(Purpose::Rest, cx)
    }

    fn next_command(&mut self, cx: &mut Context) -> Result<Command, Halt> {
        let game = &*cx.game;
        match self.purpose {
            Purpose::Aim => Err(None),
            Purpose::Run(way) if self.turns == 0 || self.may_run_on(way, game, cx.maps) => {
                Ok(Command::Walk(way))
            }
            Purpose::Run(_) => Err(None),
            Purpose::Rest if game.hero.is_whole() => Err(Some(key::JOURNEY_RESTED)),
            Purpose::Rest if self.threats > 0 || game.is_in_swarming_cave(&cx.maps.world) => {
                Err(Some(key::JOURNEY_NO_REST))
            }
            Purpose::Rest if game.hero.energy.min(game.hero.hydration) == 0 => {
                Err(Some(key::JOURNEY_TOO_HUNGRY))
            }
            Purpose::Rest => Ok(Command::Wait),
            Purpose::Go(Destination::Unexplored) if game.visit.is_none() => {
                Err(Some(key::JOURNEY_ONLY_INDOORS))
            }
            Purpose::Go(destination) => {
                let is_stale = match self.route.front() {
                    Some(&Command::Walk(way)) => game.actor_at(game.here().step(way)).is_some(),
                    Some(_) => false,
                    None if destination == Destination::Tile(game.here()) => return Err(None),
                    None => true,
                };
                // What is left to explore changes with every step.
                let is_exploring = destination == Destination::Unexplored;
                if is_stale || is_exploring {
                    let failure =
                        if is_exploring { key::JOURNEY_EXPLORED } else { key::JOURNEY_NO_WAY };
                    self.route = plan_route(game, cx.maps, destination).ok_or(Some(failure))?;
                }
                self.route.pop_front().ok_or(None)
            }
        }
    }

    /// A run ends before anything worth a look: an obstacle, a site, a thing, a door or a fork.
    fn may_run_on(&self, way: Direction, game: &Game, maps: &Maps) -> bool {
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
                let has_opened =
                    sides.any(|side| is_clear(side) && !is_clear(side.offset(-dx, -dy)));
                let tile = maps.floor.tile(ahead);
                let leads_on = matches!(tile, Tile::Exit | Tile::StairsUp | Tile::StairsDown);
                tile.info().walkable && !leads_on && !has_opened
            }
        };
        is_plain
            && self.turns < LONGEST_RUN
            && game.actor_at(ahead).is_none()
            && game.items_underfoot().next().is_none()
    }

    /// Plays one turn. Gives where to go next if the journey is over.
    fn take_turn(&mut self, cx: &mut Context) -> Option<Flow> {
        let command = match self.next_command(cx) {
            Ok(command) => command,
            Err(words) => {
                halt(words, cx);
                return Some(Flow::Close);
            }
        };
        let (floor, from, hp) = (cx.game.floor(), cx.game.here(), cx.game.hero.hp);
        let mut events = cx.play(command);
        self.turns += 1;
        let is_starving = cx.game.hero.hp < hp;
        if cx.session.settings.quick_fights
            && cx.game.fight.is_some_and(|fight| fight.allows(Move::Rout, cx.game).is_ok())
        {
            cx.play(Command::Fight(Move::Rout));
            self.route.clear();
        }
        if self.is_passing_through(cx.game) {
            events.retain(|event| !matches!(event, Event::Reached(_)));
        }
        let is_there = match (self.purpose, command) {
            (Purpose::Go(Destination::Tile(target)), Command::Walk(way)) => {
                from.step(way) == target && !events.contains(&Event::Unlocked)
            }
            _ => false,
        };
        if is_there && floor.is_none() {
            cx.session.destination = None;
        }
        if cx.game.here() == from {
            self.route.clear();
        }
        if let Some(flow) = map::aftermath(&events, cx) {
            return Some(flow.instead());
        }
        let known_threats = core::mem::replace(&mut self.threats, threats(cx.game, cx.maps));
        if self.threats > known_threats {
            halt(Some(key::JOURNEY_DANGER), cx);
        }
        let is_warned = events.iter().any(|event| {
            use Event::{LeftOnGround, RanOut, Refused, RunningLow, WokeInSafety};
            matches!(event, RunningLow(_) | RanOut(_) | Refused(_) | WokeInSafety | LeftOnGround(_))
                || matches!(event, Event::Invaded(_) | Event::VentureFailed(_))
        });
        let has_moved_on = cx.game.floor() != floor || self.turns >= MOST_TURNS;
        (is_there || is_warned || is_starving || has_moved_on || self.threats > known_threats)
            .then_some(Flow::Close)
    }

    fn is_passing_through(&self, game: &Game) -> bool {
        matches!(self.purpose, Purpose::Go(Destination::Tile(target)) if target != game.here())
    }
}

impl Page for Journey {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const { &[arrows(key::JOURNEY_WHICH_WAY), BACK] }
    }

    fn layout(&self) -> Layout {
        Layout::Own
    }

    fn pace(&self) -> Pace {
        if self.purpose == Purpose::Aim { Pace::Waits } else { Pace::Animates }
    }

    fn work(&mut self, cx: &mut Context) -> Flow {
        let turns = if self.purpose == Purpose::Rest { RESTS_PER_SLICE } else { 1 };
        (0..turns).find_map(|_| self.take_turn(cx)).unwrap_or(Flow::Stay)
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        match (self.purpose, action) {
            (Purpose::Aim, Action::Go(way)) => self.purpose = Purpose::Run(way),
            _ => return Flow::Close,
        }
        Flow::Stay
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        map::draw_without_prompts(view, painter);
        painter.hotspots.clear();
        match self.purpose {
            Purpose::Aim => map::draw_prompt(
                painter,
                Some(&self.keys(view)[0]),
                &painter.line(key::JOURNEY_WHICH_WAY),
            ),
            _ => map::draw_prompt(painter, None, &painter.line(key::JOURNEY_ANY_KEY)),
        }
    }
}

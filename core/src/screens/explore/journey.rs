//! Commands that take many turns: travel, exploring, running and resting. Each turn is a slice of
//! work, so the player sees it go by and any key stops it.

use super::map;
use super::places::Places;
use super::prompts::{self, draw_prompt};
use super::wayfinding::{ask_the_way, explore_on, may_run_on};
use super::world_map::WorldMap;
use crate::content::{SiteKind, TextKey, key};
use crate::geometry::{Direction, Pos};
use crate::rules::{Being, Command, Destination, Event, Game, Maps, Move, Route, plan_route};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::{BACK, arrows};
use crate::screens::page::{Layout, Pace, Page};
use crate::screens::widgets::panel;
use crate::screens::words::log::Entry;
use crate::screens::{Context, Flow, Painter, View};

/// No journey in the largest world is this long, so one that is has gone astray.
const MOST_TURNS: u16 = 3000;
const LONGEST_RUN: u16 = 40;
const RESTS_PER_SLICE: u16 = 8;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Go(Destination),
    /// To a place in a friendly castle, where the guards tell the way.
    Visit(Pos),
    /// Exploring, until a way to this place is known.
    Seek(Pos),
    /// Waiting to be told which way to run.
    Aim,
    Run(Direction),
    Rest,
}

pub struct Journey {
    purpose: Purpose,
    route: Route,
    /// Who stood at the destination. Indoors they are followed if they move.
    host: Option<Being>,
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
        let host = match purpose {
            Purpose::Go(Destination::Tile(target)) if cx.game.visit.is_some() => {
                cx.game.actor_at(target).map(|index| cx.game.actors[index].being)
            }
            _ => None,
        };
        let host = host.filter(|being| matches!(being, Being::Person(_)));
        Flow::open(Self { purpose, route, host, threats: threats(cx.game, cx.maps), turns: 0 })
    }

    pub fn to(target: Pos, cx: &mut Context) -> Flow {
        if cx.game.visit.is_none() {
            cx.session.destination = Some(target);
        }
        let mut route = Route::new();
        if cx.game.visit.is_some() && target == cx.game.here() {
            // Stairs work when stepped on, so the hero first steps off them.
            let floor = &cx.maps.floor;
            let is_free =
                |pos: Pos| floor.tile(pos).info().walkable && cx.game.actor_at(pos).is_none();
            let way = Direction::ALL.into_iter().find(|&way| is_free(target.step(way)));
            route.extend(way.into_iter().flat_map(|way| [way, way.opposite()]).map(Command::Walk));
        }
        Self::begin_with(Purpose::Go(Destination::Tile(target)), route, cx)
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
        let is_guest = waypoint.is_some() && cx.game.is_at(SiteKind::Castle, &cx.maps.world);
        if target == cx.game.here() {
            Self::to(target, cx)
        } else if is_guest && let Some(route) = ask_the_way(target, cx) {
            Self::begin_with(Purpose::Visit(target), route, cx)
        } else {
            Self::begin(Purpose::Seek(target), cx)
        }
    }

    /// A village lies open, so there it offers the list of places at once.
    pub fn explore(cx: &mut Context) -> Flow {
        if cx.game.visit.is_some() && cx.game.is_at(SiteKind::Village, &cx.maps.world) {
            return Flow::open(Places::new(&cx.view()));
        }
        Self::begin(Purpose::Go(Destination::Unexplored), cx)
    }

    pub fn run(cx: &mut Context) -> Flow {
        Self::begin(Purpose::Aim, cx)
    }

    pub fn rest(cx: &mut Context) -> Flow {
        Self::begin(Purpose::Rest, cx)
    }

    fn follow_host(&mut self, game: &Game) {
        let Purpose::Go(Destination::Tile(target)) = self.purpose else { return };
        let alike = game.actors.iter().filter(|actor| Some(actor.being) == self.host);
        let nearest = alike.map(|actor| actor.pos).min_by_key(|pos| pos.steps_to(target));
        if let Some(pos) = nearest.filter(|&pos| pos != target) {
            self.purpose = Purpose::Go(Destination::Tile(pos));
            self.route.clear();
        }
    }

    fn next_command(&mut self, cx: &mut Context) -> Result<Command, Halt> {
        let game = &*cx.game;
        match self.purpose {
            Purpose::Aim => Err(None),
            Purpose::Run(way)
                if self.turns == 0
                    || self.turns < LONGEST_RUN && may_run_on(way, game, cx.maps) =>
            {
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
            Purpose::Seek(target) => {
                let tile = Destination::Tile(target);
                if cx.maps.sight.is_seen(target)
                    && let Some(route) = plan_route(game, cx.maps, tile)
                {
                    (self.purpose, self.route) = (Purpose::Go(tile), route);
                    return self.route.pop_front().ok_or(None);
                }
                explore_on(cx).ok_or(Some(key::JOURNEY_NO_WAY))
            }
            // What is left to explore changes with every step.
            Purpose::Go(Destination::Unexplored) => {
                explore_on(cx).ok_or(Some(key::JOURNEY_EXPLORED))
            }
            Purpose::Go(Destination::Tile(target)) | Purpose::Visit(target) => {
                let is_stale = match self.route.front() {
                    Some(&Command::Walk(way)) => game.actor_at(game.here().step(way)).is_some(),
                    Some(_) => false,
                    None if target == game.here() => return Err(None),
                    None => true,
                };
                if is_stale {
                    let route = match self.purpose {
                        Purpose::Visit(_) => ask_the_way(target, cx),
                        _ => plan_route(game, cx.maps, Destination::Tile(target)),
                    };
                    self.route = route.ok_or(Some(key::JOURNEY_NO_WAY))?;
                }
                self.route.pop_front().ok_or(None)
            }
        }
    }

    /// Plays one turn. Gives where to go next if the journey is over.
    fn take_turn(&mut self, cx: &mut Context) -> Option<Flow> {
        self.follow_host(cx.game);
        let command = match self.next_command(cx) {
            Ok(command) => command,
            Err(Some(key::JOURNEY_EXPLORED)) if self.turns == 0 => {
                return Some(Flow::replace(Places::new(&cx.view())));
            }
            Err(words) => {
                halt(words, cx);
                return Some(Flow::Close);
            }
        };
        let (floor, from, hp) = (cx.game.floor(), cx.game.here(), cx.game.hero.hp);
        let mut events = cx.play(command);
        self.turns += 1;
        let is_starving = cx.game.hero.hp < hp;
        let mut has_good_news = false;
        if cx.session.settings.quick_fights
            && cx.game.fight.is_some_and(|fight| fight.allows(Move::Rout, cx.game).is_ok())
        {
            let is_news = |it: &Event| matches!(it, Event::LevelledUp(_) | Event::ErrandFulfilled);
            has_good_news = cx.play(Command::Fight(Move::Rout)).iter().any(is_news);
            self.route.clear();
        }
        if self.is_passing_through(cx.game) {
            events.retain(|event| !matches!(event, Event::Reached(_)));
        }
        let is_there = match (self.purpose, command) {
            (
                Purpose::Go(Destination::Tile(target)) | Purpose::Visit(target),
                Command::Walk(way),
            ) => from.step(way) == target && !events.contains(&Event::Unlocked),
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
        let is_in_danger = is_starving || self.threats > known_threats;
        (is_there || is_warned || is_in_danger || has_good_news || has_moved_on)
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
            Purpose::Aim => draw_prompt(
                painter,
                prompts::ROW,
                Some(&self.keys(view)[0]),
                &painter.line(key::JOURNEY_WHICH_WAY),
            ),
            _ => draw_prompt(painter, prompts::ROW, None, &painter.line(key::JOURNEY_ANY_KEY)),
        }
    }
}

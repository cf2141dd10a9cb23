//! Commands that take many turns: travel, exploring, running and resting. Each turn is a slice of
//! work, so the player sees it go by and any key stops it.

use super::ask::Ask;
use super::map;
use super::places::Places;
use super::prompts::{self, draw_prompt};
use super::world_map::WorldMap;
use crate::content::{SiteKind, TextKey, key};
use crate::geometry::Pos;
use crate::rules::{AutoTravel, Being, Command, Halt, Move};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::{BACK, arrows};
use crate::screens::page::{Layout, Pace, Page};
use crate::screens::widgets::panel;
use crate::screens::words::log::Entry;
use crate::screens::{Context, Flow, Painter, View};

const RESTS_PER_SLICE: u16 = 8;

/// Holds nothing while it waits to be told which way to run.
pub struct Journey(Option<AutoTravel>);

impl Journey {
    fn begin(travel: Option<AutoTravel>, cx: &mut Context) -> Flow {
        cx.session.log.begin_turn();
        Flow::open(Self(travel))
    }

    pub fn to(target: Pos, cx: &mut Context) -> Flow {
        if cx.game().visit.is_none() {
            cx.session.destination = Some(target);
        }
        Self::begin(Some(AutoTravel::to(target, cx.game(), cx.maps())), cx)
    }

    /// To an enemy, a chest or a lock. Unless `is_resolved`, it asks again before a fight.
    pub fn up_to(target: Pos, is_resolved: bool, cx: &mut Context) -> Flow {
        let mut travel = AutoTravel::to(target, cx.game(), cx.maps());
        travel.is_resolved = is_resolved;
        Self::begin(Some(travel), cx)
    }

    /// Up the stairs of this floor, or out of its door.
    pub fn way_out(cx: &mut Context) -> Flow {
        if cx.game().visit.is_none() {
            cx.session.log.begin_turn();
            cx.note(Entry::Note(key::JOURNEY_OUTSIDE));
            return Flow::Stay;
        }
        Self::begin(Some(cx.seek(None)), cx)
    }

    /// Goes on to where the hero was last sent, or else towards the goal of the quest.
    pub fn onwards(cx: &mut Context) -> Flow {
        let game = cx.game();
        let goal = game.advised_goal(cx.maps());
        if goal.is_some_and(|goal| game.is_training_at(goal)) {
            return Self::begin(Some(cx.explore_or_leave()), cx);
        }
        let waypoint = goal.and_then(|goal| panel::waypoint(&cx.view(), goal));
        if game.visit.is_some() {
            return Self::begin(Some(cx.seek(waypoint)), cx);
        }
        match cx.session.destination.filter(|&pos| pos != game.pos).or(waypoint) {
            Some(target) if target == game.pos => map::play(Command::Interact, cx),
            Some(target) => Self::begin(Some(AutoTravel::to(target, game, cx.maps())), cx),
            None => Flow::open(WorldMap::new(&cx.view())),
        }
    }

    /// A village lies open, so there it offers the list of places at once.
    pub fn explore(cx: &mut Context) -> Flow {
        if cx.game().visit.is_some() && cx.game().is_at(SiteKind::Village, &cx.maps().world) {
            return Flow::open(Places::new(&cx.view()));
        }
        Self::begin(Some(AutoTravel::explore(cx.game(), cx.maps())), cx)
    }

    pub fn run(cx: &mut Context) -> Flow {
        Self::begin(None, cx)
    }

    pub fn rest(cx: &mut Context) -> Flow {
        Self::begin(Some(AutoTravel::rest(cx.game(), cx.maps())), cx)
    }
}

/// Plays one turn. Gives where to go next if the journey is over.
fn take_turn(travel: &mut AutoTravel, cx: &mut Context) -> Option<Flow> {
    let step = match cx.next_step(travel) {
        Ok(step) => step,
        Err(Halt::Explored) if !travel.has_begun() => {
            return Some(Flow::replace(Places::new(&cx.view())));
        }
        Err(halt) => return Some(stop(halt, cx)),
    };
    let mut events = cx.play(step.command);
    if travel.review(&step, &mut events, cx.game(), cx.maps()) {
        cx.session.destination = None;
    }
    let game = cx.game();
    if cx.session.settings.quick_fights
        && game.fight.as_ref().is_some_and(|fight| fight.allows(Move::Rout, game).is_ok())
    {
        travel.review_rout(&cx.play(Command::Fight(Move::Rout)));
    }
    if let Some(flow) = map::aftermath(&events, cx) {
        return Some(flow.instead());
    }
    travel.halt(cx.game(), cx.maps()).map(|halt| stop(halt, cx))
}

fn stop(halt: Halt, cx: &mut Context) -> Flow {
    let words: TextKey = match halt {
        Halt::Done => return Flow::Close,
        Halt::Rested => key::JOURNEY_RESTED,
        Halt::Asks(about) => return Ask::open(about, cx).instead(),
        Halt::Swarming => key::JOURNEY_SWARMING,
        Halt::UnsafeToRest(_) => key::JOURNEY_NO_REST,
        Halt::TooHungryToRest => key::JOURNEY_TOO_HUNGRY,
        Halt::OnlyIndoors => key::JOURNEY_ONLY_INDOORS,
        Halt::NoWay => key::JOURNEY_NO_WAY,
        Halt::Explored if cx.game().set_piece_left(cx.maps()).is_some() => key::JOURNEY_SET_PIECE,
        Halt::Explored => key::JOURNEY_EXPLORED,
        Halt::Sleeper => key::JOURNEY_SLEEPER,
        Halt::Danger => key::JOURNEY_DANGER,
    };
    cx.note(Entry::Note(words));
    let here = cx.game().here();
    if let Halt::UnsafeToRest(pos) = halt
        && let Some((Being::Foe(foe), bearing)) = cx.game().being_at(pos).zip(here.bearing_to(pos))
    {
        cx.note(Entry::Sighted { enemy: foe.kind, bearing, steps: pos.steps_to(here) as u8 });
    }
    Flow::Close
}

impl Page for Journey {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const { &[arrows(key::JOURNEY_WHICH_WAY), BACK] }
    }

    fn layout(&self) -> Layout {
        Layout::Own
    }

    fn pace(&self) -> Pace {
        if self.0.is_some() { Pace::Animates } else { Pace::Waits }
    }

    fn work(&mut self, cx: &mut Context) -> Flow {
        let Some(travel) = &mut self.0 else { return Flow::Stay };
        let turns = if travel.is_resting() { RESTS_PER_SLICE } else { 1 };
        (0..turns).find_map(|_| take_turn(travel, cx)).unwrap_or(Flow::Stay)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let (None, Action::Go(way)) = (&self.0, action) else { return Flow::Close };
        self.0 = Some(AutoTravel::run(way, cx.game(), cx.maps()));
        Flow::Stay
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        map::draw_without_prompts(view, painter);
        painter.hotspots.clear();
        let (binding, words) = match self.0 {
            None => (self.keys(view).first(), key::JOURNEY_WHICH_WAY),
            Some(_) => (None, key::JOURNEY_ANY_KEY),
        };
        draw_prompt(painter, prompts::ROW, binding, &painter.line(words));
    }
}

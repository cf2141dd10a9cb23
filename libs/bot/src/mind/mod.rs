//! Decides what to do next: fight, choose, deal, see to the hero's needs, then move on.

mod agenda;
mod belongings;
mod builds;
mod dealings;
mod descent;
mod dilemmas;
mod footwork;
mod foresight;
mod frontier;
mod indoors;
mod outdoors;
mod position;
pub mod rematch;
mod route;
mod set_pieces;
mod shopping;
mod tactics;
mod upkeep;

use agenda::Agenda;
use caldoria_core::random::{Purpose, Rng};
use caldoria_core::rules::{Command, Fight, FloorId, Game, Maps, Move};
use position::Position;
use route::Route;
use set_pieces::Dare;

use crate::Style;

pub struct Mind {
    style: Style,
    agenda: Agenda,
    route: Route,
    position: Position,
    dare: Dare,
    /// Where the route was made.
    floor: Option<FloorId>,
    /// Of the fight.
    turn: u32,
    /// The move to be made on the foe that is being aimed at.
    aimed: Option<Move>,
    /// Its own dice, for the style that leaves things to chance.
    whim: Option<Rng>,
}

impl Mind {
    pub fn new(style: Style, seed: u32) -> Self {
        Self {
            style,
            agenda: Agenda::new(style != Style::NeverForges),
            route: Route::default(),
            position: Position::new(style != Style::Heedless),
            dare: Dare::default(),
            floor: None,
            turn: 0,
            aimed: None,
            whim: (style == Style::Random).then(|| Rng::new(!seed, Purpose::Names)),
        }
    }

    /// `None` if there is no way forward.
    pub fn decide(&mut self, game: &Game, maps: &Maps) -> Option<Command> {
        if let Some(dilemma) = game.dilemmas.facing.filter(|_| game.fight.is_none()) {
            return dilemmas::choose(dilemma, game, maps);
        }
        // A hero from an old save may be owed choices in the middle of a fight.
        if game.has_choice() {
            return match (&mut self.whim, self.style) {
                (Some(whim), _) => whim.pick(&builds::options(game)).copied(),
                (None, Style::Favouring(path)) => builds::choose(game, Some(path)),
                (None, _) => builds::choose(game, None),
            };
        }
        if let Some(fight) = &game.fight {
            self.position.reset();
            return Some(self.fight(fight, game));
        }
        self.turn = 0;
        if self.floor != game.floor() {
            self.agenda.change_floor(self.floor, game, &maps.world);
            (self.floor, self.route) = (game.floor(), Route::default());
            self.position.reset();
        }
        if let Some(step) = self.dare.walk_on(game, maps, self.position.heeds) {
            return Some(step);
        }
        let forges = self.agenda.forges;
        let deal = || match (game.meeting?, &game.descent) {
            (person, None) => shopping::business_with(person, game, &maps.world, forges),
            (person, _) => {
                descent::next_deal(game, maps).filter(|it| it.0 == person).map(|it| it.1)
            }
        };
        let command = descent::rest(game, maps).or_else(|| upkeep::chore(game, &maps.world));
        let command = command.or_else(|| deal().map(Command::Request));
        let command = command.or_else(|| self.position.react(game, maps));
        let command = command.or_else(|| upkeep::recover(game, maps));
        let command = command.or_else(|| set_pieces::escape(game, maps, self.position.heeds));
        let command = command.or_else(|| self.move_on(game, maps));
        command.map(|command| descent::follow_through(command, game, maps))
    }

    fn move_on(&mut self, game: &Game, maps: &Maps) -> Option<Command> {
        let heeds = self.position.heeds;
        let planned = match game.visit {
            Some(_) => {
                indoors::explore(game, maps, heeds, &self.dare, &mut self.agenda, &mut self.route)
            }
            None => outdoors::travel(game, &maps.world, &mut self.agenda, &mut self.route),
        };
        planned.map(|planned| self.position.refine(planned, game, maps))
    }

    fn fight(&mut self, fight: &Fight, game: &Game) -> Command {
        if self.style == Style::OnlyAttacks {
            return Command::Fight(Move::Attack);
        }
        if let Some(choice) = self.aimed.take() {
            return Command::Fight(choice);
        }
        self.turn += 1;
        let only = self.whim.as_mut().and_then(|whim| whim.choose(fight.foes()));
        let (target, choice) = tactics::choose(fight, game, self.turn, only.map(|it| it.0 as u8));
        if target == fight.target {
            return Command::Fight(choice);
        }
        self.aimed = Some(choice);
        Command::Target(target)
    }
}

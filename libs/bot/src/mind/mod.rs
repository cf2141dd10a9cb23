//! Decides what to do next: fight, deal, see to the hero's needs, then move on.

mod agenda;
mod belongings;
mod dealings;
mod foresight;
mod indoors;
mod outdoors;
mod route;
mod shopping;
mod tactics;
mod upkeep;

use agenda::Agenda;
use caldoria_core::rules::{Command, FloorId, Game, Maps, Move};
use route::Route;

use crate::Style;

pub struct Mind {
    style: Style,
    agenda: Agenda,
    route: Route,
    /// Where the route was made.
    floor: Option<FloorId>,
    /// Of the fight.
    turn: u32,
}

impl Mind {
    pub fn new(style: Style) -> Self {
        Self { style, agenda: Agenda::default(), route: Route::default(), floor: None, turn: 0 }
    }

    /// `None` if there is no way forward.
    pub fn decide(&mut self, game: &Game, maps: &Maps) -> Option<Command> {
        self.turn = if game.fight.is_some() { self.turn + 1 } else { 0 };
        if let Some(fight) = &game.fight {
            return Some(match self.style {
                Style::Sensible => Command::Fight(tactics::choose(fight, game, self.turn, None).1),
                Style::OnlyAttacks => Command::Fight(Move::Attack),
            });
        }
        if self.floor != game.floor() {
            self.agenda.change_floor(self.floor, game, &maps.world);
            (self.floor, self.route) = (game.floor(), Route::default());
        }
        let deal =
            || shopping::business_with(game.meeting?, game, &maps.world).map(Command::Request);
        upkeep::chore(game, &maps.world).or_else(deal).or_else(|| match game.visit {
            Some(_) => indoors::explore(game, maps, &mut self.agenda, &mut self.route),
            None => outdoors::travel(game, &maps.world, &mut self.agenda, &mut self.route),
        })
    }
}

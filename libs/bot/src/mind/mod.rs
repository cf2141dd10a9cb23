//! Decides what to do next: fight, choose, deal, see to the hero's needs, then move on.

mod agenda;
mod belongings;
mod builds;
mod dealings;
mod foresight;
mod frontier;
mod indoors;
mod outdoors;
mod route;
mod shopping;
mod tactics;
mod upkeep;

use agenda::Agenda;
use caldoria_core::random::{Purpose, Rng};
use caldoria_core::rules::{Command, Fight, FloorId, Game, Maps, Move};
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
            floor: None,
            turn: 0,
            aimed: None,
            whim: (style == Style::Random).then(|| Rng::new(!seed, Purpose::Names)),
        }
    }

    /// `None` if there is no way forward.
    pub fn decide(&mut self, game: &Game, maps: &Maps) -> Option<Command> {
        // A hero from an old save may be owed choices in the middle of a fight.
        if game.has_choice() {
            return match (&mut self.whim, self.style) {
                (Some(whim), _) => whim.pick(&builds::options(game)).copied(),
                (None, Style::Favouring(path)) => builds::choose(game, Some(path)),
                (None, _) => builds::choose(game, None),
            };
        }
        if let Some(fight) = &game.fight {
            return Some(self.fight(fight, game));
        }
        self.turn = 0;
        if self.floor != game.floor() {
            self.agenda.change_floor(self.floor, game, &maps.world);
            (self.floor, self.route) = (game.floor(), Route::default());
        }
        let forges = self.agenda.forges;
        let deal = || shopping::business_with(game.meeting?, game, &maps.world, forges);
        let command = upkeep::chore(game, &maps.world).or_else(|| deal().map(Command::Request));
        command.or_else(|| match game.visit {
            Some(_) => indoors::explore(game, maps, &mut self.agenda, &mut self.route),
            None => outdoors::travel(game, &maps.world, &mut self.agenda, &mut self.route),
        })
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

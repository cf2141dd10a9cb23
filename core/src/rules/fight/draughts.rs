//! What can be swallowed in a fight: a few healing draughts, and no food.

use super::modifiers::Case;
use super::round::{Luck, Round};
use super::{Fight, HERO};
use crate::content::balance::DRAUGHTS;
use crate::content::descent::Knob;
use crate::content::modifier::Quantity;
use crate::content::{Condition, Effect, Item, Usage};
use crate::rules::Game;

impl Item {
    /// It gives back hit points or magic points, and is no meal.
    pub fn is_draught(self) -> bool {
        match self.info().usage {
            Usage::Restore(relief) => relief.energy == 0 && relief.hp + relief.mp > 0,
            usage => usage == Usage::InFight(Effect::Gain(Condition::Regrowth)),
        }
    }

    /// It is food or water.
    pub fn is_provision(self) -> bool {
        matches!(self.info().usage, Usage::Restore(_)) && !self.is_draught()
    }
}

impl Fight {
    /// How many more healing draughts the hero may drink. Foes have a say in it.
    pub fn draughts_left(&self, game: &Game) -> u16 {
        let round = Round::new(self, game, Luck::USUAL);
        let usual = game.knob(Knob::Draughts).map_or(DRAUGHTS, u16::from);
        let own = round.adjust(Quantity::Draughts, Case::of(HERO, round.target()), usual);
        let allowed = self.foes().fold(own, |allowed, (slot, _)| {
            round.adjust(Quantity::Draughts, Case::of(slot, HERO), allowed)
        });
        allowed.saturating_sub(self.draughts.into())
    }
}

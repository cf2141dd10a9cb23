//! The hero's lot: a condition that a dilemma has left, under which their next fights begin.

use super::modifiers::Case;
use super::round::{Luck, Round};
use super::{Fight, FightEvent, HERO};
use crate::content::{MOST_DOSES, Side, Wear};
use crate::rules::turn::Turn;
use crate::rules::{Event, Game};

impl Game {
    pub(super) fn bring_lot(&self, fight: &mut Fight) {
        let Some((condition, _)) = self.dilemmas.lot else { return };
        // A round knows whether the hero would shrug it off.
        let mut round = Round::new(fight, self, Luck::USUAL);
        round.put_under(Case::of(HERO, round.target()), condition);
        if round.fight.hero().is_under(condition) {
            let doses = if condition.info().wear == Wear::Stays { MOST_DOSES } else { 1 };
            fight.combatants[HERO].conditions.set(condition, condition.info().turns * doses);
        }
    }
}

impl Turn<'_> {
    /// This fight has begun, and is one of them.
    pub(super) fn spend_lot(&mut self, fight: &Fight) {
        let Some((condition, fights)) = self.game.dilemmas.lot else { return };
        self.game.dilemmas.lot = (fights > 1).then(|| (condition, fights - 1));
        let holds = fight.hero().is_under(condition);
        let news = if holds { FightEvent::Began } else { FightEvent::Shrugged };
        self.report(Event::InFight(fight.foe().kind, news(Side::Hero, condition)));
    }
}

//! The shot that opens a fight before contact: the hero's, or an archer's. Nobody answers it.

use super::modifiers::Case;
use super::round::Round;
use super::state::FOES;
use super::{Fight, FightEvent, HERO, MAX_COMBATANTS};
use crate::content::modifier::Deed;
use crate::content::{ARROW, Effect, Item, Stance, key};
use crate::rules::{Game, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missile {
    Arrow,
    /// What is in this slot of the pack.
    Thrown(u8),
}

impl Missile {
    pub fn item(self, game: &Game) -> Option<Item> {
        let Self::Thrown(slot) = self else { return None };
        game.hero.inventory.slot(slot).map(|stack| stack.item)
    }
}

impl Fight {
    /// What a shot would deal the target, and the fight that would be left, if any.
    pub fn after_shot(&self, missile: Missile, game: &Game) -> (u16, Option<Self>) {
        let mut round = Round::guess(self, game);
        round.shoot(missile);
        (round.figures[HERO].dealt, round.end.is_none().then_some(round.fight))
    }
}

impl Round<'_> {
    pub fn shoot(&mut self, missile: Missile) {
        // It wakes them, and they have the way across to gather their wits.
        self.fight.scene.off_guard = 0;
        self.figures[HERO].stance = Stance::Shooting;
        match missile {
            Missile::Thrown(slot) => _ = self.make_move(Move::Use(slot)),
            Missile::Arrow => {
                self.begin_deed(Some(Deed::Attack));
                self.perform(Case::of(HERO, self.target()), Some(key::SHOT_ARROW), &[ARROW]);
                self.end_deed();
            }
        }
        self.fight.trail.deeds[0] = None;
        (0..MAX_COMBATANTS).for_each(|slot| self.start_count(slot));
    }

    /// Each archer looses one shot. Like an ambush, it never kills.
    pub fn volley(&mut self) {
        self.fight.opening = false;
        for slot in FOES {
            if self.fight.combatants[slot].standing_foe().is_some_and(|it| it.role().info().shoots)
            {
                self.figures[slot].stance = Stance::Shooting;
                self.tell(slot, FightEvent::Loosed);
                self.hit(Case::of(slot, HERO), None, Effect::Ambush);
            }
        }
    }
}

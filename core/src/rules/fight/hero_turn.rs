//! The hero's half of a round: a move, made on the target.

use super::modifiers::Case;
use super::round::Round;
use super::{FightEvent, HERO};
use crate::content::modifier::{Deed, Modifiers, Quantity};
use crate::content::{
    Condition, Effect, HALF_TO_OTHERS, Item, MOST_DOSES, Spell, Stance, TextKey, Usage,
};
use crate::rules::{Event, Move};

fn deed_of(choice: Move) -> Option<Deed> {
    match choice {
        Move::Attack | Move::Rout => Some(Deed::Attack),
        Move::Magic | Move::Cast(_) => Some(Deed::Spell),
        Move::Skill => Some(Deed::Skill),
        Move::Guard => Some(Deed::Guard),
        Move::Use(_) | Move::Pass => Some(Deed::Item),
        Move::Run => None,
    }
}

impl Round<'_> {
    /// Says whether the move took the turn.
    pub fn make_move(&mut self, choice: Move) -> bool {
        self.begin_deed(deed_of(choice));
        let took_turn = self.carry_out(choice);
        if took_turn {
            self.end_deed();
        } else {
            self.fight.trail.deeds[0] = None;
        }
        took_turn
    }

    fn carry_out(&mut self, choice: Move) -> bool {
        let hero = &self.game.hero;
        match choice {
            Move::Attack | Move::Rout => {
                self.act(None, &[Effect::Take(Stance::Attacking), Effect::Strike], &[]);
            }
            Move::Magic => self.cast(hero.class.first_spell()),
            Move::Cast(spell) => self.cast(spell),
            Move::Skill => self.use_skill(),
            Move::Guard => {
                self.figures[HERO].stance = Stance::Guarding;
                self.tell(HERO, FightEvent::Guarded);
            }
            Move::Use(slot) => {
                return hero.inventory.slot(slot).is_some_and(|stack| self.use_item(stack.item));
            }
            Move::Pass => {}
            Move::Run if self.luck.escapes => self.act(None, &[Effect::Escape], &[]),
            Move::Run => self.report(Event::FailedToEscape),
        }
        true
    }

    /// What a move would deal. The round is left as it was.
    pub fn damage_of_choice(&self, choice: Move) -> u16 {
        let mut trial = self.trial(self.luck);
        trial.make_move(choice);
        trial.figures[HERO].dealt
    }

    fn act(&mut self, name: Option<TextKey>, effects: &[Effect], modifiers: Modifiers) {
        self.figures[HERO].of_move = modifiers;
        self.perform(Case::of(HERO, self.target()), name, effects);
        self.figures[HERO].of_move = &[];
    }

    fn use_skill(&mut self) {
        let (skill, case) = (&self.game.hero.class.info().skill, Case::of(HERO, self.target()));
        self.mp = self.mp.saturating_sub(skill.mp_cost);
        // The round that ends now counts one off.
        let cooldown = self.adjust(Quantity::Cooldown, case, skill.cooldown.into()) + 1;
        self.fight.combatants[HERO].cooldown = cooldown as u8;
        self.answers.is_surging = self.fight.hero().is_under(Condition::Momentum);
        self.act(Some(skill.name), skill.effects, skill.modifiers);
        // What a kill has added meanwhile is for the next skill.
        let conditions = &mut self.fight.combatants[HERO].conditions;
        conditions.set(Condition::Momentum, self.answers.momentum.min(MOST_DOSES));
    }

    fn cast(&mut self, spell: Spell) {
        let info = spell.info();
        self.mp = self.mp.saturating_sub(info.cost);
        if spell.bolt().is_none() {
            self.report(Event::Cast(spell));
        }
        self.act(Some(info.name), info.effects, info.modifiers);
    }

    /// Says whether the item took the turn.
    fn use_item(&mut self, item: Item) -> bool {
        let info = item.info();
        self.fight.draughts = self.fight.draughts.saturating_add(item.is_draught().into());
        match info.usage {
            Usage::InFight(effect) => {
                self.report(Event::Used(item));
                self.act(Some(info.name), &[effect], HALF_TO_OTHERS);
                return effect != Effect::Cure;
            }
            Usage::Restore(relief) => {
                let benefit = self.game.hero.benefit_of(relief);
                (self.hp, self.mp) = (self.hp + benefit.hp, self.mp + benefit.mp);
            }
            _ => {}
        }
        true
    }
}

//! The one place that reads modifiers: which a combatant bears, and what they make of a figure.

use super::damage::percent;
use super::round::Round;
use super::state::FOES;
use super::topics::Topics;
use super::{HERO, Slot};
use crate::content::modifier::{AFFINITIES, Change, Modifier, Modifiers, Quantity, Trigger, When};
use crate::content::{Condition, Effect, Element, Side};

/// Whom a question is about, whom they face, and what is coming at them.
#[derive(Clone, Copy)]
pub struct Case {
    pub bearer: Slot,
    pub opponent: Slot,
    pub element: Option<Element>,
    pub condition: Option<Condition>,
}

impl Case {
    pub fn of(bearer: Slot, opponent: Slot) -> Self {
        Self { bearer, opponent, element: None, condition: None }
    }

    /// The same, as the opponent sees it.
    pub fn turned(self) -> Self {
        Self { bearer: self.opponent, opponent: self.bearer, ..self }
    }

    pub fn side(self) -> Side {
        if self.bearer == HERO { Side::Hero } else { Side::Foe }
    }
}

impl Round<'_> {
    /// Visits the bearer's lists that may touch the topic. Each change is rounded, so the order is a
    /// rule.
    fn each_source(&self, case: &Case, topic: Topics, mut visit: impl FnMut(Modifiers)) {
        let figures = &self.figures[case.bearer];
        let conditions = &self.fight.combatants[case.bearer].conditions;
        if case.element.is_some() {
            visit(AFFINITIES);
        }
        if topic.meet(Topics::CONDITIONS) && !conditions.is_empty() {
            conditions.active().for_each(|(condition, _)| visit(condition.info().modifiers));
        }
        visit(figures.stance.info().modifiers);
        visit(figures.of_move);
        figures.own.iter().for_each(|&own| visit(own));
        if topic.meet(Topics::ROLES) {
            self.each_band_source(case.bearer, &mut visit);
        }
        if topic.meet(Topics::GROUNDS) {
            self.each_ground_source(case.bearer, case.opponent, &mut visit);
        }
        if topic.meet(Topics::SPACES) && self.is_hemmed_in(case.bearer) {
            visit(self.fight.scene.space.info().modifiers);
        }
    }

    /// What the bearer's modifiers make of a figure.
    pub fn adjust(&self, quantity: Quantity, case: Case, mut amount: u16) -> u16 {
        if case.bearer == HERO && self.answers.adjusts(quantity) {
            let perks = self.game.perks();
            amount =
                perks.fold(amount, |it, by| self.adjust_by(by.modifiers(), quantity, &case, it));
        }
        self.each_source(&case, Topics::quantity(quantity), |modifiers| {
            if !modifiers.is_empty() {
                amount = self.adjust_by(modifiers, quantity, &case, amount);
            }
        });
        amount
    }

    /// Nearly every modifier is about something else, so the search is kept apart from the work.
    #[inline(always)]
    fn adjust_by(&self, modifiers: Modifiers, quantity: Quantity, case: &Case, amount: u16) -> u16 {
        modifiers.iter().fold(amount, |amount, modifier| match modifier {
            Modifier::Adjust(what, when, change) if *what == quantity => {
                self.change_if(when, change, case, amount)
            }
            _ => amount,
        })
    }

    #[inline(never)]
    fn change_if(&self, when: &When, change: &Change, case: &Case, amount: u16) -> u16 {
        if self.holds(when, *case) { self.change(amount, *change, *case) } else { amount }
    }

    fn change(&self, amount: u16, change: Change, case: Case) -> u16 {
        let share = match change {
            Change::Add(more) => return amount.saturating_add_signed(more),
            Change::Scale(share) => return percent(amount, share),
            Change::PerMomentum(share) => {
                let points = self.fight.hero().conditions.turns(Condition::Momentum);
                return percent(amount, 100 + share * u16::from(points));
            }
            Change::PerAilment(share) => {
                let conditions = self.fight.combatants[case.opponent].conditions.active();
                let ailments = conditions.filter(|it| it.0.info().is_harmful).count();
                return percent(amount, 100 + share * ailments as u16);
            }
            Change::Cut(share) => share,
            Change::Block => self.game.hero.block(),
        };
        amount.saturating_sub(((u32::from(amount) * u32::from(share) + 50) / 100) as u16)
    }

    /// Does what the bearer's modifiers answer `trigger` with, in their order.
    pub fn react(&mut self, trigger: Trigger, case: Case) {
        self.answer(trigger, case);
        // An answer may change what the bearer has, so each is looked for afresh.
        for done in 0.. {
            let (mut seen, mut next) = (0, None);
            self.each_source(&case, Topics::trigger(trigger), |modifiers| {
                for modifier in modifiers {
                    if let Modifier::React(cause, when, effect) = modifier
                        && *cause == trigger
                    {
                        next = if seen == done { Some((when, *effect)) } else { next };
                        seen += 1;
                    }
                }
            });
            let Some((when, effect)) = next else { return };
            if self.holds(when, case) {
                self.perform(case, None, &[effect]);
            }
        }
    }

    pub fn holds(&self, when: &When, case: Case) -> bool {
        let (bearer, figures) = (&self.fight.combatants[case.bearer], &self.figures[case.bearer]);
        let [now, last, before] = self.fight.trail.deeds;
        let intends =
            |suits: fn(&Effect) -> bool| self.intent(case.bearer).info().effects.iter().any(suits);
        match *when {
            When::Always => true,
            When::Opening => self.fight.opening,
            When::IsFoe => case.bearer != HERO,
            When::OddRound => self.fight.rounds % 2 == 1,
            When::Reaches => self.adjust(Quantity::Reach, case, 0) > 0,
            When::Bloodied => self.hp_of(case.bearer) <= figures.max_hp / 2,
            When::Ailing => bearer.is_ailing(),
            When::Under(condition) => bearer.is_under(condition),
            When::In(stance) => figures.stance == stance,
            When::Wields(family) => case.bearer == HERO && self.game.hero.family() == Some(family),
            When::Fears => case.element.is_some() && figures.weak_to == case.element,
            When::Resists => {
                case.element.is_some()
                    && figures.resists == case.element
                    && self.adjust(Quantity::Potency, case.turned(), 0) == 0
            }
            When::Facing(condition) => case.condition == Some(condition),
            When::Of(element) => case.element == Some(element),
            When::Unhurt => self.hp_of(case.bearer) >= figures.max_hp,
            When::Dazed => bearer.wary > 0,
            When::Smashing => intends(|it| matches!(it, Effect::WindUp | Effect::Smash(_))),
            When::Busy => !intends(|it| {
                matches!(
                    it,
                    Effect::Strike | Effect::Blow { .. } | Effect::Smash(_) | Effect::Blast(..)
                )
            }),
            // A fight opens anew only for a hero who has hidden.
            When::OffGuard => {
                self.fight.scene.is_off_guard(case.bearer)
                    || self.fight.opening && self.fight.rounds > 0
            }
            When::Doing(deed) => now == Some(deed),
            When::Fresh(deed) => now == Some(deed) && now != last,
            When::Combo(first, second) => (last, now) == (Some(first), Some(second)),
            When::Against(deed, condition) => {
                now == Some(deed) && self.fight.combatants[case.opponent].is_under(condition)
            }
            When::Varied => now.and(last).is_some() && now != last,
            When::Third => now.and(before).is_some() && now != last && now != before,
            When::Surging => self.answers.is_surging,
            When::Spent => self.mp <= self.game.hero.natural_stats().mp / 4,
            When::Alone => FOES.filter(|&foe| self.is_fighting_foe(foe)).count() == 1,
            When::NewTarget => ![0, case.opponent].contains(&self.fight.trail.last_hit.into()),
            When::Bystander => case.opponent != self.target(),
            When::AllOf(whens) => whens.iter().all(|when| self.holds(when, case)),
            When::Opponent(when) => self.holds(when, case.turned()),
            When::NoneOf(whens) => !whens.iter().any(|when| self.holds(when, case)),
        }
    }
}

//! The one place that reads modifiers: which a combatant bears, and what they make of a figure.

use super::damage::percent;
use super::round::Round;
use super::{HERO, Slot};
use crate::content::modifier::{AFFINITIES, Change, Modifier, Modifiers, Quantity, Trigger, When};
use crate::content::{Condition, Element, Side};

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
    /// Visits every list that the bearer has. Each change is rounded, so the order is a rule.
    fn each_source(&self, case: &Case, mut visit: impl FnMut(Modifiers)) {
        let figures = &self.figures[case.bearer];
        let conditions = &self.fight.combatants[case.bearer].conditions;
        if case.element.is_some() {
            visit(AFFINITIES);
        }
        if !conditions.is_empty() {
            conditions.active().for_each(|(condition, _)| visit(condition.info().modifiers));
        }
        visit(figures.stance.info().modifiers);
        visit(figures.of_move);
        figures.own.iter().for_each(|&own| visit(own));
    }

    /// What the bearer's modifiers make of a figure.
    pub fn adjust(&self, quantity: Quantity, case: Case, mut amount: u16) -> u16 {
        self.each_source(&case, |modifiers| {
            if !modifiers.is_empty() {
                amount = self.adjust_by(modifiers, quantity, case, amount);
            }
        });
        amount
    }

    #[inline(never)]
    fn adjust_by(&self, modifiers: Modifiers, quantity: Quantity, case: Case, amount: u16) -> u16 {
        modifiers.iter().fold(amount, |amount, modifier| match modifier {
            Modifier::Adjust(what, when, change) if *what == quantity && self.holds(when, case) => {
                self.change(amount, *change)
            }
            _ => amount,
        })
    }

    fn change(&self, amount: u16, change: Change) -> u16 {
        let share = match change {
            Change::Add(more) => return amount.saturating_add_signed(more),
            Change::Scale(share) => return percent(amount, share),
            Change::Cut(share) => share,
            Change::Block => self.game.hero.block(),
        };
        amount.saturating_sub(((u32::from(amount) * u32::from(share) + 50) / 100) as u16)
    }

    /// Does what the bearer's modifiers answer `trigger` with, in their order.
    pub fn react(&mut self, trigger: Trigger, case: Case) {
        // An answer may change what the bearer has, so each is looked for afresh.
        for done in 0.. {
            let (mut seen, mut next) = (0, None);
            self.each_source(&case, |modifiers| {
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

    fn holds(&self, when: &When, case: Case) -> bool {
        let (bearer, figures) = (&self.fight.combatants[case.bearer], &self.figures[case.bearer]);
        match *when {
            When::Always => true,
            When::Opening => self.fight.opening,
            When::IsFoe => case.bearer != HERO,
            When::Bloodied => self.hp_of(case.bearer) <= figures.max_hp / 2,
            When::Ailing => bearer.is_ailing(),
            When::Under(condition) => bearer.is_under(condition),
            When::In(stance) => figures.stance == stance,
            When::Wields(family) => case.bearer == HERO && self.game.hero.family() == Some(family),
            When::Fears => case.element.is_some() && figures.weak_to == case.element,
            When::Resists => case.element.is_some() && figures.resists == case.element,
            When::Facing(condition) => case.condition == Some(condition),
            When::Opponent(when) => self.holds(when, case.turned()),
            When::NoneOf(whens) => !whens.iter().any(|when| self.holds(when, case)),
        }
    }
}

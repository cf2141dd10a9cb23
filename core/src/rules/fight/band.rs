//! What foes do for one another, and what falls on several of them at once.

use super::damage::percent;
use super::modifiers::Case;
use super::round::Round;
use super::state::FOES;
use super::{Combatant, Company, Fight, FightEvent, HERO, Presence, Slot};
use crate::content::modifier::{Modifiers, Quantity};
use crate::content::{Condition, Effect, Fellows, LARGEST_BAND, Role, TextKey};

/// A healer tends an ally who has lost this percentage of their hit points.
const WORTH_TENDING: u16 = 25;

impl Fight {
    /// The place of the first of a foe's band. Those who have joined it have another.
    pub(super) fn first_of_band(&self, slot: Slot) -> Slot {
        match self.combatants[slot].foe().map(|foe| foe.company) {
            Some(Company::Band { place, .. }) => slot.saturating_sub(place.into()).max(FOES.start),
            _ => slot,
        }
    }

    fn is_among(&self, fellows: Fellows, of: Slot, slot: Slot) -> bool {
        let is_summoned =
            || self.combatants[slot].foe().is_some_and(|it| it.role() == Role::Summoned);
        match fellows {
            Fellows::None => false,
            _ if self.first_of_band(slot) != self.first_of_band(of) => false,
            Fellows::Next => slot == of + 1,
            Fellows::Summoned => is_summoned(),
            Fellows::All => slot != of,
        }
    }

    /// Visits what its fellows lend a foe, with the word for it.
    pub fn each_loan(&self, slot: Slot, visit: &mut dyn FnMut(Modifiers, TextKey)) {
        for (lender, foe) in self.foes() {
            let combatant = &self.combatants[lender];
            if let Some((fellows, modifiers, word)) = foe.role().info().lends
                && self.is_among(fellows, lender, slot)
                && combatant.wary == 0
                && !combatant.is_under(Condition::Breach)
            {
                visit(modifiers, word);
            }
        }
    }
}

impl Round<'_> {
    /// Visits the modifiers that a foe has by being one of several.
    pub fn each_band_source(&self, slot: Slot, visit: &mut dyn FnMut(Modifiers)) {
        if let Some(foe) = self.fight.combatants[slot].foe().filter(|_| self.is_band_fight)
            && self.fight.is_outnumbered()
        {
            visit(foe.role().info().modifiers);
            self.fight.each_loan(slot, &mut |modifiers, _| visit(modifiers));
        }
    }

    /// The ally who most needs a healer.
    pub fn patient(&self, healer: Slot) -> Option<Slot> {
        let needs = self.fight.foes().filter(|&(slot, foe)| {
            slot != healer
                && foe.wounds >= percent(self.figures[slot].max_hp, WORTH_TENDING)
                && self.curable(slot) > 0
        });
        needs.max_by_key(|(_, foe)| foe.wounds).map(|(slot, _)| slot)
    }

    pub fn tend(&mut self, healer: Slot, share: u16) {
        if let Some(slot) = self.patient(healer) {
            self.heal(Case::of(slot, HERO), percent(self.figures[slot].max_hp, share));
        }
    }

    /// Whom a summoner can call now, and to which place.
    pub fn summons(&self, summoner: Slot) -> Option<(Slot, Combatant)> {
        let slots = self.fight.first_of_band(summoner)..FOES.end;
        let summoner = self.fight.combatants[summoner].foe()?;
        (0..LARGEST_BAND).zip(slots).find_map(|(place, slot)| {
            let foe = summoner.fellow(place).filter(|foe| foe.role() == Role::Summoned)?;
            (!self.is_fighting_foe(slot)).then(|| (slot, Combatant::of(foe, None)))
        })
    }

    pub fn summon(&mut self, summoner: Slot) {
        if let Some((slot, combatant)) = self.summons(summoner) {
            (self.fight.combatants[slot], self.figures[slot]) = (combatant, Default::default());
            self.size_up(slot);
            self.tell(slot, FightEvent::Summoned);
        }
    }

    /// Sends off those who would not stay without this foe.
    pub fn rout_followers(&mut self, of: Slot) {
        let Some(foe) = self.fight.combatants[of].foe() else { return };
        for slot in FOES {
            if self.is_fighting_foe(slot) && self.fight.is_among(foe.role().info().routs, of, slot)
            {
                self.fight.combatants[slot].presence = Presence::Routed;
                self.tell(slot, FightEvent::Routed);
            }
        }
    }

    /// Deals the other foes their share of what the hero has just dealt the target.
    pub fn sweep(&mut self, case: Case, effect: Effect) {
        if case.bearer != HERO || !self.is_band_fight || self.answers.is_under_way() {
            return;
        }
        let share = match effect {
            Effect::Blast(element, _) => self.adjust(Quantity::Splash, Case { element, ..case }, 0),
            _ => self.adjust(Quantity::Sweep, case, 0),
        };
        let share = share.min(100);
        for slot in FOES {
            if share > 0 && slot != case.opponent && self.is_fighting_foe(slot) {
                let case = Case { opponent: slot, ..case };
                let damage = percent(self.damage_of(case, effect), share);
                self.figures[slot].swept = self.figures[slot].swept.saturating_add(damage);
                self.tell(slot, FightEvent::Swept(damage));
                self.hurt(case, damage);
            }
        }
    }
}

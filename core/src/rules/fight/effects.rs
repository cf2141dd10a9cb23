//! What each effect does in a fight, whoever does it. The bearer of a case is the doer.

use super::damage::percent;
use super::modifiers::Case;
use super::round::Round;
use super::{End, FightEvent, HERO, Presence};
use crate::content::modifier::{Quantity, Trigger};
use crate::content::{Condition, Effect, Stance, TextKey};
use crate::rules::Event;

impl Round<'_> {
    /// `name` is that of the hero's spell, skill or item.
    pub fn perform(&mut self, case: Case, name: Option<TextKey>, effects: &[Effect]) {
        for &effect in effects {
            if self.end != Some(End::Lost) {
                self.apply(case, name, effect);
            }
        }
    }

    fn apply(&mut self, case: Case, name: Option<TextKey>, effect: Effect) {
        let (doer, target) = (case.bearer, case.opponent);
        let is_guarded = self.figures[target].stance == Stance::Guarding;
        match effect {
            Effect::Drain(_) | Effect::Sap | Effect::Steal if is_guarded => {}
            Effect::Drain(share) => {
                let gain = u32::from(self.figures[doer].dealt) * u32::from(share) / 100;
                self.heal(case, gain as u16);
            }
            Effect::Heal(share) => self.heal(case, percent(self.figures[doer].health, share)),
            Effect::Gain(condition) => self.put_under(case, condition),
            Effect::Cure => self.cure(doer),
            Effect::Might(attack) => self.fight.combatants[doer].might = attack,
            Effect::Toughen(defence) => self.fight.combatants[doer].toughness = defence,
            Effect::Take(stance) => self.figures[doer].stance = stance,
            Effect::ReadySkill => self.ready_skill(name),
            Effect::RegainMp(most) => self.regain_mp(name, most),
            Effect::Pay(share) => self.pay(name, share),
            Effect::WindUp => self.tell(doer, FightEvent::WoundUp),
            Effect::Escape => {
                if doer != HERO {
                    self.tell(doer, FightEvent::Fled);
                }
                self.leave(doer, Presence::Fled);
            }
            Effect::Tend(share) => self.tend(doer, share),
            Effect::Summon => self.summon(doer),
            Effect::Rouse(share) => self.rouse(case, share),
            Effect::Restore(_) | Effect::Reveal(_) | Effect::Recall | Effect::Veil(_) => {}

            // The rest are done to the target.
            _ if !self.is_standing(target) => {}
            Effect::Strike | Effect::Blow { .. } | Effect::Smash(_) => {
                self.hit(case, name, effect);
                self.sweep(case, effect);
                if self.end.is_none() && self.is_standing(target) {
                    self.react(Trigger::Struck, case.turned());
                } else if self.fight.combatants[target].presence == Presence::Slain {
                    self.react(Trigger::Felled, case.turned());
                }
            }
            Effect::Blast(element, _) => {
                self.hit(case, name, effect);
                self.sweep(case, effect);
                if element.is_some() {
                    self.study(case);
                }
            }
            Effect::Echo(_) | Effect::Return(_) | Effect::Finish(_) => self.hit(case, name, effect),
            Effect::Burst(condition) => {
                self.hit(case, name, effect);
                self.fight.combatants[target].conditions.set(condition, 0);
            }
            Effect::Prick(_) => {
                let damage = self.damage_of(case, effect);
                self.tell(doer, FightEvent::Pricked(damage));
                self.hurt(case, damage);
            }
            Effect::Explode(strength) => {
                let damage = self.damage_of(case, Effect::Prick(strength));
                self.tell(doer, FightEvent::Burst(damage));
                self.hurt(case, damage);
            }
            Effect::Ambush if self.adjust(Quantity::Readiness, case.turned(), 0) > 0 => {}
            Effect::Ambush => {
                self.fight.opening = false;
                self.tell(doer, FightEvent::Ambushed);
                self.hit(case, name, effect);
            }
            Effect::Inflict(condition) => self.put_under(case.turned(), condition),
            Effect::Stagger if is_guarded => self.put_under(case, Condition::Breach),
            Effect::Stagger => self.put_under(case.turned(), Condition::Stun),
            Effect::Sap => self.sap(case),
            Effect::Steal => self.steal(case),
        }
    }

    pub fn hit(&mut self, case: Case, with: Option<TextKey>, effect: Effect) {
        let heavy = effect == Effect::Strike && self.luck.heavy[case.bearer];
        let mut damage = self.damage_of(case, effect) << u8::from(heavy);
        // The player has had no say in an ambush.
        if effect == Effect::Ambush {
            damage = damage.min(self.hp_of(case.opponent).saturating_sub(1));
        }
        self.note_hit(case, effect, damage, heavy);
        match (self.fight.combatants[case.bearer].foe(), effect) {
            (Some(_), Effect::Strike | Effect::Blow { .. } | Effect::Smash(_)) if damage == 0 => {
                return self.tell(case.bearer, FightEvent::Dodged);
            }
            _ if damage == 0 => return,
            (Some(_), Effect::Smash(_)) => self.tell(case.bearer, FightEvent::Smashed(damage)),
            (Some(foe), _) => self.report(Event::Hurt { enemy: foe.kind, damage, heavy }),
            (None, _) => {
                match with.filter(|_| self.answers.is_under_way()) {
                    Some(perk) => self.tell(case.opponent, FightEvent::Answered(perk, damage)),
                    None => self.report(Event::Struck { with, damage }),
                }
                damage += self.speak_name(case);
            }
        }
        self.hurt(case, damage);
    }

    fn note_hit(&mut self, case: Case, effect: Effect, damage: u16, is_heavy: bool) {
        let answers = &mut self.answers;
        if case.bearer != HERO {
            answers.blow = damage >> u8::from(is_heavy);
            answers.strikes += if effect == Effect::Strike { answers.blow } else { 0 };
        } else if answers.is_under_way() {
            let elsewhere = &mut self.figures[case.opponent].swept;
            let sum = if case.opponent == answers.aim { &mut answers.added } else { elsewhere };
            *sum = sum.saturating_add(damage);
            return;
        } else if let Effect::Blast(element, _) = effect {
            answers.element = element;
        }
        self.figures[case.bearer].dealt = damage;
    }

    /// A spell tells of itself, so only an answer does here.
    fn ready_skill(&mut self, name: Option<TextKey>) {
        let turns = core::mem::take(&mut self.fight.combatants[HERO].cooldown);
        if let Some(name) = name.filter(|_| turns > 1 && self.answers.is_under_way()) {
            self.tell(HERO, FightEvent::Readied(name));
        }
    }

    fn regain_mp(&mut self, name: Option<TextKey>, most: u16) {
        let gain = most.min(self.game.hero.natural_stats().mp.saturating_sub(self.mp));
        self.mp += gain;
        if let Some(name) = name.filter(|_| gain > 0) {
            self.tell(HERO, FightEvent::RegainedMp(name, gain));
        }
    }

    fn pay(&mut self, name: Option<TextKey>, share: u16) {
        let loss = percent(self.figures[HERO].max_hp, share).min(self.hp.saturating_sub(1));
        self.hp -= loss;
        if let Some(name) = name.filter(|_| loss > 0) {
            self.tell(HERO, FightEvent::Paid(name, loss));
        }
    }

    /// What the Dark Lord's true name adds to the hero's blow.
    fn speak_name(&mut self, case: Case) -> u16 {
        let target = self.fight.combatants[case.opponent].foe().filter(|_| !self.is_name_spoken);
        let Some(damage) = target.and_then(|foe| self.game.story.power_of_name(foe.kind)) else {
            return 0;
        };
        self.is_name_spoken = true;
        self.report(Event::NameSpoken { damage });
        damage
    }

    /// An element tried on an enemy that survives it shows what it fears and resists.
    fn study(&mut self, case: Case) {
        let target = self.fight.combatants[case.opponent].standing_foe();
        if target.is_some_and(|foe| !self.game.has_studied(foe.kind)) {
            self.figures[case.opponent].is_studied = true;
            self.tell(case.opponent, FightEvent::Studied);
        }
    }

    fn sap(&mut self, case: Case) {
        let Some(foe) = self.fight.combatants[case.bearer].foe() else { return };
        let loss = self.mp.min(2 + u16::from(foe.level) / 4);
        if loss > 0 {
            self.mp -= loss;
            self.tell(case.bearer, FightEvent::Sapped(loss));
        }
    }

    fn steal(&mut self, case: Case) {
        let thief = &mut self.fight.combatants[case.bearer];
        let Some(foe) = thief.foe() else { return };
        let loss = self.gold.min(2 * foe.gold());
        self.gold -= loss;
        thief.stolen = thief.stolen.saturating_add(loss);
        self.tell(case.bearer, FightEvent::Stole(loss as u16));
    }
}

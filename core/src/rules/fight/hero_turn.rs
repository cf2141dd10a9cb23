//! The hero's half of a round.

use super::Side;
use super::damage::percent;
use super::round::{End, FightEvent, Round};
use crate::content::{Effect, Element, Family, Item, Quirk, Spell, Tactic, TextKey, Usage};
use crate::rules::{Event, Move};

/// What spines do to whoever hits them, in percent of the enemy's blow.
const SPINES: u16 = 30;

impl Round<'_> {
    /// Says whether the move took the turn.
    pub fn make_move(&mut self, choice: Move) -> bool {
        match choice {
            Move::Attack | Move::Rout => self.swing(None, self.weapon_blow(100)),
            Move::Magic => self.cast_spell(self.game.hero.class.first_spell()),
            Move::Cast(spell) => self.cast_spell(spell),
            Move::Skill => self.use_skill(),
            Move::Guard => {
                self.is_guarding = true;
                self.tell(FightEvent::Guarded);
            }
            Move::Use(slot) => {
                return self
                    .game
                    .hero
                    .inventory
                    .slot(slot)
                    .is_some_and(|stack| self.apply(stack.item));
            }
            Move::Pass => {}
            Move::Run if self.luck.escapes => self.end = Some(End::Escaped),
            Move::Run => self.report(Event::FailedToEscape),
        }
        true
    }

    fn use_skill(&mut self) {
        let skill = &self.game.hero.class.info().skill;
        let strength = if self.fight.opening { skill.opening_strength } else { skill.strength };
        self.mp = self.mp.saturating_sub(skill.mp_cost);
        // The round that ends now counts one off. A short weapon is ready a turn sooner.
        self.fight.cooldown = skill.cooldown + u8::from(!self.wields(Family::Short));
        self.is_reckless = skill.reckless;
        match skill.element {
            None => self.swing(Some(skill.name), self.weapon_blow(strength) * skill.hits),
            element => self.blast(skill.name, percent(self.plain_attack(), strength), element),
        }
    }

    fn cast_spell(&mut self, spell: Spell) {
        let info = spell.info();
        self.mp = self.mp.saturating_sub(info.cost);
        let is_doubled = match info.effect {
            Effect::Finish => self.fight.is_ailing(Side::Foe),
            Effect::Avenge => self.hp * 2 <= self.stats.hp,
            _ => false,
        };
        match info.bolt {
            Some((element, power)) => {
                let damage = percent(self.game.hero.spell_damage(), power << u8::from(is_doubled));
                self.blast(info.name, damage, Some(element));
            }
            None => self.report(Event::Cast(spell)),
        }
        match info.effect {
            Effect::Cast(condition) if self.end.is_none() => self.cast(Side::Hero, condition),
            Effect::Drain => self.heal(Side::Hero, self.dealt / 2),
            Effect::Heal(share) => {
                self.heal(Side::Hero, percent(self.stats.hp, share));
                self.cure();
            }
            Effect::Vanish => (self.is_hidden, self.fight.cooldown) = (true, 0),
            _ => {}
        }
    }

    /// Says whether the item took the turn.
    fn apply(&mut self, item: Item) -> bool {
        let tactic = match item.info().usage {
            Usage::Tactic(tactic) => tactic,
            Usage::Restore(relief) => {
                let benefit = self.game.hero.benefit_of(relief);
                (self.hp, self.mp) = (self.hp + benefit.hp, self.mp + benefit.mp);
                return true;
            }
            _ => return true,
        };
        self.report(Event::Used(item));
        match tactic {
            Tactic::Might(attack) => self.fight.might = attack,
            Tactic::Ward(defence) => {
                self.fight.ward = defence;
                self.stats.defence += defence;
            }
            Tactic::Blast(damage) => self.blast(item.info().name, damage, None),
            Tactic::Burst(element, damage) => self.blast(item.info().name, damage, Some(element)),
            Tactic::Cast(condition) => self.cast(Side::Hero, condition),
            Tactic::Cure => self.cure(),
            Tactic::Escape => self.end = Some(End::Escaped),
        }
        tactic != Tactic::Cure
    }

    fn swing(&mut self, with: Option<TextKey>, damage: u16) {
        self.land(with, damage);
        if self.end.is_none() && self.fight.has_quirk(Quirk::Spines) {
            let damage = percent(self.plain_threat(), SPINES);
            self.tell(FightEvent::Pricked(damage));
            self.hurt(Side::Hero, damage);
        }
    }

    fn blast(&mut self, with: TextKey, damage: u16, element: Option<Element>) {
        self.land(Some(with), self.magic_blow(damage, element));
        if element.is_some() && !self.game.has_studied(self.fight.foe.kind) && self.end.is_none() {
            self.tell(FightEvent::Studied);
        }
    }

    fn land(&mut self, with: Option<TextKey>, mut damage: u16) {
        self.dealt = damage;
        self.report(Event::Struck { with, damage });
        if let Some(more) = self.game.story.power_of_name(self.fight.foe.kind) {
            self.report(Event::NameSpoken { damage: more });
            damage += more;
        }
        self.hurt(Side::Foe, damage);
    }
}

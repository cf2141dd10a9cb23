//! The enemy's half of a round.

use super::Side;
use super::damage::percent;
use super::round::{End, FightEvent, Round};
use crate::content::{Act, Condition, Family, Quirk};
use crate::rules::Event;

/// Strengths, in percent of a plain blow.
const LIGHT: u16 = 60;
const SMASH: u16 = 250;
/// What a healer gives itself, in percent of the hit points usual at its level.
const HEALING: u16 = 40;

impl Round<'_> {
    fn scripted(&self) -> Act {
        let routine = self.fight.behaviour().routine;
        routine.get(usize::from(self.fight.beat)).copied().unwrap_or(Act::Strike)
    }

    /// The next act of the routine, or a plain blow where that would be pointless.
    pub fn intent(&self) -> Act {
        match self.scripted() {
            Act::Steal if self.gold == 0 => Act::Strike,
            Act::Flee if self.fight.stolen == 0 => Act::Strike,
            Act::Heal if self.curable() == 0 => Act::Strike,
            act => act,
        }
    }

    pub fn damage_of(&self, act: Act) -> u16 {
        match act {
            Act::Strike | Act::Drain => self.enemy_blow(100),
            Act::Smash => self.enemy_blow(SMASH),
            Act::Flurry => 2 * self.enemy_blow(LIGHT),
            Act::Cast(condition) if !condition.info().is_harmful => 0,
            Act::Cast(_) | Act::Sap | Act::Steal => self.enemy_blow(LIGHT),
            Act::WindUp | Act::Heal | Act::Flee => 0,
        }
    }

    /// The first blow of an enemy that lay in wait. It never kills: the player has had no say.
    pub fn ambush(&mut self) {
        let is_ready = self.game.hero.is_drawn() || self.wields(Family::Long);
        if self.fight.has_quirk(Quirk::Ambush) && !is_ready {
            self.fight.opening = false;
            self.tell(FightEvent::Ambushed);
            self.hit(self.damage_of(Act::Strike).min(self.hp.saturating_sub(1)), false);
        }
    }

    pub fn answer(&mut self, act: Act) {
        self.next_beat();
        if self.fight.is_under(Side::Foe, Condition::Stun) {
            if act == Act::WindUp {
                self.next_beat();
            }
            return self.tell(FightEvent::Reeled);
        }
        let damage = self.damage_of(act);
        match act {
            _ if self.is_hidden && damage > 0 => return self.tell(FightEvent::Vanished),
            Act::Strike if self.luck.heavy => self.hit(2 * damage, true),
            Act::Smash => {
                self.tell(FightEvent::Smashed(damage));
                self.hurt(Side::Hero, damage);
            }
            _ => self.hit(damage, false),
        }
        if self.end.is_none() {
            self.follow_through(act, damage);
        }
    }

    fn next_beat(&mut self) {
        let is_last = usize::from(self.fight.beat) + 1 >= self.fight.behaviour().routine.len();
        self.fight.beat = if is_last { 0 } else { self.fight.beat + 1 };
    }

    fn hit(&mut self, damage: u16, heavy: bool) {
        if damage > 0 {
            self.report(Event::Hurt { enemy: self.fight.foe.kind, damage, heavy });
            self.hurt(Side::Hero, damage);
        }
    }

    /// What an act does besides its damage.
    fn follow_through(&mut self, act: Act, damage: u16) {
        let foe = self.fight.foe;
        match act {
            Act::WindUp => self.tell(FightEvent::WoundUp),
            Act::Smash if self.is_guarding => self.cast(Side::Hero, Condition::Breach),
            Act::Smash => self.cast(Side::Foe, Condition::Stun),
            Act::Cast(condition) => self.cast(Side::Foe, condition),
            Act::Heal => self.heal(Side::Foe, percent(foe.usual_hp(self.game.difficulty), HEALING)),
            Act::Flee => {
                self.tell(FightEvent::Fled);
                self.end = Some(End::Robbed);
            }
            _ if self.is_guarding => {}
            Act::Drain => self.heal(Side::Foe, damage),
            Act::Sap if self.mp > 0 => {
                let loss = self.mp.min(2 + u16::from(foe.level) / 4);
                self.mp -= loss;
                self.tell(FightEvent::Sapped(loss));
            }
            Act::Steal => {
                let loss = self.gold.min(2 * foe.gold());
                self.gold -= loss;
                self.fight.stolen = self.fight.stolen.saturating_add(loss);
                self.tell(FightEvent::Stole(loss as u16));
            }
            Act::Strike | Act::Flurry | Act::Sap => {}
        }
    }
}

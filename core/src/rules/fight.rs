//! Turn-based fights. The hero acts, then the enemy answers.

use serde::{Deserialize, Serialize};

use super::turn::{Outcome, Turn, require};
use super::{Being, Event, Fate, Foe, Game, Move, Refusal};
use crate::content::key::TextKey;
use crate::content::{Home, Tactic, Usage};

pub const SPELL_COST: u16 = 3;
/// An enemy this many levels below the hero can be routed.
const ROUT_GAP: u8 = 3;
/// The steps that a hero who has run gets before the enemy follows.
const HEAD_START: u8 = 5;
const DROP_CHANCE: u32 = 30;
/// The gold of enemies in caves, in percent of the usual.
const CAVE_GOLD: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    pub foe: Foe,
    /// The index of the actor being fought, unless the enemy came from nowhere.
    pub actor: Option<u8>,
    /// The hero has not acted yet.
    pub opening: bool,
    /// Turns until the skill is ready.
    pub cooldown: u8,
    /// Attack and defence added by draughts.
    pub might: u16,
    pub ward: u16,
}

fn damage(attack: u16, defence: u16) -> u16 {
    attack.saturating_sub(defence).max(1)
}

impl Game {
    /// A fight with this enemy could not be settled with one key.
    pub fn is_threatened_by(&self, foe: Foe) -> bool {
        !Fight::against(foe, None).is_trivial(self)
    }
}

impl Fight {
    pub fn against(foe: Foe, actor: Option<u8>) -> Self {
        Self { foe, actor, opening: true, cooldown: 0, might: 0, ward: 0 }
    }

    /// The damage that `choice` would deal.
    pub fn damage_of(&self, choice: Move, game: &Game) -> u16 {
        let plain = damage(game.hero.stats().attack + self.might, self.foe.defence());
        match choice {
            Move::Attack | Move::Rout => plain,
            Move::Magic => game.hero.spell_damage(),
            Move::Skill => {
                let skill = &game.hero.class.info().skill;
                let strength = if self.opening { skill.opening_strength } else { skill.strength };
                (u32::from(plain) * u32::from(strength)).div_ceil(100) as u16 * skill.hits
            }
            Move::Run => 0,
        }
    }

    /// The damage of the enemy's ordinary blow.
    pub fn threat(&self, game: &Game, exposed: bool) -> u16 {
        let defence = game.hero.stats().defence + self.ward;
        damage(self.foe.attack(game.difficulty), if exposed { defence / 2 } else { defence })
    }

    /// Whether `choice` can be played now, and if not, why.
    pub fn allows(&self, choice: Move, game: &Game) -> Result<(), Refusal> {
        let hero = &game.hero;
        match choice {
            Move::Attack => Ok(()),
            Move::Magic => require(hero.mp >= SPELL_COST, Refusal::NotEnoughMp),
            Move::Skill => {
                require(self.cooldown == 0, Refusal::SkillNotReady)?;
                require(hero.mp >= hero.class.info().skill.mp_cost, Refusal::NotEnoughMp)
            }
            Move::Run => require(!self.foe.kind.is_boss(), Refusal::NoEscape),
            Move::Rout => require(self.is_trivial(game), Refusal::NotNow),
        }
    }

    /// Plain attacks win even if every blow taken is heavy, and the enemy is far below the hero's
    /// level or can hardly scratch them.
    fn is_trivial(&self, game: &Game) -> bool {
        let answers = (self.foe.hp(game.difficulty) - 1) / self.damage_of(Move::Attack, game);
        let worst = u32::from(answers) * u32::from(self.threat(game, false)) * 2;
        let outclassed = self.foe.level.saturating_add(ROUT_GAP) <= game.hero.level;
        let hp = u32::from(game.hero.hp);
        !self.foe.kind.is_boss() && worst < hp && (outclassed || worst * 8 <= hp)
    }
}

impl Turn<'_> {
    pub fn begin_fight(&mut self, foe: Foe, actor: Option<usize>) {
        self.game.fight = Some(Fight::against(foe, actor.map(|index| index as u8)));
        self.game.tally.fights = self.game.tally.fights.saturating_add(1);
        self.game.knowledge.note_enemy(foe.kind, 0);
        self.report(Event::FightBegan(foe.kind));
    }

    pub fn make_move(&mut self, mut fight: Fight, choice: Move) -> Outcome {
        fight.allows(choice, self.game)?;
        let class = self.game.hero.class.info();
        let damage = fight.damage_of(choice, self.game);
        match choice {
            Move::Attack => self.strike(fight, None, damage, false),
            Move::Magic => {
                self.game.hero.mp -= SPELL_COST;
                self.strike(fight, Some(class.spell.name), damage, false);
            }
            Move::Skill => {
                self.game.hero.mp -= class.skill.mp_cost;
                // The turn that ends now counts one off.
                fight.cooldown = class.skill.cooldown + 1;
                self.strike(fight, Some(class.skill.name), damage, class.skill.reckless);
            }
            Move::Run => self.run(fight),
            Move::Rout => {
                while let Some(fight) = self.game.fight {
                    self.strike(fight, None, damage, false);
                }
            }
        }
        Ok(())
    }

    pub fn use_in_fight(&mut self, mut fight: Fight, slot: u8) -> Outcome {
        let item = self.game.hero.pack.slot(slot).ok_or(Refusal::EmptySlot)?.item;
        let Usage::Tactic(tactic) = item.info().usage else {
            self.use_slot(slot)?;
            self.answer(fight, false);
            return Ok(());
        };
        match tactic {
            Tactic::Might(_) => require(fight.might == 0, Refusal::NoNeed)?,
            Tactic::Ward(_) => require(fight.ward == 0, Refusal::NoNeed)?,
            Tactic::Escape => fight.allows(Move::Run, self.game)?,
            Tactic::Blast(_) => {}
        }
        self.game.hero.pack.take(slot, 1);
        self.report(Event::Used(item));
        match tactic {
            Tactic::Might(attack) => fight.might = attack,
            Tactic::Ward(defence) => fight.ward = defence,
            Tactic::Blast(damage) => {
                self.strike(fight, Some(item.info().name), damage, false);
                return Ok(());
            }
            Tactic::Escape => {
                self.escape(fight);
                return Ok(());
            }
        }
        self.answer(fight, false);
        Ok(())
    }

    fn strike(&mut self, mut fight: Fight, with: Option<TextKey>, damage: u16, exposed: bool) {
        self.report(Event::Struck { with, damage });
        let damage = damage + self.speak_name(fight.foe.kind);
        if damage >= fight.foe.hp(self.game.difficulty) {
            self.win(fight);
        } else {
            fight.foe.wounds += damage;
            self.answer(fight, exposed);
        }
    }

    fn run(&mut self, fight: Fight) {
        if self.game.dice.combat.percent(self.game.difficulty.info().escape_chance.into()) {
            self.escape(fight);
        } else {
            self.report(Event::FailedToEscape);
            self.answer(fight, false);
        }
    }

    fn escape(&mut self, fight: Fight) {
        self.game.fight = None;
        if let Some(actor) =
            fight.actor.and_then(|index| self.game.actors.get_mut(usize::from(index)))
        {
            (actor.being, actor.dazed) = (Being::Foe(fight.foe), HEAD_START);
        }
        self.report(Event::Escaped);
    }

    /// The enemy's turn.
    fn answer(&mut self, mut fight: Fight, exposed: bool) {
        fight.opening = false;
        fight.cooldown = fight.cooldown.saturating_sub(1);
        self.game.fight = Some(fight);
        let enemy = fight.foe.kind;
        let heavy = self.game.dice.combat.percent(enemy.info().ferocity.into());
        let damage = fight.threat(self.game, exposed) * if heavy { 2 } else { 1 };
        self.report(Event::Hurt { enemy, damage, heavy });
        self.wound(damage, Fate::SlainBy(enemy));
    }

    fn win(&mut self, fight: Fight) {
        self.game.fight = None;
        self.game.tally.kills = self.game.tally.kills.saturating_add(1);
        let (enemy, xp) = (fight.foe.kind, fight.foe.xp());
        let riches = if enemy.info().home == Home::Caves { CAVE_GOLD } else { 100 };
        let usual_gold = fight.foe.gold() * riches / 100;
        let gold = usual_gold * 3 / 4 + self.game.dice.loot.below(usual_gold / 2 + 1);
        let spoils = u32::from(self.game.difficulty.info().spoils);
        let (xp, gold) = (xp.saturating_mul(spoils) / 100, gold * spoils / 100);
        self.report(Event::Slew { enemy, xp, gold });
        self.reward(xp, gold);
        if let Some(item) = enemy.info().drops
            && (enemy.is_boss() || self.game.dice.loot.percent(DROP_CHANCE))
        {
            self.give(item, 1);
        }
        if let Some(index) = fight.actor {
            self.remove_actor(index.into());
        }
        self.game.knowledge.note_enemy(enemy, 1);
        self.count_kill(fight.foe);
        self.mark_victory(enemy);
    }
}

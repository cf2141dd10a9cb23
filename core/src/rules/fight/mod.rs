//! Turn-based fights. The hero acts, then the enemy does what it has shown that it would.
//!
//! A [`Round`] works out one exchange without touching the game. The same code thus plays a move,
//! previews it for the player, and proves that a rout is safe.

mod appraisal;
mod conditions;
mod damage;
mod encounter;
mod enemy_levels;
mod enemy_turn;
mod foe;
mod forecast;
mod hero_turn;
mod outcome;
mod round;

use serde::{Deserialize, Serialize};

use super::turn::require;
use super::{Game, Move, Refusal};
use crate::content::{Act, Behaviour, Condition, Effect, Quirk, Spell, Tactic, Usage};
pub use appraisal::Verdict;
pub use conditions::{Conditions, Side};
pub use encounter::Odds;
pub use foe::Foe;
pub use round::{End, FightEvent};
use round::{Luck, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    pub foe: Foe,
    /// The index of the actor being fought, unless the enemy came from nowhere.
    pub actor: Option<u8>,
    /// The enemy has not yet seen the hero act.
    pub opening: bool,
    /// Turns until the skill is ready.
    pub cooldown: u8,
    /// Attack and defence added by draughts.
    pub might: u16,
    pub ward: u16,
    /// How many times a boss has changed.
    pub stage: u8,
    /// The place of the enemy's next act in its routine.
    pub beat: u8,
    /// For each [`Side`].
    pub conditions: [Conditions; 2],
    /// Turns until the enemy can be stunned again.
    pub wary: u8,
    pub stolen: u32,
    /// Hit points that the enemy has regained. They are limited, so that every fight ends.
    pub mended: u16,
}

/// What a move would come to, as far as the hero can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The damage of the move itself.
    pub dealt: u16,
    /// The hero's hit points after the round, and after it with the worst of luck.
    pub hp: u16,
    pub worst_hp: u16,
    pub mp: u16,
    pub fight: Fight,
    pub end: Option<End>,
}

impl Fight {
    pub fn against(foe: Foe, actor: Option<u8>) -> Self {
        Self {
            foe,
            actor,
            opening: true,
            cooldown: 0,
            might: 0,
            ward: 0,
            stage: 0,
            beat: 0,
            conditions: Default::default(),
            wary: 0,
            stolen: 0,
            mended: 0,
        }
    }

    pub fn behaviour(&self) -> &'static Behaviour {
        let kind = self.foe.kind;
        kind.stage(self.stage).map_or(&kind.info().behaviour, |stage| &stage.behaviour)
    }

    pub fn is_under(&self, side: Side, condition: Condition) -> bool {
        self.conditions[side as usize].turns(condition) > 0
    }

    fn has_quirk(&self, quirk: Quirk) -> bool {
        self.behaviour().quirk == Some(quirk)
    }

    /// What the enemy will do after the hero's move, and its damage if nothing is done about it.
    pub fn intent(&self, game: &Game) -> (Act, u16) {
        let round = Round::new(*self, game, Luck::USUAL);
        let act = round.intent();
        (act, round.damage_of(act))
    }

    /// The damage that `choice` would deal.
    pub fn damage_of(&self, choice: Move, game: &Game) -> u16 {
        self.rehearse(choice, game, Luck::USUAL).dealt
    }

    /// The damage of the enemy's ordinary blow.
    pub fn threat(&self, game: &Game, exposed: bool) -> u16 {
        let mut round = Round::new(*self, game, Luck::USUAL);
        round.is_reckless = exposed;
        round.damage_of(Act::Strike)
    }

    /// One round of `choice`, allowed or not. A weakness not yet learnt is left out of it.
    pub fn preview(&self, choice: Move, game: &Game) -> Preview {
        let worst_hp = self.rehearse(choice, game, Luck::WORST).hp;
        let Round { dealt, hp, mp, fight, end, .. } = self.rehearse(choice, game, Luck::USUAL);
        Preview { dealt, hp, worst_hp, mp, fight, end }
    }

    fn rehearse<'a>(&self, choice: Move, game: &'a Game, luck: Luck) -> Round<'a> {
        let mut round = Round::new(*self, game, luck);
        round.is_guess = !game.has_studied(self.foe.kind);
        round.play(choice);
        round
    }

    /// Whether `choice` can be played now, and if not, why.
    pub fn allows(&self, choice: Move, game: &Game) -> Result<(), Refusal> {
        let hero = &game.hero;
        let is_alert = require(!self.is_under(Side::Hero, Condition::Stun), Refusal::Stunned);
        match choice {
            Move::Attack | Move::Guard | Move::Pass => Ok(()),
            Move::Magic => self.allows(Move::Cast(hero.class.first_spell()), game),
            Move::Cast(spell) => is_alert.and(self.allows_spell(spell, game)),
            Move::Skill => {
                is_alert?;
                require(self.cooldown == 0, Refusal::SkillNotReady)?;
                require(hero.mp >= hero.class.info().skill.mp_cost, Refusal::NotEnoughMp)
            }
            Move::Use(slot) => self.allows_item(slot, game),
            Move::Run => require(!self.foe.kind.is_boss(), Refusal::NoEscape),
            Move::Rout => {
                require(Round::new(*self, game, Luck::WORST).is_trivial(), Refusal::NotNow)
            }
        }
    }

    fn allows_spell(&self, spell: Spell, game: &Game) -> Result<(), Refusal> {
        let effect = spell.info().effect;
        game.can_afford(spell)?;
        require(effect.works_in_fights(), Refusal::NotInFights)?;
        let is_well = game.hero.hp >= game.hero.natural_stats().hp && !self.is_ailing(Side::Hero);
        require(!(matches!(effect, Effect::Heal(_)) && is_well), Refusal::NoNeed)
    }

    fn allows_item(&self, slot: u8, game: &Game) -> Result<(), Refusal> {
        let item = game.hero.inventory.slot(slot).ok_or(Refusal::EmptySlot)?.item;
        match item.info().usage {
            Usage::Tactic(Tactic::Might(_)) => require(self.might == 0, Refusal::NoNeed),
            Usage::Tactic(Tactic::Ward(_)) => require(self.ward == 0, Refusal::NoNeed),
            Usage::Tactic(Tactic::Cure) => require(self.is_ailing(Side::Hero), Refusal::NoNeed),
            Usage::Tactic(Tactic::Escape) => self.allows(Move::Run, game),
            // What also works on the map is refused by the same rules as there.
            _ => Ok(()),
        }
    }

    pub fn is_ailing(&self, side: Side) -> bool {
        self.conditions[side as usize].active().any(|(condition, _)| condition.info().is_harmful)
    }
}

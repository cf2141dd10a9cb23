//! A fight between two rounds, and the moves that it allows.

use serde::{Deserialize, Serialize};

use super::round::{Luck, Round};
use super::{Combatant, Foe, Who};
use crate::content::{Behaviour, Condition, Effect, Role, Spell, Usage};
use crate::rules::turn::{Outcome, require};
use crate::rules::{Game, Move, Refusal};

/// A place in the list of combatants.
pub type Slot = usize;
pub const HERO: Slot = 0;
pub const MAX_COMBATANTS: usize = 4;
/// The places that enemies may hold, in the order that they act.
pub(super) const FOES: core::ops::Range<Slot> = HERO + 1..MAX_COMBATANTS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    pub combatants: [Combatant; MAX_COMBATANTS],
    /// The place of the enemy that the hero's moves are aimed at.
    pub target: u8,
    /// The enemy has not yet seen the hero act.
    pub opening: bool,
    pub trail: super::Trail,
    /// How many have been played. It wraps.
    pub rounds: u8,
    /// The healing draughts that the hero has drunk.
    pub draughts: u8,
    pub scene: super::Scene,
}

impl Fight {
    /// A fight with a foe and all its band.
    pub fn against(foe: Foe, actor: Option<u8>) -> Self {
        let mut fight = Self {
            combatants: [Combatant::default(); MAX_COMBATANTS],
            target: FOES.start as u8,
            opening: true,
            trail: Default::default(),
            rounds: 0,
            draughts: 0,
            scene: Default::default(),
        };
        fight.combatants[HERO].who = Who::Hero;
        fight.target = fight.admit(foe, actor, 0) as u8;
        fight
    }

    /// Puts a foe and its band in the places after those `taken`, and gives the foe's own.
    pub(super) fn admit(&mut self, foe: Foe, actor: Option<u8>, taken: usize) -> Slot {
        let mut own = FOES.start;
        for (place, slot) in FOES.skip(taken).enumerate() {
            match foe.fellow(place) {
                Some(fellow) if fellow == foe => {
                    (self.combatants[slot], own) = (Combatant::of(foe, actor), slot);
                }
                Some(fellow) if fellow.role() != Role::Summoned => {
                    self.combatants[slot] = Combatant::of(fellow, None);
                }
                _ => {}
            }
        }
        own
    }

    /// Those who still fight, in the order that they act.
    pub fn foes(&self) -> impl Iterator<Item = (Slot, Foe)> + Clone {
        FOES.filter_map(|slot| Some((slot, self.combatants[slot].standing_foe()?)))
    }

    /// How many foes it began with.
    pub fn first_count(&self) -> usize {
        let foes = self.combatants.iter().filter_map(Combatant::foe);
        foes.filter(|foe| foe.role() != Role::Summoned).count()
    }

    pub fn is_outnumbered(&self) -> bool {
        self.foes().nth(1).is_some()
    }

    /// The same fight with another target, if a foe stands there.
    pub fn aimed_at(&self, slot: Slot) -> Self {
        let is_foe = self.foes().any(|foe| foe.0 == slot);
        Self { target: if is_foe { slot as u8 } else { self.target }, ..*self }
    }

    /// The foe after the target, or before it, round and round.
    pub fn next_target(&self, is_forward: bool) -> Slot {
        let (target, step) =
            (usize::from(self.target), if is_forward { 1 } else { MAX_COMBATANTS - 1 });
        let mut slots = (1..MAX_COMBATANTS).map(|steps| (target + steps * step) % MAX_COMBATANTS);
        slots.find(|&slot| self.combatants[slot].standing_foe().is_some()).unwrap_or(target)
    }

    pub fn hero(&self) -> &Combatant {
        &self.combatants[HERO]
    }

    pub fn target(&self) -> &Combatant {
        &self.combatants[usize::from(self.target)]
    }

    /// The enemy that is the target.
    pub fn foe(&self) -> Foe {
        self.target().foe().expect("the target is an enemy")
    }

    /// That of the target.
    pub fn behaviour(&self) -> &'static Behaviour {
        self.target().behaviour().expect("the target is an enemy")
    }

    pub fn has_boss(&self) -> bool {
        self.foes().any(|(_, foe)| foe.kind.is_boss())
    }

    /// Whether `choice` can be played now, and if not, why.
    pub fn allows(&self, choice: Move, game: &Game) -> Result<(), Refusal> {
        let hero = &game.hero;
        let is_alert = require(!self.hero().is_under(Condition::Stun), Refusal::Stunned);
        match choice {
            Move::Attack | Move::Guard | Move::Pass => Ok(()),
            Move::Magic => self.allows(Move::Cast(hero.class.first_spell()), game),
            Move::Cast(spell) => is_alert.and(self.allows_spell(spell, game)),
            Move::Skill => {
                is_alert?;
                require(self.hero().cooldown == 0, Refusal::SkillNotReady)?;
                require(hero.mp >= hero.class.info().skill.mp_cost, Refusal::NotEnoughMp)
            }
            Move::Use(slot) => self.allows_item(slot, game),
            Move::Run => require(!self.has_boss(), Refusal::NoEscape),
            Move::Rout => {
                let is_trivial = || Round::new(self, game, Luck::WORST).is_trivial();
                require(!self.is_outnumbered() && is_trivial(), Refusal::NotNow)
            }
        }
    }

    fn allows_spell(&self, spell: Spell, game: &Game) -> Outcome {
        game.can_afford(spell)?;
        require(spell.works_in_fights(), Refusal::NotInFights)?;
        let heals = matches!(spell.chief_effect(), Some(Effect::Heal(_)));
        let is_well = || game.hero.hp >= game.hero.natural_stats().hp && !self.hero().is_ailing();
        require(!(heals && is_well()), Refusal::NoNeed)
    }

    fn allows_item(&self, slot: u8, game: &Game) -> Outcome {
        let item = game.hero.inventory.slot(slot).ok_or(Refusal::EmptySlot)?.item;
        require(!item.is_provision(), Refusal::NoFood)?;
        require(!item.is_draught() || self.draughts_left(game) > 0, Refusal::NoDraughts)?;
        let is_of_use = match item.info().usage {
            Usage::InFight(Effect::Might(_)) => self.hero().might == 0,
            Usage::InFight(Effect::Toughen(_)) => self.hero().toughness == 0,
            Usage::InFight(Effect::Cure) => self.hero().is_ailing(),
            Usage::InFight(Effect::Escape) => return self.allows(Move::Run, game),
            // What also works on the map is refused by the same rules as there.
            _ => true,
        };
        require(is_of_use, Refusal::NoNeed)
    }
}

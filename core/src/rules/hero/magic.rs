//! Which spells the hero knows, and what they do outside a fight.

use serde::{Deserialize, Serialize};

use super::knowledge::MAX_ENEMIES;
use crate::content::{Effect, Enemy, NO_RELIEF, Spell, Teacher};
use crate::rules::bits::{contains, insert};
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Event, Game, Refusal};

/// A set of spells, with a bit for each ID.
type Spells = [u8; Spell::ALL.len().div_ceil(8)];

/// Most spells follow from the hero's level and deeds, so little needs to be kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Magic {
    /// Lessons bought from priests.
    pub lessons: u8,
    /// Steps left in which no random encounter comes.
    pub veil: u8,
    /// The set of enemies that an element has been tried on.
    studied: [u8; MAX_ENEMIES / 8],
}

impl Magic {
    pub(in crate::rules) fn study(&mut self, enemy: Enemy) {
        insert(&mut self.studied, enemy.into());
    }
}

impl Game {
    fn has_learnt_from(&self, teacher: Teacher) -> bool {
        match teacher {
            Teacher::Level(level) => self.hero.level >= level,
            Teacher::Priest(lesson) => self.magic.lessons >= lesson,
            Teacher::Book => self.knowledge.has_read_any(),
            Teacher::Guardian => match &self.descent {
                Some(descent) => descent.bosses_slain > 1,
                None => self.story.count(|deeds| deeds.guardian_slain) > 0,
            },
        }
    }

    pub(in crate::rules) fn spells_known(&self) -> Spells {
        let mut known = Spells::default();
        for &(spell, teacher) in &self.hero.class.info().spells {
            if self.has_learnt_from(teacher) {
                insert(&mut known, spell.into());
            }
        }
        known
    }

    pub fn knows(&self, spell: Spell) -> bool {
        let mut spells = self.hero.class.info().spells.iter();
        spells.any(|&(other, teacher)| other == spell && self.has_learnt_from(teacher))
    }

    /// What a priest would teach.
    pub fn next_lesson(&self) -> Option<Spell> {
        let next = Teacher::Priest(self.magic.lessons.saturating_add(1));
        self.hero.class.info().spells.iter().find(|row| row.1 == next).map(|row| row.0)
    }

    /// The hero knows its weakness and its resistance, from a spell or from having slain one.
    pub fn has_studied(&self, enemy: Enemy) -> bool {
        contains(&self.magic.studied, enemy.into())
            || self.knowledge.bestiary.iter().any(|&(kind, slain)| kind == enemy && slain > 0)
    }

    pub(in crate::rules) fn can_afford(&self, spell: Spell) -> Result<(), Refusal> {
        require(self.knows(spell), Refusal::UnknownSpell)?;
        require(self.hero.mp >= spell.info().cost, Refusal::NotEnoughMp)
    }

    /// Whether a spell can be cast where the hero is, in a fight or not, and if not, why.
    pub fn can_cast(&self, spell: Spell) -> Result<(), Refusal> {
        if let Some(fight) = &self.fight {
            return fight.allows(crate::rules::Move::Cast(spell), self);
        }
        self.can_afford(spell)?;
        let is_of_use = match spell.chief_effect() {
            Some(Effect::Reveal(_) | Effect::Veil(_)) => true,
            Some(Effect::Recall) => self.pos != self.haven || self.descent.is_some(),
            Some(effect @ (Effect::Heal(_) | Effect::Restore(_))) => {
                self.hero.benefit_of(self.relief_of(effect)) != NO_RELIEF
            }
            _ => return Err(Refusal::OnlyInFights),
        };
        require(is_of_use, Refusal::NoNeed)
    }
}

impl Turn<'_> {
    pub fn cast_on_map(&mut self, spell: Spell) -> Outcome {
        self.game.can_cast(spell)?;
        self.game.hero.mp -= spell.info().cost;
        self.report(Event::Cast(spell));
        self.apply_on_map(spell.info().effects);
        Ok(())
    }

    pub fn report_spells_learnt(&mut self, known_before: Spells) {
        for &(spell, teacher) in &self.game.hero.class.info().spells {
            if !contains(&known_before, spell.into()) && self.game.has_learnt_from(teacher) {
                self.report(Event::Learnt(spell));
            }
        }
    }
}

//! How the hero's talents, relics and brands take part in a round, and what they remember.

use serde::{Deserialize, Serialize};

use super::modifiers::Case;
use super::round::Round;
use super::state::FOES;
use super::topics::Topics;
use super::{End, FightEvent, HERO, Slot};
use crate::content::modifier::{Deed, Modifier, Modifiers, Quantity, Trigger};
use crate::content::{Element, Ground, TextKey};
use crate::rules::Game;

/// What a fight remembers of the hero from round to round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trail {
    /// The move of the round being played, the last, and the one before.
    pub deeds: [Option<Deed>; 3],
    /// The place of the foe that their last hit was on, or 0.
    pub last_hit: u8,
    /// How many fatal rounds they have outlived.
    pub rises: u8,
}

/// What lasts only for a round.
#[derive(Clone, Copy, Default)]
pub struct Answers {
    /// What the build is about. Most questions concern none of it, and end here.
    topics: Topics,
    /// The triggers being answered. None is answered within its own answer, so that chains end.
    under_way: u32,
    /// The foe that the hero's move fell on first, its element, and what answers added to it.
    pub aim: Slot,
    pub element: Option<Element>,
    pub added: u16,
    pub is_surging: bool,
    /// Gained since the move began.
    pub momentum: u8,
    /// The last blow that the hero took, had it not been heavy.
    pub blow: u16,
    /// What the foes' plain blows have dealt, which are all that luck can make heavy.
    pub strikes: u16,
    /// Nothing more can kill the hero in this round.
    pub is_spared: bool,
}

impl Answers {
    /// The ground under the foes answers as a perk does.
    pub fn of(game: &Game, foe_ground: Option<Ground>) -> Self {
        let ground = foe_ground.map(|ground| ground.info().against);
        let lists = game.perks().map(|perk| perk.modifiers()).chain(ground);
        Self { topics: lists.fold(Topics::NONE, |it, list| it.with(&[list])), ..Self::default() }
    }

    pub fn adjusts(&self, quantity: Quantity) -> bool {
        self.topics.meet(Topics::quantity(quantity))
    }

    /// What is being done is an answer, and no part of a move.
    pub fn is_under_way(&self) -> bool {
        self.under_way != 0
    }
}

impl Round<'_> {
    /// Does what the build answers `trigger` with, in the order that it was gained.
    pub fn answer(&mut self, trigger: Trigger, case: Case) {
        let (bit, before) = (1 << trigger as u8, self.answers.under_way);
        // Kills run out by themselves.
        let is_nested = before & bit != 0 && trigger != Trigger::Kills;
        let is_heard = self.answers.topics.meet(Topics::trigger(trigger));
        if case.bearer != HERO || !is_heard || is_nested {
            return;
        }
        self.answers.under_way |= bit;
        self.game.perks().for_each(|it| self.answer_by(it.name(), it.modifiers(), trigger, case));
        if let Some(ground) = self.fight.scene.foe_ground.map(Ground::info) {
            self.answer_by(ground.name, ground.against, trigger, case);
        }
        self.answers.under_way = before;
    }

    /// Nearly every perk answers something else, so the search is kept apart from the work.
    #[inline(always)]
    fn answer_by(&mut self, name: TextKey, modifiers: Modifiers, trigger: Trigger, case: Case) {
        if modifiers.iter().any(|it| it.reaction().is_some_and(|(cause, ..)| cause == trigger)) {
            self.give_answers(name, modifiers, trigger, case);
        }
    }

    #[inline(never)]
    fn give_answers(&mut self, name: TextKey, modifiers: Modifiers, trigger: Trigger, case: Case) {
        for modifier in modifiers {
            let Some((cause, when, effect)) = modifier.reaction() else { continue };
            let is_on = matches!(self.end, None | Some(End::Won));
            if cause != trigger || !is_on || !self.holds(when, case) {
                continue;
            }
            for foe in FOES {
                let is_reached = match modifier {
                    Modifier::React(..) => foe == case.opponent,
                    Modifier::Spread(..) if foe == case.opponent => false,
                    _ => self.is_fighting_foe(foe),
                };
                if is_reached {
                    self.perform(Case::of(HERO, foe), Some(name), &[effect]);
                }
            }
        }
    }

    pub fn begin_deed(&mut self, deed: Option<Deed>) {
        let topics = self.answers.topics;
        self.answers = Answers { topics, aim: self.target(), ..Answers::default() };
        self.fight.trail.deeds[0] = deed;
        self.figures[HERO].dealt = 0;
    }

    /// Answers the move, whose damage then includes what that adds on the same foe.
    pub fn end_deed(&mut self) {
        let case = Case { element: self.answers.element, ..Case::of(HERO, self.answers.aim) };
        if self.figures[HERO].dealt > 0 {
            self.answer(Trigger::Hits, case);
            self.fight.trail.last_hit = case.opponent as u8;
        }
        self.answer(Trigger::Acts, case);
        self.figures[HERO].dealt = self.figures[HERO].dealt.saturating_add(self.answers.added);
    }

    pub fn end_round_of_hero(&mut self) {
        if self.end.is_none() {
            self.answer(Trigger::RoundEnds, Case::of(HERO, self.target()));
        }
        let [now, last, _] = self.fight.trail.deeds;
        self.fight.trail.deeds = [None, now, last];
    }

    /// Says whether the hero outlives what would kill them.
    pub fn is_spared(&mut self, case: Case) -> bool {
        let has_life = u16::from(self.fight.trail.rises) < self.adjust(Quantity::Lives, case, 0);
        if has_life && !self.answers.is_spared {
            self.answers.is_spared = true;
            self.fight.trail.rises += 1;
            self.tell(HERO, FightEvent::Outlived);
            self.answer(Trigger::Rises, case);
        }
        self.answers.is_spared
    }
}

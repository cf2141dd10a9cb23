//! Carries out one command.

use super::realm::Before;
use super::{Command, Event, Events, Fate, Game, Maps, Move, Refusal};
use crate::content::descent::Knob;
use crate::platform::Assets;

/// Plays `command`, and tells what came of it.
pub fn apply(game: &mut Game, maps: &mut Maps, command: Command, assets: &dyn Assets) -> Events {
    let (before, spells) = (Before::of(game), game.spells_known());
    let choices = (game.talents_due(), game.relics_due());
    let mut turn = Turn { game, maps, assets, events: Events::default() };
    match turn.play(command) {
        Err(refusal) => turn.report(Event::Refused(refusal)),
        Ok(()) if turn.game.fate == Fate::Alive && turn.game.descent.is_none() => {
            turn.tend_realm(before)
        }
        Ok(()) => {}
    }
    turn.report_spells_learnt(spells);
    turn.report_choices(choices);
    turn.events
}

/// A command being carried out. Each file of rules adds its own methods: `pub` are those that
/// another folder calls.
pub(super) struct Turn<'a> {
    pub game: &'a mut Game,
    pub maps: &'a mut Maps,
    /// For the drawings of set pieces.
    pub assets: &'a dyn Assets,
    pub events: Events,
}

/// A refusal leaves the game as it was.
pub(super) type Outcome = Result<(), Refusal>;

pub(super) fn require(condition: bool, otherwise: Refusal) -> Outcome {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Turn<'_> {
    fn play(&mut self, command: Command) -> Outcome {
        require(!self.game.is_over(), Refusal::NotNow)?;
        match (command, self.game.fight.is_some()) {
            (Command::Fight(choice), true) => self.make_move(choice),
            (Command::Use(slot), true) => self.make_move(Move::Use(slot)),
            (Command::Cast(spell), true) => self.make_move(Move::Cast(spell)),
            (Command::Learn(talent), _) => self.learn(talent),
            (Command::Wear(relic, instead_of), _) => self.wear_relic(relic, instead_of),
            (Command::LeaveRelics, _) => self.claim_reward(true),
            (Command::Target(slot), _) => self.aim_at(slot),
            (_, true) | (Command::Fight(_), false) => Err(Refusal::NotNow),
            (Command::Decide(choice), false) => self.decide(choice),
            _ if self.game.dilemmas.facing.is_some() => Err(Refusal::Undecided),
            (Command::Walk(direction), false) => self.walk(direction),
            (Command::Interact, false) => self.interact(),
            (Command::Wait, false) => {
                self.wait();
                Ok(())
            }
            (Command::Cast(spell), false) => self.cast_on_map(spell),
            (Command::Conclude(ending), false) => self.conclude(ending),
            (Command::SealRift(score), false) => self.seal_rift(score),
            (Command::Draw, false) => self.draw_or_sheathe(),
            (Command::BreakSeal, false) => self.break_seal(),
            (Command::EndBout(end), false) => self.end_bout(end),
            (Command::Shoot(missile), false) => self.shoot(missile),
            (Command::Descend(index), false) => self.descend(index),
            (Command::Fish, false) => self.fish(),
            (Command::Use(slot), false) => self.use_slot(slot),
            (Command::Drop(slot), false) => self.drop_slot(slot),
            (Command::PutOn(item), false) => self.put_on_from_hand(item),
            (Command::Craft(recipe), false) => self.craft(recipe),
            (Command::Sail(bearing), false) => self.sail(bearing),
            (Command::Shelter, false) => self.shelter(),
            (Command::Request(service), false) => self.request(service),
        }
    }

    pub fn report(&mut self, event: Event) {
        self.events.report(event);
    }

    pub fn reward(&mut self, xp: u32, gold: u32) {
        self.game.hero.earn(gold);
        let hp = self.game.hero.hp;
        if self.game.hero.learn(xp) {
            let share = self.game.knob(Knob::LevelHealing).unwrap_or(100);
            self.game.hero.hp = hp + self.game.hero.hp.saturating_sub(hp) * u16::from(share) / 100;
            self.report(Event::LevelledUp(self.game.hero.level));
        }
    }

    /// Pays for a quest. Experience is in percent of what the hero's next level takes.
    pub fn reward_quest(&mut self, xp_percent: u32, gold: u32) {
        let xp = self.game.hero.xp_needed() * xp_percent / 100;
        self.report(Event::Rewarded { xp, gold });
        self.reward(xp, gold);
    }
}

//! Carries out one command.

use super::realm::Before;
use super::{Command, Event, Events, Fate, Game, Maps, Move, Refusal};
use crate::bounded::push_latest;

/// Plays `command`, and tells what came of it.
pub fn apply(game: &mut Game, maps: &mut Maps, command: Command) -> Events {
    let (before, spells) = (Before::of(game), game.spells_known());
    let mut turn = Turn { game, maps, events: Events::new() };
    match turn.play(command) {
        Err(refusal) => turn.report(Event::Refused(refusal)),
        Ok(()) if turn.game.fate == Fate::Alive => turn.tend_realm(before),
        Ok(()) => {}
    }
    turn.report_spells_learnt(spells);
    turn.events
}

/// A command being carried out. Each file of rules adds its own methods.
pub(super) struct Turn<'a> {
    pub game: &'a mut Game,
    pub maps: &'a mut Maps,
    events: Events,
}

/// A refusal leaves the game as it was.
pub(super) type Outcome = Result<(), Refusal>;

pub(super) fn require(condition: bool, otherwise: Refusal) -> Outcome {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Turn<'_> {
    fn play(&mut self, command: Command) -> Outcome {
        require(self.game.fate == Fate::Alive, Refusal::NotNow)?;
        match (command, self.game.fight) {
            (Command::Fight(choice), Some(fight)) => self.make_move(fight, choice),
            (Command::Use(slot), Some(fight)) => self.make_move(fight, Move::Use(slot)),
            (Command::Cast(spell), Some(fight)) => self.make_move(fight, Move::Cast(spell)),
            (_, Some(_)) | (Command::Fight(_), None) => Err(Refusal::NotNow),
            (Command::Walk(direction), None) => self.walk(direction),
            (Command::Interact, None) => self.interact(),
            (Command::Wait, None) => {
                self.wait();
                Ok(())
            }
            (Command::Cast(spell), None) => self.cast_on_map(spell),
            (Command::Conclude(ending), None) => self.conclude(ending),
            (Command::SealRift(score), None) => self.seal_rift(score),
            (Command::Draw, None) => self.draw_or_sheathe(),
            (Command::BreakSeal, None) => self.break_seal(),
            (Command::EndBout(end), None) => self.end_bout(end),
            (Command::Fish, None) => self.fish(),
            (Command::Use(slot), None) => self.use_slot(slot),
            (Command::Drop(slot), None) => self.drop_slot(slot),
            (Command::Craft(recipe), None) => self.craft(recipe),
            (Command::Sail(bearing), None) => self.sail(bearing),
            (Command::Shelter, None) => self.shelter(),
            (Command::Request(service), None) => self.request(service),
        }
    }

    /// The world's answer to a step, or to anything else that takes as long.
    pub fn end_step(&mut self) {
        if self.let_turn_pass() {
            self.roll_encounter();
        }
    }

    /// Keeping still draws no enemy, except where they swarm.
    pub fn wait(&mut self) {
        self.game.waits = self.game.waits.wrapping_add(1);
        if self.let_turn_pass() && self.game.is_in_swarming_cave(&self.maps.world) {
            self.roll_encounter();
        }
    }

    /// Says whether the hero is still standing, and not yet in a fight.
    fn let_turn_pass(&mut self) -> bool {
        self.game.meeting = None;
        if !self.pass_time() {
            return false;
        }
        self.bear_weapon();
        self.move_actors();
        if self.game.visit.is_none() {
            self.stock_wilds();
            self.show_rifts();
        }
        self.game.fight.is_none()
    }

    /// When there are too many events the earliest go, as the last ones decide what is shown.
    pub fn report(&mut self, event: Event) {
        push_latest(&mut self.events, event);
    }

    pub fn reward(&mut self, xp: u32, gold: u32) {
        self.game.hero.earn(gold);
        if self.game.hero.learn(xp) {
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

//! Carries out one command.

use super::{Command, Event, Events, Fate, Game, Maps, Refusal};
use crate::content::{Item, NO_RELIEF, Usage};

/// Plays `command`, and tells what came of it.
pub fn apply(game: &mut Game, maps: &mut Maps, command: Command) -> Events {
    let mut turn = Turn { game, maps, events: Events::new() };
    if let Err(refusal) = turn.play(command) {
        turn.report(Event::Refused(refusal));
    }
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
            (Command::Use(slot), Some(fight)) => self.use_in_fight(fight, slot),
            (_, Some(_)) | (Command::Fight(_), None) => Err(Refusal::NotNow),
            (Command::Walk(direction), None) => self.walk(direction),
            (Command::Use(slot), None) => self.use_slot(slot),
        }
    }

    /// When there are too many events the earliest go, as the last ones decide what is shown.
    pub fn report(&mut self, event: Event) {
        if self.events.is_full() {
            self.events.remove(0);
        }
        self.events.push(event).ok();
    }

    pub fn use_slot(&mut self, slot: u8) -> Outcome {
        let hero = &mut self.game.hero;
        let item = hero.pack.slot(slot).ok_or(Refusal::EmptySlot)?.item;
        let worn = match item.info().usage {
            Usage::Tactic(_) => return Err(Refusal::OnlyInFights),
            Usage::Material => return Err(Refusal::OnlyForCrafting),
            Usage::Weapon { .. } => &mut hero.weapon,
            Usage::Armour { .. } => &mut hero.armour,
            Usage::Restore(relief) => {
                require(hero.benefit_of(relief) != NO_RELIEF, Refusal::NoNeed)?;
                hero.restore(relief);
                hero.pack.take(slot, 1);
                self.report(Event::Used(item));
                return Ok(());
            }
        };
        let mut pack = hero.pack.clone();
        pack.take(slot, 1);
        require(worn.is_none_or(|old| pack.add(old, 1) == 0), Refusal::PackFull)?;
        (hero.pack, *worn) = (pack, Some(item));
        self.report(Event::Equipped(item));
        Ok(())
    }

    pub fn give(&mut self, item: Item, count: u8) {
        let taken = count - self.game.hero.pack.add(item, count);
        if taken > 0 {
            self.report(Event::Got(item, taken));
        }
    }

    pub fn reward(&mut self, xp: u32, gold: u32) {
        self.game.hero.earn(gold);
        if self.game.hero.learn(xp) {
            self.report(Event::LevelledUp(self.game.hero.level));
        }
    }
}

//! Shots on the map: whom the hero's would be at, and when an archer takes aim and looses.

use crate::content::{ARCHER_CLASS, BOW, Item, SHOT_RANGE};
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{
    Actor, Alarm, Awareness, Command, Event, Foe, Game, Interaction, Maps, Missile, Refusal,
};

/// An archer who is nearer than this closes in with the rest.
const AIMING_RANGE: u32 = 3;

impl Game {
    pub fn has_bow(&self) -> bool {
        let hero = &self.hero;
        hero.class == ARCHER_CLASS || hero.weapon == Some(BOW) || hero.inventory.count(BOW) > 0
    }

    pub fn can_shoot(&self, missile: Missile) -> bool {
        match missile {
            Missile::Arrow => self.has_bow(),
            Missile::Thrown(_) => missile.item(self).is_some_and(Item::is_missile),
        }
    }

    /// What the key of a slot does on the map: it throws a missile if there is a mark.
    pub fn use_of(&self, slot: u8, maps: &Maps) -> Command {
        let missile = Missile::Thrown(slot);
        let is_thrown = self.can_shoot(missile) && self.mark(maps).is_some();
        if is_thrown { Command::Shoot(missile) } else { Command::Use(slot) }
    }

    /// What Enter does on the map: it shoots, unless there is a thing to take or a place to go in.
    pub fn chief_command(&self, maps: &Maps) -> Command {
        use Interaction::{Embark, Enter, PickUp};
        let shoots = self.has_bow()
            && self.mark(maps).is_some()
            && !matches!(self.interaction(&maps.world), PickUp(_) | Enter(_) | Embark(_));
        if shoots { Command::Shoot(Missile::Arrow) } else { Command::Interact }
    }

    /// The index of the actor that a shot would be at: the nearest foe in range, and one that hunts
    /// before any other. There is none once it is too late: beside the hero, or just after a fight.
    pub fn mark(&self, maps: &Maps) -> Option<usize> {
        let steps = |actor: &Actor| actor.pos.steps_to(self.here());
        let in_range = self.actors.iter().enumerate().filter(|(_, actor)| {
            actor.foe().is_some_and(|foe| steps(actor) <= SHOT_RANGE && !self.awes(foe))
                && self.sees(actor.pos, maps)
        });
        let (index, nearest) = in_range.min_by_key(|(_, it)| (!self.is_hunting(it), steps(it)))?;
        (steps(nearest) > 1 && nearest.dazed == 0).then_some(index)
    }
}

impl Turn<'_> {
    /// The foe rushes in, so the fight is where the hero stands.
    pub fn shoot(&mut self, missile: Missile) -> Outcome {
        require(self.game.can_shoot(missile), Refusal::NotNow)?;
        let index = self.game.mark(self.maps).ok_or(Refusal::NoMark)?;
        let foe = self.game.actors[index].foe().ok_or(Refusal::NoMark)?;
        self.game.meeting = None;
        self.open_fire(foe, index, missile);
        Ok(())
    }

    /// An archer aims for one turn, and looses if the hero is still in its sights after it. Says
    /// whether that has taken its turn.
    pub(super) fn ply_bow(&mut self, index: usize, foe: Foe) -> bool {
        let Actor { pos, awareness, .. } = self.game.actors[index];
        let steps = pos.steps_to(self.game.here());
        let has_shot = (2..=SHOT_RANGE).contains(&steps)
            && foe.has_archer()
            && self.game.sees(pos, self.maps)
            && !self.game.is_hidden(self.maps)
            && !self.is_in_sanctuary();
        self.game.actors[index].awareness = Awareness::Alert;
        if has_shot && awareness == Awareness::Aiming {
            self.be_shot_at(foe, index);
        } else if has_shot && steps >= AIMING_RANGE {
            self.game.actors[index].awareness = Awareness::Aiming;
            self.report(Event::Alarm(foe.kind, Alarm::Aims));
        } else {
            return false;
        }
        true
    }
}

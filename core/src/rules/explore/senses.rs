//! What foes on the map see and hear: how they wake, notice the hero, and lose the trail.

use super::Paths;
use crate::content::{EARSHOT, Ground};
use crate::geometry::Pos;
use crate::rules::turn::Turn;
use crate::rules::{Actor, Awareness, Event, Foe, Game, Maps};

/// On the overworld, creatures notice the hero within this many steps.
pub(super) const NOTICE: u32 = 6;
/// Indoors it is less than anyone sees, so that the hero sees them first.
pub const NOTICE_INDOORS: u32 = 4;
/// A foe that notices the hero calls to those within this many steps.
const CRY: u8 = 4;

/// What a foe is seen to do on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Stirs,
    Wakes,
    Notices,
    /// It has come out of an infested room's floor.
    Emerges,
    Aims,
    GivesUp,
}

impl Game {
    /// Whether a sleeper would hear the hero step onto a tile, were no wall between.
    pub fn would_hear(&self, sleeper: Pos, step: Pos, maps: &Maps) -> bool {
        self.is_within_earshot(sleeper, step, self.ground_at(step, maps))
    }

    pub(super) fn is_within_earshot(&self, sleeper: Pos, step: Pos, on: Option<Ground>) -> bool {
        let earshot = on.map_or(EARSHOT, |ground| ground.info().earshot);
        self.magic.veil == 0 && sleeper.distance_squared(step) <= earshot.into()
    }

    /// The ground keeps the hero from being noticed.
    pub fn is_hidden(&self, maps: &Maps) -> bool {
        self.ground_at(self.here(), maps).is_some_and(|ground| ground.info().hides)
    }

    /// The sleepers that the hero has seen, and that would not run from them.
    pub fn known_sleepers<'a>(&'a self, maps: &'a Maps) -> impl Iterator<Item = &'a Actor> {
        self.actors.iter().filter(|actor| {
            actor.is_asleep()
                && maps.sight.is_seen(actor.pos)
                && actor.foe().is_some_and(|foe| !self.awes(foe))
        })
    }

    /// It is after the hero, and will attack when it can.
    pub fn is_hunting(&self, actor: &Actor) -> bool {
        matches!(actor.awareness, Awareness::Alert | Awareness::Aiming)
            && actor.foe().is_some_and(|foe| self.has_heart(foe))
    }
}

impl Turn<'_> {
    /// Indoors, wakes every foe within so many steps' walk and sets it hunting.
    pub fn make_noise(&mut self, pos: Pos, steps: u8) {
        if self.game.visit.is_none() {
            return;
        }
        let (mut paths, mut is_heard) = (Paths::from(pos), false);
        for actor in &mut self.game.actors {
            if actor.pos.steps_to(pos) <= steps.into()
                && actor.foe().is_some_and(|foe| foe.kind.info().speed > 0 || actor.is_asleep())
                && actor.awareness != Awareness::Aiming
                && paths.steps_to(actor.pos, steps, &self.maps.floor).is_some()
            {
                is_heard |= actor.awareness != Awareness::Alert;
                actor.hunt();
            }
        }
        if is_heard {
            self.report(Event::NoiseHeard);
        }
    }

    /// Brings what a foe knows up to date, and says whether it still has its turn. Indoors, waking
    /// and noticing take one, so that the hero is always warned before they are attacked.
    pub(super) fn sense(&mut self, index: usize, foe: Foe, has_stepped: bool) -> bool {
        let (game, actor) = (&*self.game, self.game.actors[index]);
        let (here, is_indoors) = (game.here(), game.visit.is_some());
        let steps = actor.pos.steps_to(here);
        let is_in_view = steps <= NOTICE && (!is_indoors || self.maps.sight.is_visible(actor.pos));
        let is_heard = || {
            let ground =
                game.ground_at(here, self.maps).filter(|it| has_stepped || it.info().hides);
            game.is_within_earshot(actor.pos, here, ground)
        };
        let is_seen = || !game.is_hidden(self.maps);
        let (awareness, alarm) = match actor.awareness {
            Awareness::Asleep if is_in_view && is_heard() => {
                (Awareness::Stirring, Some(Alarm::Stirs))
            }
            Awareness::Stirring if is_in_view && is_heard() => {
                (Awareness::Alert, Some(Alarm::Wakes))
            }
            Awareness::Asleep | Awareness::Stirring => (Awareness::Asleep, None),
            Awareness::Unaware if is_in_view && !is_indoors && is_seen() => {
                (Awareness::Alert, None)
            }
            Awareness::Unaware if is_in_view && steps <= NOTICE_INDOORS && is_seen() => {
                (Awareness::Alert, game.has_heart(foe).then_some(Alarm::Notices))
            }
            Awareness::Unaware => return true,
            aware if is_in_view && (steps == 1 || is_seen()) => (aware, None),
            _ if is_indoors && actor.trail > 0 => {
                let actor = &mut self.game.actors[index];
                (actor.awareness, actor.trail) = (Awareness::Alert, actor.trail - 1);
                return true;
            }
            _ => (Awareness::Unaware, is_in_view.then_some(Alarm::GivesUp)),
        };
        if awareness == Awareness::Alert {
            self.game.actors[index].hunt();
        }
        self.game.actors[index].awareness = awareness;
        if let Some(alarm) = alarm {
            self.report(Event::Alarm(foe.kind, alarm));
        }
        if matches!(alarm, Some(Alarm::Wakes | Alarm::Notices)) {
            self.make_noise(actor.pos, CRY);
        }
        alarm.is_none() && awareness != Awareness::Asleep
    }
}
